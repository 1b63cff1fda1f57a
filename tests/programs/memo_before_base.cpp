// format=algospot verdict=accepted line=7
#include <algorithm>
#include <cstdio>
#include <cstring>
int x[60], value[60][60]; char known[60][60];
int lead(int lo, int hi) {
    if (known[lo][hi] && lo <= hi) return value[lo][hi];
    if (lo > hi) return 0;
    int best = std::max(x[lo] - lead(lo + 1, hi), x[hi] - lead(lo, hi - 1));
    if (lo < hi) best = std::max({best, -lead(lo + 2, hi), -lead(lo, hi - 2)});
    known[lo][hi] = 1;
    return value[lo][hi] = best;
}
int main() {
    int games, n;
    for (scanf("%d", &games); games--; printf("%d\n", lead(0, n - 1))) {
        memset(known, 0, sizeof known);
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", x + i);
    }
}
