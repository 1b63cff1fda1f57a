# format=boj verdict=crashed line=7
for _ in range(int(input())):
    n, x, memo = int(input()), list(map(int, input().split())), {}
    def lead(l, r):
        if l > r: return 0
        if (l, r) not in memo:
            memo[l, r] = max(x[l] - lead(l + 1, r), x[r] - lead(l, r - 1))
        return memo[l, r]
    print((sum(x) + lead(0, n - 1)) // 2)
