// format=algospot verdict=too-slow
#include <bits/stdc++.h>
using namespace std;
int b[50], cache[51][51][2];
int diff(int s, int e, int mine) {
    if (s == e) return 0;
    int& ret = cache[s][e][mine];
    if (ret != -1) return ret;
    int sign = mine ? 1 : -1;
    int best = max(b[s] + sign * diff(s + 1, e, !mine), b[e - 1] + sign * diff(s, e - 1, !mine));
    if (e - s > 1) best = max({best, sign * diff(s + 2, e, !mine), sign * diff(s, e - 2, !mine)});
    return ret = sign * best;
}
int main() {
    int c, n;
    for (cin >> c; c--;) {
        cin >> n;
        for (int i = 0; i < n; i++) cin >> b[i];
        memset(cache, -1, sizeof cache);
        cout << diff(0, n, 1) << endl;
    }
}
