"""Works out which range of the board a student's call stands for, from its arguments alone.

Nothing depends on names. Each common way of writing a range is tried, and one is believed only
if it starts from the whole board and its calls follow from each other by the game's moves.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from itertools import permutations, product
from typing import cast

from pylib.board.rules import Rules
from pylib.tracing.trace import Call

Ranges = dict[Call, tuple[int, int]]

_SAMPLE = 400  # Calls enough to tell one notation from another.
_MOST_PARAMETERS = 6

# The end of a range, from its start, the second argument and the board's size.
_ENDS: tuple[Callable[[int, int, int], int], ...] = (
    lambda start, end, size: end,  # Half-open; or inclusive, counting from 1.
    lambda start, last, size: last + 1,
    lambda start, length, size: start + length,
    lambda start, gone, size: size - gone,
)


@dataclass(frozen=True, slots=True)
class Indices:
    """Two whole numbers, of which the first is ``origin`` at the board's left end."""

    parameters: tuple[str, str]
    origin: int
    end: Callable[[int, int, int], int]

    def read(self, calls: list[Call], numbers: tuple[int, ...]) -> Ranges:
        ranges = {}
        for call in calls:
            first, second = (cast(int, call.arguments[name]) for name in self.parameters)
            start = first - self.origin
            ranges[call] = start, self.end(start, second, len(numbers))
        return ranges


@dataclass(frozen=True, slots=True)
class Slice:
    """The numbers that are left, as a list or a tuple."""

    parameters: tuple[str]
    most_moves: int

    def read(self, calls: list[Call], numbers: tuple[int, ...]) -> Ranges:
        ranges: Ranges = {}
        for call in calls:
            part = cast(tuple[int, ...], call.arguments[self.parameters[0]])
            caller = caller_among(call, ranges)
            start, end = ranges[caller] if caller else (0, len(numbers))
            places = [end - len(part), start]
            # Where numbers repeat, both ends may fit. The second such call is for the other end.
            if caller and (places[0], end) in map(ranges.get, caller.children[: self.most_moves]):
                places.reverse()
            for place in (*places, *range(start, end)):
                if place >= 0 and numbers[place : place + len(part)] == part:
                    ranges[call] = place, place + len(part)
                    break
        return ranges


def find_notation(
    calls: list[Call], numbers: tuple[int, ...], rules: Rules
) -> Indices | Slice | None:
    """``calls`` all have the same parameters."""
    # On a tiny board too, a student may try every move and refuse it only in the call that follows.
    moves = rules.legal(max([len(numbers), *rules.discard]))
    removals = {(move.count, 0) if move.end == "left" else (0, move.count) for move in moves}
    best, best_fit = None, 0.0
    for notation in _notations(calls, len(moves)):
        fit = _fit(notation.read(calls[:_SAMPLE], numbers), len(numbers), removals)
        if fit > best_fit:
            best, best_fit = notation, fit
    return best


def caller_among(call: Call, calls: Container[Call]) -> Call | None:
    """The nearest of ``calls`` that led to this one, perhaps through a helper."""
    caller = call.parent
    while caller and caller not in calls:
        caller = caller.parent
    return caller


def _notations(calls: list[Call], most_moves: int) -> Iterator[Indices | Slice]:
    def always(kind: type) -> list[str]:
        names = calls[0].arguments
        return [name for name in names if all(type(c.arguments[name]) is kind for c in calls)]

    pairs = permutations(always(int)[:_MOST_PARAMETERS], 2)
    for (first, second), origin, end in product(pairs, (0, 1, -1), _ENDS):
        yield Indices((first, second), origin, end)
    for name in always(tuple):
        yield Slice((name,), most_moves)


def _fit(ranges: Ranges, size: int, removals: set[tuple[int, int]]) -> float:
    """How well these ranges play the game, from 0 for not at all.

    ``removals`` are the game's moves, as how many numbers leave from the left and the right.
    """
    if (0, size) not in ranges.values():
        return 0
    if any(start < end and (start < 0 or end > size) for start, end in ranges.values()):
        return 0
    removed = [
        (start - ranges[caller][0], ranges[caller][1] - end)
        for call, (start, end) in ranges.items()
        if (caller := caller_among(call, ranges))
    ]
    if not removed or min(map(min, removed)) < 0:
        return 0
    # A program with a wrong move, or one that looks two moves on, still shrinks the range a little.
    two_moves = 2 * max(map(sum, removals), default=0)
    near = sum(0 < left + right <= two_moves for left, right in removed) / len(removed)
    return near + sum(pair in removals for pair in removed) / len(removed) if near > 0.7 else 0
