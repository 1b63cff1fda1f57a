// format=atcoder verdict=wrong-answer marks=closed,lead
#include <bits/stdc++.h>
using namespace std;
#define int long long
int a[3000];
template <class Row> int lead(Row& memo, int l, int r) {
    if (l == r) return a[l];
    if (memo[l][r] >= 0) return memo[l][r];
    int best = 0;
    best = max(best, a[l] - lead(memo, l + 1, r));
    best = max(best, a[r] - lead(memo, l, r - 1));
    return memo[l][r] = best;
}
int32_t main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    vector<vector<int>> memo(n, vector<int>(n, -1));
    cout << lead(memo, 0, n - 1);
}
