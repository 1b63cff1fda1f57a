"""Whole programs in the styles that students send to judges. «right|wrong» marks each mistake.

Each has its format, what its function returns, and how a call's arguments give a range and a turn.
"""

import re
from textwrap import indent
from typing import NamedTuple

SINGLE = "n = int(input())\na = list(map(int, input().split()))\n"
CASES = "for _ in range(int(input())):\n" + indent(SINGLE, "    ")


class Style(NamedTuple):
    format: str
    returns: str
    place: str
    code: str


STYLES = {
    "the first player's total, with a turn": Style(
        "boj",
        "first total",
        "i, j + 1, turn",
        f"""
def f(turn, i, j):
    if i > j:
        return 0
    if i == j:
        return «0 if turn else a[i]|a[i]|0»
    if dp[i][j] is None:
        if turn == 0:
            dp[i][j] = «max|min»(a[i] + f(1, i + 1, j), a[«j|i»] + f(1, i, j - 1))
        else:
            dp[i][j] = «min|max»(f(0, i + 1, j)«| + a[i]», f(0, i, j - 1))
    return dp[i][j]
{CASES}    dp = [[None] * n for _ in range(n)]
    print(f(0, 0, n - 1))
""",
    ),
    "the first player's total, by how many are gone": Style(
        "boj",
        "first total",
        "l - 1, r, (len(a) - (r - l + 1)) % 2",
        f"""
import sys
input = sys.stdin.readline
def f(l, r):
    if l > r:
        return 0
    if (n - (r - l + 1)) % 2 == 0:
        return max(a[l - 1] + f(l + 1, r), «a[r - 1]|0» + f(l, r - 1))
    return «min|max»(f(l + 1, r), f(l, r - 1))
{CASES}    print(f(1, n))
""",
    ),
    "the mover's total, with the sum passed down": Style(
        "cses",
        "mover total",
        "s, e, 0",
        f"""
from functools import lru_cache
{SINGLE}
@lru_cache(maxsize=None)
def best(s, e, total):
    if e - s == 1:
        return «total|max(total, 0)»
    return total - «min|max»(best(s + 1, e, total - a[s]), best(s, e - 1, total - a[e - 1]))
print(best(0, n, sum(a)))
""",
    ),
    "the mover's total, two moves at a time": Style(
        "cses",
        "mover total",
        "i, j + 1, 0",
        """
def main():
    n, *a = map(int, open(0).read().split())
    memo = {}
    def f(i, j):
        if j - i < 2:
            return «max|min»(a[i], a[j])
        if (i, j) not in memo:
            left = a[i] + «min|max»(f(i + 2, j), f(i + 1, j - 1))
            memo[i, j] = max(left, a[j] + min(f(i + 1, j - 1), f(i, j - «2|1»)))
        return memo[i, j]
    print(f(0, n - 1))
main()
""",
    ),
    "a lead by start and length, printed as a total": Style(
        "cses",
        "mover lead",
        "i, i + size, 0",
        f"""
{SINGLE}
def f(i, size):
    if size == 0:
        return 0
    return max(«|0, »a[i] «-|+» f(i + 1, size - 1), a[i + size - 1] - f(i, size - 1))
print((sum(a) + f(0, n)) // 2)
""",
    ),
    "Hyunwoo's lead, with a memo for every case": Style(
        "algospot",
        "first lead",
        "lo, hi + 1, who == -1",
        f"""
memo = {{}}
def play(lo, hi, who):
    if lo > hi:
        return 0
    key = (lo, hi«, who|»)
    if key not in memo:
        found = [«who|1» * a[lo] + play(lo + 1, hi, -who), who * a[hi] + play(lo, hi - 1, -who)]
        if «lo < hi|True»:
            found += [play(lo + 2, hi, «-who|who»), play(lo, hi - 2, -who)]
        memo[key] = max(found) if «who == 1|True» else min(found)
    return memo[key]
{CASES}    «memo.clear()|pass»
    print(play(0, n - 1, 1))
""",
    ),
    "a Solution class that tries its own example": Style(
        "leetcode",
        "first lead",
        "i, j + 1, turn == -1",
        """
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        self.nums = nums
        return self.score(0, len(nums) - 1, 1) >= 0
    def score(self, i, j, turn):
        if i == j:
            return turn * self.nums[i]
        left = turn * self.nums[i] + self.score(i + 1, j, -turn)
        right = turn * self.nums[j] + self.score(i, j - 1, -turn)
        return «turn * max(turn * left, turn * right)|max(left, right)|left»
print(Solution().predictTheWinner([1, 5, 233, 7]))
""",
    ),
    "one index, from the left": Style(
        "left",
        "mover lead",
        "i, len(a), 0",
        f"""
{CASES}    memo = [None] * n
    def f(i, memo):
        if i >= n:
            return 0
        if memo[i] is None:
            counts = [k for k in «(1, 2, 3)|(1, 2)|(1, 3)» if i + k <= n]
            memo[i] = max(sum(a[i : i + k]) «-|+» f(i + k, memo) for k in counts)
        return memo[i]
    print(f(0, memo))
""",
    ),
    "any count from either end": Style(
        "any",
        "mover lead",
        "s, e, 0",
        f"""
def f(s, e):
    best = «-10**9 if s < e else 0|0»
    for k in range(1, e - s + «1|(e - s < 2)»):
        best = max(best, sum(a[s : s + k]) - f(s + k, e), sum(a[e - k : e]) - f(s, e - k))
    return best
{CASES}    print(f(0, n))
""",
    ),
    "scoring what is left": Style(
        "rest",
        "mover lead",
        "i, j + 1, 0",
        f"""
def f(i, j):
    if i == j:
        return «0|a[i]»
    return «max|min»(sum(a[i + 1 : j + 1]) - f(i + 1, j), sum(a[i : j«| + 1»]) - f(i, j - 1))
{CASES}    print(f(0, n - 1))
""",
    ),
}


def versions(code):
    """The right program, and then each that has just one of the mistakes."""
    parts = re.split("«(.*?)»", code)
    right = [part.split("|")[0] if index % 2 else part for index, part in enumerate(parts)]
    yield "".join(right)
    for index in range(1, len(parts), 2):
        for mistake in parts[index].split("|")[1:]:
            yield "".join([*right[:index], mistake, *right[index + 1 :]])
