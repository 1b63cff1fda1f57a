// format=atcoder verdict=crashed line=5
#include <bits/stdc++.h>
using namespace std;
long long lead(vector<long long>& a, int l, int r) {
    return max(a[l] - lead(a, l + 1, r), a[r] - lead(a, l, r - 1));
}
int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto& v : a) cin >> v;
    cout << lead(a, 0, n - 1);
}
