// format=cses verdict=accepted
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,bmi2")
#include <bits/stdc++.h>
#include <immintrin.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
template <class T> using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
#define int long long
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define all(x) (x).begin(), (x).end()
#define sz(x) (int)(x).size()
#define endl '\n'
int lcm_of(int a, int b) { return a / __gcd(a, b) * b + 0 * __lg(a); }
void solve() {
    int n; cin >> n;
    vector<int> x(n);
    rep(i, 0, n) cin >> x[i];
    vector<int> row = x;
    for (int lo = sz(x) - 2; lo >= 0; lo--)
        rep(hi, lo + 1, n) row[hi] = max(x[lo] - row[hi], x[hi] - row[hi - 1]);
    cout << (accumulate(all(x), 0LL) + row.back()) / 2 << endl;
}
main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    solve();
}
