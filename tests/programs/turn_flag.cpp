// format=boj verdict=accepted
#include <iostream>
#include <cstring>
#include <algorithm>
using namespace std;
int card[1001], dp[1001][1001];
// 근우 차례이면 turn이 참이다.
int go(int l, int r, bool turn) {
    if (l > r) return 0;
    if (dp[l][r] != -1) return dp[l][r];
    if (turn) return dp[l][r] = max(card[l] + go(l + 1, r, false), card[r] + go(l, r - 1, false));
    return dp[l][r] = min(go(l + 1, r, true), go(l, r - 1, true));
}
int main() {
    int t, n;
    cin >> t;
    while (t--) {
        memset(dp, -1, sizeof(dp));
        cin >> n;
        for (int i = 0; i < n; i++) cin >> card[i];
        cout << go(0, n - 1, true) << '\n';
    }
}
