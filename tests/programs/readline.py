# format=algospot verdict=accepted
import sys
input = sys.stdin.readline
def best(x):
    n = len(x)
    d = [[0] * (n + 2) for _ in range(n + 2)]
    for size in range(1, n + 1):
        for s in range(n - size + 1):
            e = s + size
            d[s][e] = max(x[s] - d[s + 1][e], x[e - 1] - d[s][e - 1])
            if size > 1:
                d[s][e] = max(d[s][e], -d[s + 2][e], -d[s][e - 2])
    return d[0][n]
for _ in range(int(input())):
    input()
    sys.stdout.write(f"{best(list(map(int, input().split())))}\n")
