"""Right solutions as students write them, and edits that put a mistake into them."""

import subprocess
import sys

_READING = {
    "cases": "for _ in range(int(input())):\n    n = int(input())\n"
    "    a = list(map(int, input().split()))\n",
    "single": "if True:\n    n = int(input())\n    a = list(map(int, input().split()))\n",
    "lists": "for line in sys.stdin:\n    a = list(map(int, line.strip()[1:-1].split(',')))\n",
}
_PYTHON_MAINS = {
    "algospot": _READING["cases"] + "    print(solve(a))\n",
    "cses": _READING["single"] + "    print((sum(a) + solve(a)) // 2)\n",
    "atcoder": _READING["single"] + "    print(solve(a))\n",
    "boj": _READING["cases"] + "    print((sum(a) + solve(a)) // 2)\n",
    "leetcode": _READING["lists"] + "    print('true' if solve(a) >= 0 else 'false')\n",
}

MINIMAX = """
def solve(a):
    memo = {}
    def f(s, e, first):
        if s >= e:
            return 0
        key = (s, e, first)
        if key in memo:
            return memo[key]
        sign = 1 if first else -1
        options = [sign * a[s] + f(s + 1, e, not first), sign * a[e - 1] + f(s, e - 1, not first)]
        if DISCARDS and e - s >= 2:
            options += [f(s + 2, e, not first), f(s, e - 2, not first)]
        memo[key] = max(options) if first else min(options)
        return memo[key]
    return f(0, len(a), True)
"""

ROWS = """
def solve(a):
    row = a
    for k in range(1, len(a)):
        ends = zip(a, a[k:], row, row[1:])
        row = [x - q if x - q > y - p else y - p for x, y, p, q in ends]
    return row[0]
"""

GREEDY = """
def solve(a):
    a, lead, sign = list(a), 0, 1
    while a:
        lead += sign * a.pop(0 if a[0] >= a[-1] else -1)
        sign = -sign
    return lead
"""

CPP_ALGOSPOT = """
#include <cstdio>
const int EMPTY = -987654321;
int n, a[50], memo[52][52];
int larger(int x, int y) { return x > y ? x : y; }
int f(int s, int e) {
  if (s >= e) return 0;
  int &best = memo[s][e];
  if (best != EMPTY) return best;
  int found = larger(a[s] - f(s + 1, e), a[e - 1] - f(s, e - 1));
  if (e - s >= 2) found = larger(found, larger(-f(s + 2, e), -f(s, e - 2)));
  return best = found;
}
int main() {
  int cases;
  scanf("%d", &cases);
  for (int c = 0; c < cases; c++) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    for (auto &row : memo) for (int &cell : row) cell = EMPTY;
    printf("%d\\n", f(0, n));
  }
}
"""

CPP_CSES = """
#include <cstdio>
typedef long long sum;
int main() {
  int n;
  scanf("%d", &n);
  static sum a[5000], d[5001][5001];
  sum total = 0;
  for (int i = 0; i < n; i++) { int x; scanf("%d", &x); total += a[i] = x; }
  for (int s = n - 1; s >= 0; s--)
    for (int e = s + 1; e <= n; e++) {
      sum left = a[s] - (e - s > 1 ? d[s + 1][e] : 0);
      sum right = a[e - 1] - (e - s > 1 ? d[s][e - 1] : 0);
      d[s][e] = left > right ? left : right;
    }
  printf("%lld\\n", (long long)((total + d[0][n]) / 2));
}
"""


def edited(source, edits):
    for old, new in edits.items():
        assert old in source, old
        source = source.replace(old, new)
    return source


def python_source(format, solver=MINIMAX, edits=None):
    head = f"import sys\nDISCARDS = {format == 'algospot'}\n"
    return edited(head + solver + _PYTHON_MAINS[format], edits or {})


def python(format, solver=MINIMAX, edits=None):
    return script(python_source(format, solver, edits))


def script(source):
    return [sys.executable, "-I", "-S", "-c", source]


def cpp(folder, source, edits=None, options=()):
    binary = str(folder / "a.out")
    compiler = ["g++", "-O1", "-fwrapv", "-w", *options, "-x", "c++", "-", "-o", binary]
    subprocess.run(compiler, input=edited(source, edits or {}), text=True, check=True)
    return [binary]
