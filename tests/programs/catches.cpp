// format=algospot verdict=undecided
#include <bits/stdc++.h>
using namespace std;
vector<int> b;
map<pair<int, int>, int> memo;
int lead(int s, int e) {
    if (s == e) return 0;
    try {
        if (e - s > 48) return memo.at({s, e});
    } catch (const out_of_range&) {}
    if (memo.count({s, e})) return memo[{s, e}];
    int best = max(b[s] - lead(s + 1, e), b[e - 1] - lead(s, e - 1));
    if (e - s > 1) best = max({best, -lead(s + 2, e), -lead(s, e - 2)});
    return memo[{s, e}] = best;
}
int main() {
    int c, n;
    for (cin >> c; c--; memo.clear()) {
        cin >> n;
        b.resize(n);
        for (int& v : b) cin >> v;
        cout << lead(0, n) << endl;
    }
}
