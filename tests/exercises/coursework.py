"""Whole right solutions to every exercise, written afresh in the ways that students write."""

from tests.exercises.solutions import edited

TOTALS = """
def play(arr, me, other, myTurn):
    if len(arr) == 0:
        return me - other
    results = []
    if myTurn == True:
        results.append(play(arr[1:], me + arr[0], other, False))
        results.append(play(arr[:-1], me + arr[-1], other, False))
    else:
        results.append(play(arr[1:], me, other + arr[0], True))
        results.append(play(arr[:-1], me, other + arr[-1], True))
    if len(arr) > 1:
        results.append(play(arr[2:], me, other, not myTurn))
        results.append(play(arr[:-2], me, other, not myTurn))
    return max(results) if myTurn else min(results)

def solve(numbers):
    return play(numbers, 0, 0, True)
"""

UNDO = """
from collections import deque
import math

def solve(numbers):
    board = deque(numbers)
    def search():
        if not board:
            return 0
        best = -math.inf
        for pop, put in ((board.popleft, board.appendleft), (board.pop, board.append)):
            first = pop()
            best = max(best, first - search())
            if board:
                second = pop()
                best = max(best, -search())
                put(second)
            put(first)
        return best
    return search()
"""

GLOBALS = """
EMPTY = -987654321
cache = []
board = []

def play(left, right):
    if left > right: return 0
    if cache[left][right] != EMPTY: return cache[left][right]
    ret = max(board[left] - play(left+1, right), board[right] - play(left, right-1))
    if right - left + 1 >= 2:
        ret = max(ret, -play(left+2, right), -play(left, right-2))
    cache[left][right] = ret
    return ret

def solve(numbers):
    global cache, board
    board = numbers
    cache = [[EMPTY] * 50 for _ in range(50)]
    return play(0, len(numbers) - 1)
"""

DECORATOR = """
def memoize(f):
    seen = {}
    def helper(*args):
        try:
            return seen[args]
        except KeyError:
            seen[args] = f(*args)
            return seen[args]
    return helper

def solve(판):
    @memoize
    def 최선(i, j):
        match j - i:
            case 0: return 0
            case 1: return 판[i]
        return max(판[i] - 최선(i+1, j), 판[j-1] - 최선(i, j-1), -최선(i+2, j), -최선(i, j-2))
    return 최선(0, len(판))
"""

ROLLING = """
def solve(nums):
    n = len(nums)
    older, old = [0] * (n + 1), nums[:]
    for k in range(2, n + 1):
        older, old = old, [
            max(nums[i] - old[i+1], nums[i+k-1] - old[i], -older[i+2], -older[i])
            for i in range(n - k + 1)
        ]
    return old[0]
"""

PLAYER = f"""{ROLLING}
def value(rest):
    return solve(rest) if rest else 0

def choose_move(numbers):
    options = [(numbers[0] - value(numbers[1:]), "take left"),
               (numbers[-1] - value(numbers[:-1]), "take right")]
    if len(numbers) >= 2:
        options += [(-value(numbers[2:]), "discard left"), (-value(numbers[:-2]), "discard right")]
    options.sort()
    return options[-1][1]
"""

BRANCHES = """
def locate(first_slot, index, chunk_size):
    room = chunk_size - first_slot
    if index < room:
        return (0, first_slot + index)
    index -= room
    return (1 + index // chunk_size, index % chunk_size)
"""

SIGNED_POSITIONS = """
class Deque:
    def __init__(self, new_chunk, chunk_size):
        self.make, self.n = new_chunk, chunk_size
        self.chunks = {}
        self.head = self.tail = 0
    def get(self, p):
        return self.chunks[p // self.n][p % self.n]
    def put(self, p, v):
        if p // self.n not in self.chunks:
            self.chunks[p // self.n] = self.make()
        self.chunks[p // self.n][p % self.n] = v
    def __len__(self):
        return self.tail - self.head
    def __getitem__(self, i):
        return self.get(self.head + i)
    def push_back(self, v):
        self.put(self.tail, v)
        self.tail += 1
    def push_front(self, v):
        self.head -= 1
        self.put(self.head, v)
    def pop_back(self):
        self.tail -= 1
        return self.get(self.tail)
    def pop_front(self):
        self.head += 1
        return self.get(self.head - 1)
    def insert(self, i, v):
        if i < len(self) / 2:
            for p in range(self.head, self.head + i):
                self.put(p - 1, self.get(p))
            self.head -= 1
        else:
            for p in reversed(range(self.head + i, self.tail)):
                self.put(p + 1, self.get(p))
            self.tail += 1
        self.put(self.head + i, v)
    def erase(self, i):
        if i < len(self) / 2:
            for p in reversed(range(self.head, self.head + i)):
                self.put(p + 1, self.get(p))
            self.head += 1
        else:
            for p in range(self.head + i + 1, self.tail):
                self.put(p - 1, self.get(p))
            self.tail -= 1
"""

_INSERT = SIGNED_POSITIONS[SIGNED_POSITIONS.index("    def insert") :].partition("    def erase")[0]

POP_AND_PUSH_BACK = edited(
    SIGNED_POSITIONS,
    (
        _INSERT,
        """    def insert(self, i, v):
        if i < len(self) / 2:
            held = [self.pop_front() for _ in range(i)]
            for x in [v] + held[::-1]: self.push_front(x)
        else:
            held = [self.pop_back() for _ in range(len(self) - i)]
            for x in [v] + held[::-1]: self.push_back(x)
""",
    ),
)

GROUPS = """
from collections import defaultdict
from itertools import combinations

def leaving(ranks):
    seats = defaultdict(list)
    for i, r in enumerate(ranks):
        seats[r].append(i)
    out = []
    for group in seats.values():
        if len(group) == 4:
            out.extend(group)
        elif len(group) >= 2:
            out.extend(group[:2])
    return out

def is_stalemate(hands):
    return not any(set(a) & set(b) for a, b in combinations(hands, 2))
"""

LOOPS = """
def leaving(ranks):
    out = []
    for i in range(4):
        for j in range(i + 1, 4):
            if ranks[i] == ranks[j]:
                if i not in out and j not in out:
                    out += [i, j]
    return tuple(out)

def is_stalemate(hands):
    for i in range(4):
        for j in range(4):
            if i != j:
                for card in hands[i]:
                    if card in hands[j]:
                        return False
    return True
"""

COUNTER = """
from collections import Counter

def choose_card(hand, gone):
    unseen = Counter({1: 4, 2: 4, 3: 4})
    unseen.subtract(hand + gone)
    for rank, _ in unseen.most_common():
        if rank in hand:
            return rank
"""
