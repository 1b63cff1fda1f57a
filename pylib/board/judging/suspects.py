"""Wrong ways to solve the game, kept so that a program's answers can be compared with theirs.

They only name a cause after a failure. They play no part in finding one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import permutations

from pylib.board.judging.cases import Board

Suspect = Callable[[Board], int]

_TAKES = ((1, 0), (0, 1))  # A move is how many numbers leave at the left and at the right.
_DISCARDS = ((2, 0), (0, 2))


@dataclass(frozen=True, slots=True)
class _Minimax:
    """Minimax with a turn flag. The defaults are right, and each other setting is a slip."""

    moves: tuple[tuple[int, int], ...]
    seoha_chooses: Callable[[list[int]], int] = min
    seoha_sign: int = -1
    discard_passes_turn: bool = True
    may_overshoot: bool = False
    extra_options: tuple[int, ...] = ()
    turn_in_key: bool = True

    def __call__(self, board: Board) -> int:
        memo: dict[tuple[int, int, bool], int] = {}

        def lead(start: int, end: int, first: bool) -> int:
            if start >= end:
                return 0
            key = (start, end, first and self.turn_in_key)
            if key not in memo:
                found = [*options(start, end, first), *self.extra_options]
                memo[key] = max(found) if first else self.seoha_chooses(found)
            return memo[key]

        def options(start: int, end: int, first: bool) -> Iterator[int]:
            for left, right in self.moves:
                if left + right == 1:
                    gain = board[start if left else end - 1] * (1 if first else self.seoha_sign)
                    yield gain + lead(start + left, end - right, not first)
                elif left + right <= end - start or self.may_overshoot:
                    yield lead(start + left, end - right, first != self.discard_passes_turn)

        return lead(0, len(board), True)


def _added(board: Board, moves: tuple[tuple[int, int], ...], discard_sign: int) -> int:
    """Negamax that adds the opponent's lead after a take, where it should subtract it."""

    @cache
    def lead(start: int, end: int) -> int:
        return max(
            (
                board[start if left else end - 1] + lead(start + left, end - right)
                if left + right == 1
                else discard_sign * lead(start + left, end - right)
                for left, right in moves
                if left + right <= end - start
            ),
            default=0,
        )

    return lead(0, len(board))


def _greedy(board: Board, left_on_ties: bool) -> int:
    start, end, lead, sign = 0, len(board) - 1, 0, 1
    while start <= end:
        if board[start] > board[end] or (left_on_ties and board[start] == board[end]):
            lead, start = lead + sign * board[start], start + 1
        else:
            lead, end = lead + sign * board[end], end - 1
        sign = -sign
    return lead


def _alternate(board: Board) -> int:
    return abs(sum(board[::2]) - sum(board[1::2]))


def suspects(discards: bool) -> Iterator[tuple[str, Suspect]]:
    """Each slip's name, with a solver that makes it. One slip can take several forms."""
    moves = _TAKES + _DISCARDS if discards else _TAKES
    yield (
        "other_variant_" + ("full" if discards else "take"),
        _Minimax(_TAKES if discards else _TAKES + _DISCARDS),
    )
    yield "both_maximise", _Minimax(moves, seoha_chooses=max)
    yield "sign", _Minimax(moves, seoha_sign=1)
    yield "sign", partial(_added, moves=moves, discard_sign=-1)
    yield "sign", partial(_added, moves=moves, discard_sign=1)
    yield "greedy", partial(_greedy, left_on_ties=True)
    yield "greedy", partial(_greedy, left_on_ties=False)
    yield "alternate", _alternate
    yield "starts_at_zero", _Minimax(moves, extra_options=(0,))
    for missing in moves:
        yield "missing_move", _Minimax(tuple(move for move in moves if move != missing))
    if discards:
        yield "discard_last", _Minimax(moves, may_overshoot=True)
        yield "discard_sign", _Minimax(moves, discard_passes_turn=False)
        yield "discard_each_end", _Minimax((*_TAKES, (1, 1)))
        # What a memo without the turn holds depends on the order in which moves are tried.
        for order in permutations(moves):
            yield "turn_not_in_key", _Minimax(order, turn_in_key=False)
