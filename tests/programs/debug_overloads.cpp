// format=atcoder verdict=accepted
#include <bits/stdc++.h>
using namespace std;
void show(int x) { cerr << x; }
void show(long x) { cerr << x; }
void show(long long x) { cerr << x; }
int main() {
    int n;
    cin >> n;
    vector<long> a(n), row(n);
    for (auto& v : a) cin >> v;
    for (int l = n - 1; l >= 0; l--) {
        row[l] = a[l];
        for (int r = l + 1; r < n; r++) row[r] = max(a[l] - row[r], a[r] - row[r - 1]);
    }
    show(row[n - 1]);
    cout << row[n - 1] << endl;
}
