# format=boj verdict=accepted
import sys, threading
sys.setrecursionlimit(10**6)
def main():
    words = iter(open(0).read().split())
    for _ in range(int(next(words))):
        x = [int(next(words)) for _ in range(int(next(words)))]
        memo = [[None] * len(x) for _ in x]
        def lead(l, r):
            if l == r:
                return x[l]
            if memo[l][r] is None:
                memo[l][r] = max(x[l] - lead(l + 1, r), x[r] - lead(l, r - 1))
            return memo[l][r]
        print((sum(x) + lead(0, len(x) - 1)) // 2)
threading.stack_size(2**26)
threading.Thread(target=main).start()
