"""Models of mistakes: wrong solvers, whose answers can be compared with a student's.

They only name a cause after a failure. They play no part in finding one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import permutations

from pylib.board.judging.cases import Board
from pylib.board.rules import FULL, Move, Rules

Solver = Callable[[Board], int]

_LONGEST_MOVE_TO_FORGET = 3


def mistaken_solvers(rules: Rules) -> Iterator[tuple[str, Solver]]:
    """Each mistake's name, with a solver that makes it. One mistake can take several forms."""
    moves, takes_only = rules.legal(_LONGEST_MOVE_TO_FORGET), replace(rules, discard=())
    if rules.discard:
        yield "other_variant_full", _Minimax(takes_only)
    else:
        yield "other_variant_take", _Minimax(replace(rules, discard=FULL.discard))
    yield "both_maximise", _Minimax(rules, seoha_chooses=max)
    yield "sign", _Minimax(rules, seoha_sign=1)
    yield "sign", partial(_adding_negamax, rules, -1)
    yield "sign", partial(_adding_negamax, rules, 1)
    yield "greedy", partial(_greedy, takes_only, True)
    yield "greedy", partial(_greedy, takes_only, False)
    yield "alternate", _alternate
    yield "starts_at_zero", _Minimax(rules, may_stop=True)
    for move in moves:
        yield "missing_move", _Minimax(rules, forgets=move)
    if rules.discard:
        yield "discard_last", _Minimax(rules, may_overshoot=True)
        yield "discard_sign", _Minimax(rules, discard_passes_turn=False)
        yield "discard_each_end", _Minimax(takes_only, discards_each_end=True)
        # What a memo without the turn holds depends on the order in which moves are tried.
        for order in permutations(dict.fromkeys((move.kind, move.end) for move in moves)):
            yield "turn_not_in_key", _Minimax(rules, turn_in_key=False, order=order)


@dataclass(frozen=True, slots=True)
class _Minimax:
    """Minimax with a turn flag. The defaults are right, and each other setting is a mistake."""

    rules: Rules
    seoha_chooses: Callable[[list[int]], int] = min
    seoha_sign: int = -1
    forgets: Move | None = None
    may_stop: bool = False
    may_overshoot: bool = False
    discard_passes_turn: bool = True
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
                    passes_turn = move.takes or self.discard_passes_turn
                    yield gain * (1 if first else self.seoha_sign) + lead(
                        i, j, first != passes_turn
                    )
            if self.discards_each_end and end - start >= 2:
                yield lead(start + 1, end - 1, not first)
            if self.may_stop or (self.may_overshoot and end - start < max(self.rules.discard)):
                yield 0

        return lead(0, len(board), True)


def _options(
    rules: Rules, board: Board, start: int, end: int
) -> list[tuple[Move, tuple[int, int, int]]]:
    """Each legal move, beside its gain and the range that it leaves."""
    moves = (effect.move for effect in rules.effects(end - start))
    return list(zip(moves, rules.moves(board, start, end), strict=True))


def _adding_negamax(rules: Rules, discard_sign: int, board: Board) -> int:
    """Negamax that adds the opponent's lead after a take, where it should subtract it."""

    @cache
    def lead(start: int, end: int) -> int:
        options = (
            gain + (1 if move.takes else discard_sign) * lead(i, j)
            for move, (gain, i, j) in _options(rules, board, start, end)
        )
        return max(options, default=0)

    return lead(0, len(board))


def _greedy(rules: Rules, left_on_ties: bool, board: Board) -> int:
    start, end, lead, sign = 0, len(board), 0, 1
    while moves := rules.moves(board, start, end):
        gain, start, end = max(moves if left_on_ties else moves[::-1], key=lambda move: move[0])
        lead, sign = lead + sign * gain, -sign
    return lead


def _alternate(board: Board) -> int:
    return abs(sum(board[::2]) - sum(board[1::2]))
