"""Solutions in the styles that students use. Each is right, until the part in «a|b» becomes b."""

import re

RECURSIVE = {
    "half-open with functools.cache": """
from functools import cache
def solve(numbers):
    @cache
    def f(start, end):
        if start == end:
            return 0
        best = max(numbers[start] - f(start + 1, end), numbers[end - 1] - f(start, end - 1))
        if end - start >= «2|4»:
            best = max(best, -f(start + 2, end), -f(start, end - 2))
        return best
    return f(0, len(numbers))
""",
    "inclusive with a dictionary passed along": """
def go(board, i, j, memo):
    if i > j:
        return 0
    if (i, j) not in memo:
        best = max(board[i] - go(board, i + 1, j, memo), board[j] - go(board, i, j - 1, memo))
        if j > i«| + 2»:
            best = max(best, -go(board, i + 2, j, memo), -go(board, i, j - 2, memo))
        memo[i, j] = best
    return memo[i, j]
def solve(numbers):
    return go(numbers, 0, len(numbers) - 1, {})
""",
    "a turn flag with lru_cache": """
import functools
def solve(a):
    @functools.lru_cache(maxsize=None)
    def f(l, r, mine=True):
        if l > r:
            return 0
        s = 1 if mine else -1
        options = [s * a[l] + f(l + 1, r, not mine), s * a[r] + f(l, r - 1, mine=not mine)]
        if r - l >= «1|3»:
            options += [f(l + 2, r, not mine), f(l, r - 2, not mine)]
        return max(options) if mine else min(options)
    return f(0, len(a) - 1)
""",
    "slices": """
def solve(row):
    if not row:
        return 0
    options = [(row[0], row[1:]), (row[-1], row[:-1])]
    if len(row) >= «2|4»:
        options += [(0, row[2:]), (0, row[:-2])]
    return max(gain - solve(rest) for gain, rest in options)
""",
    "tuples with a count of moves": """
def f(row, depth):
    if not row:
        return 0
    sign = -1 if depth % 2 else 1
    options = [(row[0], row[1:]), (row[-1], row[:-1])]
    if len(row) >= «2|4»:
        options += [(0, row[2:]), (0, row[:-2])]
    return sign * max([gain + sign * f(rest, depth + 1) for gain, rest in options])
def solve(numbers):
    return f(tuple(numbers), 0)
""",
    "start and length, in a method, through a helper": """
class Solver:
    def __init__(self, a):
        self.a = a
    def after(self, gain, at, size):
        return gain - self.f(at, size)
    def f(self, start, length):
        if length == 0:
            return 0
        best = self.after(self.a[start], start + 1, length - 1)
        best = max(best, self.after(self.a[start + length - 1], start, length - 1))
        if length >= «2|4»:
            best = max(best, self.after(0, start + 2, length - 2), self.after(0, start, length - 2))
        return best
def solve(numbers):
    return Solver(numbers).f(0, len(numbers))
""",
    "two functions, counting from 1": """
def solve(numbers):
    a = [None] + numbers
    def high(i, j):
        if i > j:
            return 0
        skips = [low(i + 2, j), low(i, j - 2)] if j - i >= «1|3» else []
        return max(a[i] + low(i + 1, j), a[j] + low(i, j - 1), *skips)
    def low(i, j):
        if i > j:
            return 0
        skips = [high(i + 2, j), high(i, j - 2)] if j - i >= «1|3» else []
        return min(high(i + 1, j) - a[i], high(i, j - 1) - a[j], *skips)
    return high(1, len(numbers))
""",
}

# The arguments of these don't say what each call should return.
OPAQUE = {
    "loops": """
def solve(a):
    n = len(a)
    d = [[0] * (n + 1) for _ in range(n + 1)]
    for size in range(1, n + 1):
        for i in range(n - size + 1):
            d[size][i] = max(a[i] - d[size - 1][i + 1], a[i + size - 1] - d[size - 1][i])
            if size >= «2|4»:
                d[size][i] = max(d[size][i], -d[size - 2][i + 2], -d[size - 2][i])
    return d[n][0]
""",
    "a running score": """
def solve(a):
    def f(i, j, score):
        if i == j:
            return score
        options = [(a[i], i + 1, j), (a[j - 1], i, j - 1)]
        if j - i >= «2|4»:
            options += [(0, i + 2, j), (0, i, j - 2)]
        return max(-f(x, y, -score - gain) for gain, x, y in options)
    return f(0, len(a), 0)
""",
    "a lead and a move": """
def solve(a):
    def f(i, j):
        if i == j:
            return 0, None
        options = [(a[i], i + 1, j), (a[j - 1], i, j - 1)]
        if j - i >= «2|4»:
            options += [(0, i + 2, j), (0, i, j - 2)]
        return max((gain - f(x, y)[0], x) for gain, x, y in options)
    return f(0, len(a))[0]
""",
}


def right(source):
    return re.sub(r"«(.*?)\|.*?»", r"\1", source)


def wrong(source):
    """With the one mistake: no discards on three numbers or fewer."""
    return re.sub(r"«.*?\|(.*?)»", r"\1", source)
