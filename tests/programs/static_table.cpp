// format=cses verdict=accepted
#include <cstdio>
#include <algorithm>
long long x[5005], dp[5005][5005];
int main() {
    int n;
    long long sum = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%lld", x + i), sum += x[i];
    for (int l = n; l >= 1; l--)
        for (int r = l; r <= n; r++)
            dp[l][r] = std::max(x[l] - dp[l + 1][r], x[r] - dp[l][r - 1]);
    printf("%lld\n", (sum + dp[1][n]) / 2);
}
