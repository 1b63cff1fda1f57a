// format=boj verdict=wrong-answer marks=closed,first-total
#include <cstdio>
#include <cstring>
#include <algorithm>
int card[1000], dp[2][1000][1000];
int go(int l, int r, int turn) {
    if (l > r) return 0;
    int& ret = dp[turn][l][r];
    if (ret) return ret;
    if (turn == 0) return ret = std::max(card[l] + go(l + 1, r, 1), card[r] + go(l, r - 1, 1));
    return ret = std::max(go(l + 1, r, 0), go(l, r - 1, 0));
}
int main() {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            scanf("%d", card + i);
            memset(dp[0][i], 0, n * sizeof(int)), memset(dp[1][i], 0, n * sizeof(int));
        }
        printf("%d\n", go(0, n - 1, 0));
    }
}
