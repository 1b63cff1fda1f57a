// format=cses verdict=accepted
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
ll x[5000], memo[5000][5000];
bool seen[5000][5000];
ll total(int l, int r) {
    if (l > r) return 0;
    if (l == r) return x[l];
    if (seen[l][r]) return memo[l][r];
    seen[l][r] = true;
    ll left = x[l] + min(total(l + 2, r), total(l + 1, r - 1));
    ll right = x[r] + min(total(l + 1, r - 1), total(l, r - 2));
    return memo[l][r] = max(left, right);
}
int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> x[i];
    cout << total(0, n - 1);
}
