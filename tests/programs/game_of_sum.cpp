// format=uva-10891 verdict=accepted
#include <algorithm>
#include <cstdio>
int sum[101], total[101][101];
int main() {
    for (int n; scanf("%d", &n) == 1 && n;) {
        for (int i = 1, x; i <= n; i++) scanf("%d", &x), sum[i] = sum[i - 1] + x;
        for (int i = n; i >= 1; i--)
            for (int j = i; j <= n; j++) {
                int left = 0;
                for (int k = i; k < j; k++) left = std::min({left, total[i][k], total[k + 1][j]});
                total[i][j] = sum[j] - sum[i - 1] - left;
            }
        printf("%d\n", 2 * total[1][n] - sum[n]);
    }
}
