"""Computer players. Each is a plain function from a position to a move."""

from __future__ import annotations

from collections.abc import Callable

from pylib.board.rules import Move, Position
from pylib.board.table import Table
from pylib.chance import Chance

Strategy = Callable[[Position], Move]


def random_player(seed: int) -> Strategy:
    """Any legal move. It depends only on the seed and the position, so undo can't reroll it."""
    return lambda position: Chance(seed, position.start, position.end).pick(position.moves())


def greedy_player(position: Position) -> Move:
    """Whatever scores most right now: the larger end, or a discard if both ends are negative."""
    return max(position.moves(), key=position.gain)


def lookahead_player(depth: int) -> Strategy:
    """The move with the best lead ``depth`` moves from now, counting both players' moves."""

    def choose(position: Position) -> Move:
        memo: dict[tuple[int, int, int], int] = {}

        def worth(move: Move, before: Position, moves_left: int) -> int:
            after = before.after(move)
            key = (after.start, after.end, moves_left - 1)
            if key not in memo:
                replies = after.moves() if moves_left > 1 else []
                memo[key] = max((worth(m, after, moves_left - 1) for m in replies), default=0)
            return before.gain(move) - memo[key]

        return max(position.moves(), key=lambda move: worth(move, position, depth))

    return choose


def perfect_player(table: Table) -> Strategy:
    """A move that gives nothing away, on the board that ``table`` was made for."""
    return lambda position: table.best_moves(position)[0]
