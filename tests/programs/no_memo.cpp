// format=algospot verdict=too-slow
#include <bits/stdc++.h>
using namespace std;
int b[50];
int lead(int s, int e) {
    if (s == e) return 0;
    int best = max(b[s] - lead(s + 1, e), b[e - 1] - lead(s, e - 1));
    return e - s > 1 ? max({best, -lead(s + 2, e), -lead(s, e - 2)}) : best;
}
int main() {
    int c, n;
    for (cin >> c; c--;) {
        cin >> n;
        for (int i = 0; i < n; i++) cin >> b[i];
        cout << lead(0, n) << endl;
    }
}
