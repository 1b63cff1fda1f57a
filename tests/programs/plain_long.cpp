// format=cses verdict=accepted
#include <climits>
#include <cstdio>
#include <vector>
int main() {
    size_t n;
    scanf("%zu", &n);
    std::vector<long> x(n);
    long int sum = 0L;
    for (long &v : x) scanf("%ld", &v), sum += v;
    std::vector<long> row = x;
    for (long lo = x.size() - 2; lo >= 0; lo--)
        for (size_t hi = lo + 1; hi < n; hi++) {
            long best = LONG_MIN;
            if (x[lo] - row[hi] > best) best = x[lo] - row[hi];
            if (x[hi] - row[hi - 1] > best) best = x[hi] - row[hi - 1];
            row[hi] = best;
        }
    printf("%ld\n", (sum + row[n - 1]) / 2);
}
