# format=boj verdict=accepted
for _ in xrange(input()):
    n = input()
    row = map(int, raw_input().split())
    lead = row[:]
    for gap in xrange(1, n):
        lead = [max(row[i] - lead[i + 1], row[i + gap] - lead[i]) for i in xrange(n - gap)]
    print (sum(row) + lead[0]) / 2
