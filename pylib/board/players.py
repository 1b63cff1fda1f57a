"""Computer players. Each is a plain function from a position to a move."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache, partial

from pylib.board.rules import Move, Position, Rules
from pylib.board.table import Table
from pylib.chance import Chance

Strategy = Callable[[Position], Move]


def random_player(seed: int) -> Strategy:
    """Any legal move. It depends only on the seed and the position, so undo can't reroll it."""
    return lambda position: Chance(seed, position.start, position.end).pick(position.moves())


def greedy_player(position: Position) -> Move:
    """Whatever scores most right now, which is a discard if every take would lose points."""
    return max(position.moves(), key=position.gain)


def lookahead_player(depth: int) -> Strategy:
    """The move with the best lead ``depth`` moves from now, counting both players' moves."""

    def choose(position: Position) -> Move:
        lead = _limited_search(position.numbers, position.rules)
        results = position.rules.moves(position.numbers, position.start, position.end)
        leads = [gain - lead(start, end, depth - 1) for gain, start, end in results]
        return position.moves()[leads.index(max(leads))]

    return choose


@lru_cache(maxsize=1)
def _limited_search(numbers: tuple[int, ...], rules: Rules) -> Callable[[int, int, int], int]:
    """Negamax that stops after so many moves. Its memo lasts for as long as the board does."""
    moves = cache(partial(rules.moves, numbers))

    @cache
    def lead(start: int, end: int, moves_left: int) -> int:
        if moves_left == 0:
            return 0
        leads = [gain - lead(i, j, moves_left - 1) for gain, i, j in moves(start, end)]
        return max(leads, default=0)

    return lead


def perfect_player(table: Table) -> Strategy:
    """A move that gives nothing away, on the board that ``table`` was made for."""
    return lambda position: table.best_moves(position)[0]
