// format=cses verdict=accepted
#include <iostream>
using namespace std;
int main() {
    int n;
    cin >> n;
    long long x[n] = {0}, sum = 0;
    long long dp[n][n];
    for (int i = 0; i < n; i++) cin >> x[i], sum += x[i];
    for (int l = n - 1; l >= 0; l--)
        for (int r = l; r < n; r++)
            dp[l][r] = l == r ? x[l] : max(x[l] - dp[l + 1][r], x[r] - dp[l][r - 1]);
    cout << (sum + dp[0][n - 1]) / 2;
}
