"""Models of mistakes: wrong solvers, whose answers can be compared with a student's.

They only name a cause after a failure. They play no part in finding one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations, permutations, product

from pylib.board.judging.cases import Board
from pylib.board.rules import FULL, TAKE_ONLY, Move, Rules
from pylib.board.table import Table

Solver = Callable[[Board], int]

_LONGEST_MOVE_TO_FORGET = 3


def mistaken_solvers(rules: Rules) -> Iterator[tuple[str, Solver]]:
    """Each mistake's name, with a solver that makes it. One mistake can take several forms."""
    moves = rules.legal(_LONGEST_MOVE_TO_FORGET)
    sides = list(dict.fromkeys((move.kind, move.end) for move in moves))
    if rules == FULL:
        yield "other_variant_full", MistakenMinimax(TAKE_ONLY)
    if rules == TAKE_ONLY:
        yield "other_variant_take", MistakenMinimax(FULL)
    yield "both_maximise", MistakenMinimax(rules, seoha_chooses=max)
    yield "sign", MistakenMinimax(rules, seoha_sign=1)
    for count in range(1, len(sides) + 1):
        for slipped in combinations(sides, count):
            name = "sign" if any(kind == "take" for kind, _ in slipped) else "discard_sign"
            yield name, MistakenMinimax(rules, keeps_turn=slipped)
    if rules in (FULL, TAKE_ONLY):
        yield "greedy", partial(_greedy, TAKE_ONLY, True)
        yield "greedy", partial(_greedy, TAKE_ONLY, False)
        yield "alternate", _alternate
    yield "starts_at_zero", MistakenMinimax(rules, best_starts_at=0)
    for move in moves if len(moves) > 1 else ():
        yield "missing_move", MistakenMinimax(rules, forgets=move)
    if rules.discard == FULL.discard:
        yield "discard_last", MistakenMinimax(rules, may_overshoot=True)
    if rules == FULL:
        yield "discard_each_end", MistakenMinimax(TAKE_ONLY, discards_each_end=True)
    # What a memo without the turn holds depends on the order in which moves are tried.
    for order in permutations(sides) if rules != TAKE_ONLY else ():
        yield "turn_not_in_key", MistakenMinimax(rules, turn_in_key=False, order=order)


def calls_without_memo(rules: Rules, size: int) -> int:
    """The calls that plain recursion makes on ``size`` numbers, counted in O(size × moves).

    >>> calls_without_memo(TAKE_ONLY, 3)
    15
    """
    calls: list[int] = []
    for length in range(size + 1):
        calls.append(1 + sum(calls[len(effect.leaves)] for effect in rules.effects(length)))
    return calls[size]


def calls_with_mark(rules: Rules, board: Board, mark: int | None, has_turn: bool) -> int:
    """About how many calls a memo costs if it never remembers the value ``mark``.

    With a turn it holds the first player's lead, and else the mover's. O(n² × moves).

    >>> [calls_with_mark(FULL, (-1, -1, 0) * 8, mark, True) // 1000 for mark in (None, -1)]
    [2, 21508]
    """
    table = Table(board, rules)
    again: dict[tuple[int, int, int], int] = {}  # The calls to ask for a forgotten range again.
    total = 0
    for length in range(len(board) + 1):
        for start, sign in product(range(len(board) - length + 1), (1, -1) if has_turn else (1,)):
            following = -sign if has_turn else sign
            calls = sum(
                again.get((start + leaves.start, len(leaves), following), 1)
                for _, _, leaves in rules.effects(length)
            )
            total += calls
            if sign * table.value(start, start + length) == mark:
                again[start, length, sign] = 1 + calls
    return total


@dataclass(frozen=True, slots=True)
class MistakenMinimax:
    """Minimax with a turn flag. The defaults are right, and each other setting is a mistake."""

    rules: Rules
    seoha_chooses: Callable[[list[int]], int] = min
    seoha_sign: int = -1
    forgets: Move | None = None
    best_starts_at: int | None = None
    may_overshoot: bool = False
    keeps_turn: tuple[tuple[str, str], ...] = ()  # The same as a missing minus in negamax.
    discards_each_end: bool = False
    turn_in_key: bool = True
    order: tuple[tuple[str, str], ...] = ()

    def __call__(self, board: Board) -> int:
        memo: dict[tuple[int, int, bool], int] = {}

        def lead(start: int, end: int, first: bool) -> int:
            key = (start, end, first and self.turn_in_key)
            if key not in memo:
                found = list(options(start, end, first)) or [0]
                memo[key] = max(found) if first else self.seoha_chooses(found)
            return memo[key]

        def options(start: int, end: int, first: bool) -> Iterator[int]:
            moves = _options(self.rules, board, start, end)
            if self.order:
                moves.sort(key=lambda option: self.order.index((option[0].kind, option[0].end)))
            for move, (gain, i, j) in moves:
                if move != self.forgets:
                    passes_turn = (move.kind, move.end) not in self.keeps_turn
                    yield gain * (1 if first else self.seoha_sign) + lead(
                        i, j, first != passes_turn
                    )
            if self.discards_each_end and end - start >= 2:
                yield lead(start + 1, end - 1, not first)
            if self.best_starts_at is not None and moves:
                yield self.best_starts_at * (1 if first else -1)
            if self.may_overshoot and end - start < max(self.rules.discard):
                yield 0

        return lead(0, len(board), True)


def _options(
    rules: Rules, board: Board, start: int, end: int
) -> list[tuple[Move, tuple[int, int, int]]]:
    """Each legal move, beside its gain and the range that it leaves."""
    moves = (effect.move for effect in rules.effects(end - start))
    return list(zip(moves, rules.moves(board, start, end), strict=True))


def _greedy(rules: Rules, left_on_ties: bool, board: Board) -> int:
    start, end, lead, sign = 0, len(board), 0, 1
    while moves := rules.moves(board, start, end):
        gain, start, end = max(moves if left_on_ties else moves[::-1], key=lambda move: move[0])
        lead, sign = lead + sign * gain, -sign
    return lead


def _alternate(board: Board) -> int:
    return abs(sum(board[::2]) - sum(board[1::2]))
