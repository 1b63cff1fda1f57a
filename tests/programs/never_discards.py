# format=algospot verdict=wrong-answer marks=half-open,lead
from functools import lru_cache
for _ in range(int(input())):
    n, x = int(input()), list(map(int, input().split()))
    @lru_cache(None)
    def lead(s, e):
        return max(x[s] - lead(s + 1, e), x[e - 1] - lead(s, e - 1)) if s < e else 0
    print(lead(0, n))
