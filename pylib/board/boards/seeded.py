"""Boards made from a seed: random ones, and puzzles that the solver has proved."""

from __future__ import annotations

from enum import Enum

from pylib.board.players import greedy_player
from pylib.board.rules import FULL, Position, Rules
from pylib.board.table import Table
from pylib.chance import Chance
from pylib.errors import InputError

# Links hold seeds, so changing any of these would change the boards that teachers have shared.
_LOWEST, _HIGHEST = -9, 15
_PUZZLE_SIZES = (5, 8)


class Puzzle(Enum):
    """What is special about Hyunwoo's first move. In every puzzle he can win."""

    GREEDY_LOSES = "greedy-loses"
    ONLY_DISCARD = "only-discard"
    ONE_MOVE = "one-move"


def random_board(seed: int, size: int) -> tuple[int, ...]:
    return _draw(Chance(seed), size)


def puzzles_for(rules: Rules) -> list[Puzzle]:
    return [puzzle for puzzle in Puzzle if rules.discard or puzzle is not Puzzle.ONLY_DISCARD]


def puzzle_board(puzzle: Puzzle, seed: int, rules: Rules = FULL) -> tuple[int, ...]:
    """Draw small boards until the solver proves that one is a puzzle of this kind."""
    if puzzle not in puzzles_for(rules):
        raise InputError("board.puzzle.needs_discards")
    chance = Chance(seed, list(Puzzle).index(puzzle))
    while True:
        numbers = _draw(chance, chance.between(*_PUZZLE_SIZES))
        opening = Position.opening(numbers, rules)
        if _tempts(puzzle, opening) and is_puzzle(puzzle, opening):
            return numbers


def is_puzzle(puzzle: Puzzle, opening: Position) -> bool:
    outcomes = Table(opening.numbers, opening.rules).outcomes(opening)
    winning = [move for move, lead in outcomes.items() if lead > 0]
    if not winning:
        return False
    if puzzle is Puzzle.GREEDY_LOSES:
        return outcomes[greedy_player(opening)] < 0
    if puzzle is Puzzle.ONLY_DISCARD:
        return not any(move.takes for move in winning)
    return len(winning) == 1


def _tempts(puzzle: Puzzle, opening: Position) -> bool:
    """Whether one end is plainly the thing to take. Without a lure, the answer is too easy."""
    left, right = opening.numbers[0], opening.numbers[-1]
    return puzzle is Puzzle.ONE_MOVE or (left != right and max(left, right) > 0)


def _draw(chance: Chance, size: int) -> tuple[int, ...]:
    return tuple(chance.between(_LOWEST, _HIGHEST) for _ in range(size))
