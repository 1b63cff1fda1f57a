"""Computer players. Each is a plain function from a position to a move."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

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
        @cache
        def leads(start: int, end: int, moves_left: int) -> list[int]:
            """The mover's lead after each legal move, as far as can be seen."""
            if moves_left == 0:
                return []
            return [
                gain - max(leads(i, j, moves_left - 1), default=0)
                for gain, i, j in position.rules.moves(position.numbers, start, end)
            ]

        seen = leads(position.start, position.end, depth)
        return position.moves()[seen.index(max(seen))]

    return choose


def perfect_player(table: Table) -> Strategy:
    """A move that gives nothing away, on the board that ``table`` was made for."""
    return lambda position: table.best_moves(position)[0]
