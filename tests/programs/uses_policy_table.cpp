// format=atcoder verdict=undecided
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace std;
__gnu_pbds::gp_hash_table<int, long long> a;
long long row[3000], x[3000];
int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i], row[i] = x[i] = a[i];
    for (int l = n - 2; l >= 0; l--)
        for (int r = l + 1; r < n; r++) row[r] = max(x[l] - row[r], x[r] - row[r - 1]);
    cout << row[n - 1];
}
