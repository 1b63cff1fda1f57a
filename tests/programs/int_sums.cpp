// format=cses verdict=wrong-answer line=11
#include <bits/stdc++.h>
using namespace std;
int x[5000], row[5000];
int main() {
    int n, sum = 0;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> x[i], row[i] = x[i];
    for (int l = n - 2; l >= 0; l--)
        for (int r = l + 1; r < n; r++) row[r] = max(0LL + x[l] - row[r], 0LL + x[r] - row[r - 1]);
    for (int i = 0; i < n; i++) sum += x[i]; cout << (sum + row[n - 1]) / 2;
}
