// format=algospot verdict=wrong-answer
#include <iostream>
#include <algorithm>
using namespace std;
int b[50], memo[51][51], known[51][51];
int lead(int s, int e) {
    if (s == e) return 0;
    if (known[s][e]++) return memo[s][e];
    int best = max(b[s] - lead(s + 1, e), b[e - 1] - lead(s, e - 1));
    if (e - s > 1) best = max({best, -lead(s + 2, e), -lead(s, e - 2)});
    return memo[s][e] = best;
}
int main() {
    int c, n;
    for (cin >> c; c--;) {
        cin >> n;
        for (int i = 0; i < n; i++) cin >> b[i];
        cout << lead(0, n) << endl;
    }
}
