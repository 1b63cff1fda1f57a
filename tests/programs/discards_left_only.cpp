// format=algospot verdict=wrong-answer marks=closed,lead
#include <iostream>
#include <vector>
#define REP(i, n) for (int i = 0; i < (n); i++)
#define CHMAX(a, b) a = std::max(a, b)
const int NONE = -1e9;
int cache[50][50];
int play(const std::vector<int>& v, const int& l, const int& r) {
    if (l > r) return 0;
    int& ret = cache[l][r];
    if (ret != NONE) return ret;
    CHMAX(ret, v[l] - play(v, l + 1, r));
    CHMAX(ret, v[r] - play(v, l, r - 1));
    if (l < r) CHMAX(ret, -play(v, l + 2, r));
    return ret;
}
int main() {
    int c, n;
    std::cin >> c;
    REP(t, c) {
        std::cin >> n;
        std::vector<int> v(n);
        REP(i, n) std::cin >> v[i];
        REP(i, 50) REP(j, 50) cache[i][j] = NONE;
        std::cout << play(v, 0, n - 1) << std::endl;
    }
}
