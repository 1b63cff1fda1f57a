"""The boards on which a solver is tested."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, product

from pylib.board import solve
from pylib.board.judging.cases import (
    Board,
    Limits,
    every_small_board,
    extreme_boards,
    random_board,
    random_boards,
    repeated,
)
from pylib.board.judging.mistakes import calls_with_mark
from pylib.board.rules import FULL, Rules
from pylib.chance import Chance

SHORT = 8  # Plain recursion is quick on this many numbers.

_HIGH = 1000
_USUAL_SIZE = 50
_MOST_MOVES = 10_000
_TIED_SIZE = 36  # Long enough for any repeated work to explode, and half as dear as the longest.
_MOST_MARKS = 6
_LARGEST_MARK = 12_000  # Beyond it, the core leaves too little of the board to be slow on.

_DIGITS = r"0x[0-9a-f_]+|[0-9][0-9_']*(?:\.[0-9]*)?(?:e[0-9])?"
_CONSTANT = re.compile(
    rf"(=|#define \w+|\bis\b)?[\s(\[]*(?:int\()?(-)?[\s(]*(?<![\w.])({_DIGITS})"
    rf"(?:\s*(\*\*|<<|\*)\s*([0-9]{{1,5}}))?[\s)]*(?:[+-]\s*([0-9]{{1,5}})\b)?",
    re.IGNORECASE,
)


class Boards:
    """The same every time. Where a range has many moves, the longest board is shorter."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        longest_move = max((*rules.discard, *(() if rules.take == "any" else rules.take), 1))
        size = _USUAL_SIZE
        while size > 2 * longest_move and self._moves_on(size) > _MOST_MOVES:
            size -= 1
        self.limits = Limits(max(size, 2 * longest_move), -_HIGH, _HIGH)
        self.moves_in_all = self._moves_on(self.limits.size)
        boards = ((5, 9, 2), (-4, -7), (3, -8, -6, 4, 1))
        self.examples = [repeated(each, len(each) + rules.shortest_move - 1) for each in boards]

    def _moves_on(self, size: int) -> int:
        """The moves of all the ranges of a board, added up."""
        lengths = range(size + 1)
        return sum((size - length + 1) * len(self.rules.effects(length)) for length in lengths)

    @cached_property
    def short(self) -> list[Board]:
        chance = Chance(1)
        boards = [
            *islice(every_small_board(self.limits), 3 + 9 + 27 + 81),
            *islice(random_boards(self.limits, chance, SHORT), 54),
            *extreme_boards(self.limits, chance, 5),
            *self._widest_leads(SHORT),
        ]
        return sorted(dict.fromkeys(boards), key=len)

    @cached_property
    def long(self) -> list[Board]:
        """The longest comes early, so that a slow solution can't linger just under the limit."""
        chance, longest = Chance(2), self.limits.size
        rounds = [(14, 20), (longest,), range(9, 22), (30, longest - 1, longest, 31)]
        mixed = [
            random_board(self.limits, chance, min(size, longest), kind)
            for sizes in rounds
            for kind, size in enumerate(sizes)
        ]
        return [*mixed, *self._widest_leads(longest)]

    def _widest_leads(self, longest: int) -> list[Board]:
        """The largest lead either way. It shows up an "infinity" that is too small."""
        boards = [
            repeated(pattern, size)
            for size in range(longest, longest - 3, -1)
            for pattern in _patterns((_HIGH, -_HIGH))
        ]
        leads = {board: solve(board, rules=self.rules) for board in boards}
        return [max(leads, key=leads.__getitem__), min(leads, key=leads.__getitem__)]

    def tied(self, source: str) -> list[Board]:
        """Boards on which most ranges have one value, which ruins a memo that uses it as a mark.

        Any number can be the mark, so the numbers written in the solution are tried as well.
        """
        written = written_numbers(source)
        marks = [1, *[mark for mark in written if 1 < mark < _HIGH][:_MOST_MARKS], _HIGH]
        scaled = [tuple(mark * unit for unit in ties) for mark in marks for ties in self._ties]
        size = _TIED_SIZE if self.rules == FULL else self.limits.size
        patterns = dict.fromkeys([(0,), *scaled, (-1, 0, 1), (1,), (-1,)])
        large = [mark for mark in written if _HIGH < mark <= _LARGEST_MARK][:_MOST_MARKS]
        cored = map(_tied_at, large if self.rules == FULL else ())
        return [*(repeated(pattern, size) for pattern in patterns), *cored]

    @cached_property
    def _ties(self) -> list[Board]:
        """The patterns that cost most when 1 or -1 is the mark, with a turn flag or without."""
        if self.rules == FULL:
            return [(-1, -1, 0)]  # This one serves for all four, and the search takes a while.
        size = max(self.limits.size // 3, 4 * self.rules.shortest_move)
        return [
            max(
                _patterns((-1, 0, 1)),
                key=lambda ties: calls_with_mark(self.rules, repeated(ties, size), mark, has_turn),
            )
            for mark, has_turn in product((-1, 1), (True, False))
        ]


def written_numbers(source: str) -> list[int]:
    """The sizes of the constants in Python or C++, those most like a mark first.

    >>> written_numbers("EMPTY = -(10**4) + 1; print(0x10, 2e3)")
    [10000, 9999, 10001, 2000, 16]
    """
    found = [
        (not match[1], not match[2], -next(_sizes(match), 0), place, size)
        for match in _CONSTANT.finditer(source)
        for place, size in enumerate(_sizes(match))
    ]
    return list(dict.fromkeys(size for *_, size in sorted(found)))


def _sizes(match: re.Match[str]) -> Iterator[int]:
    digits, operator, operand, offset = match.groups()[2:]
    digits = re.sub("[_']", "", digits.lower())
    if len(digits) > 12:
        return
    size = int(digits[2:] or "0", 16) if "x" in digits else int(float(digits))
    if operator:
        right = int(operand)
        size = {"*": size * right, "<<": size << min(right, 40), "**": size ** min(right, 40)}[
            operator
        ]
    yield from (size, abs(size - int(offset)), size + int(offset)) if offset else (size,)


def _patterns(numbers: Board) -> Iterator[Board]:
    return (pattern for period in (1, 2, 3) for pattern in product(numbers, repeat=period))


def _tied_at(mark: int) -> Board:
    """For a mark above any one number: a core that is worth it, inside a board of ties.

    Simulated annealing from this board found none that is slower.
    """
    thousands, rest = divmod(mark - 1, _HIGH)
    triples = [(-_HIGH, -_HIGH, _HIGH)] * thousands
    triples.insert((thousands + 1) // 2, (-rest - 1, -rest - 1, _HIGH))
    core = (0, *(number for triple in triples for number in triple))
    around = _USUAL_SIZE - len(core)
    before = around // 2 - 2
    left, right = (repeated((-_HIGH, -_HIGH, 0), size) for size in (before, around - before))
    return (*reversed(left), *core, *right)
