// format=atcoder verdict=wrong-answer
#include <bits/stdc++.h>
using namespace std;
long long a[3001], dp[3001][3001] = {-1};
long long f(int l, int r) {
    if (l > r) return 0;
    if (dp[l][r] != -1) return dp[l][r];
    return dp[l][r] = max(a[l] - f(l + 1, r), a[r] - f(l, r - 1));
}
int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    cout << f(0, n - 1);
}
