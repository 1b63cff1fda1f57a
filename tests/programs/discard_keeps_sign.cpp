// format=algospot verdict=wrong-answer marks=half-open,lead
#include <bits/stdc++.h>
using namespace std;
int b[50], memo[51][51], known[51][51];
int lead(int lo, int hi) {
    if (lo == hi) return 0;
    if (known[lo][hi]) return memo[lo][hi];
    int best = max(b[lo] - lead(lo + 1, hi), b[hi - 1] - lead(lo, hi - 1));
    if (hi - lo >= 2) best = max({best, lead(lo + 2, hi), lead(lo, hi - 2)});
    known[lo][hi] = 1;
    return memo[lo][hi] = best;
}
int main() {
    int c, n;
    for (cin >> c; c--;) {
        cin >> n;
        for (int i = 0; i < n; i++) cin >> b[i];
        memset(known, 0, sizeof known);
        cout << lead(0, n) << endl;
    }
}
