# format=atcoder verdict=accepted
import sys

n, *row = map(int, sys.stdin.read().split())
lead = [0] * (n + 1)
for gap in range(n):
    lead = [max(row[i] - lead[i + 1], row[i + gap] - lead[i]) for i in range(n - gap)]
print(min(sys.maxsize, lead[0]))
