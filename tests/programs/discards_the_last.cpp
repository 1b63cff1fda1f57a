// format=algospot verdict=wrong-answer marks=closed,lead
#include <bits/stdc++.h>
using namespace std;
int main() {
    int c, n;
    for (cin >> c; c--;) {
        cin >> n;
        vector<int> v(n);
        for (int& x : v) cin >> x;
        map<pair<int, int>, int> memo;
        function<int(int, int)> best = [&](int l, int r) -> int {
            if (l > r) return 0;
            if (memo.count({l, r})) return memo[{l, r}];
            int take = max(v[l] - best(l + 1, r), v[r] - best(l, r - 1));
            return memo[{l, r}] = max({take, -best(l + 2, r), -best(l, r - 2)});
        };
        cout << best(0, n - 1) << "\n";
    }
}
