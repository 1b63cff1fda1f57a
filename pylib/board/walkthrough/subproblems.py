"""Which range each of a student's calls solves, and so what it should have returned."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import inf

from pylib.board.rules import Rules
from pylib.board.table import Table
from pylib.board.walkthrough.notation import caller_among, find_notation
from pylib.board.walkthrough.views import Cell
from pylib.tracing.trace import Call
from pylib.tracing.values import Summary


@dataclass(frozen=True, slots=True)
class Subproblems:
    """The cell of each call that has one, and its right result if that can be told."""

    cells: dict[Call, Cell] = field(default_factory=dict)
    expected: dict[Call, int] = field(default_factory=dict)

    def first_wrong(self) -> Call | None:
        """The first call to return a wrong value, so all that it relied on was right."""
        wrong = (call for call, value in self.expected.items() if call.result != value)
        return min(wrong, key=lambda call: call.last or 0, default=None)


def find_subproblems(calls: list[Call], numbers: tuple[int, ...], rules: Rules) -> Subproblems:
    """``calls`` are those of one run of ``solve(numbers)``, which is the first of them."""
    search = _search_calls(calls)
    notation = find_notation(search, numbers, rules) if search else None
    if notation is None:
        return Subproblems()
    turns = _turns(search, [name for name in varying(search) if name not in notation.parameters])
    cells = {
        call: Cell(turns[call] if turns else 0, start, end)
        for call, (start, end) in notation.read(search, numbers).items()
        if 0 <= start <= end <= len(numbers)
    }
    # Unless the search's result for the whole board is the answer, it isn't computing leads.
    whole = [call for call, cell in cells.items() if cell == (0, 0, len(numbers))]
    if not (turns and whole and calls[0].returned and whole[-1].result == calls[0].result):
        return Subproblems(cells)

    table = Table(numbers, rules)
    movers = {
        call: table.value(cell.start, cell.end)
        for call, cell in cells.items()
        if call.returned
        if cell.end - cell.start >= rules.shortest_move or not _is_sentinel(call.result, numbers)
    }
    hyunwoos = {call: -lead if turns[call] else lead for call, lead in movers.items()}
    # A turn flag may or may not change whose lead is meant. Give the benefit of the doubt.
    return max(Subproblems(cells, hyunwoos), Subproblems(cells, movers), key=_right_until)


def varying(calls: list[Call]) -> list[str]:
    """The parameters that tell calls apart. A memo or the board, passed along, doesn't."""
    seen: dict[str, set[object]] = defaultdict(set)
    for call in calls:
        for name, value in call.arguments.items():
            if not isinstance(value, Summary):
                seen[name].add(value)
    return [name for name, values in seen.items() if len(values) > 1]


def _right_until(subproblems: Subproblems) -> float:
    wrong = subproblems.first_wrong()
    return inf if wrong is None else wrong.last or 0


def _is_sentinel(result: object, numbers: tuple[int, ...]) -> bool:
    """A huge value that forbids a move, and isn't meant as a lead."""
    return isinstance(result, int | float) and abs(result) > 100 * (sum(map(abs, numbers)) + 1)


def _search_calls(calls: list[Call]) -> list[Call]:
    """The calls of the recursive function, or of two with equal parameters that call each other."""
    callees: dict[str, set[str]] = defaultdict(set)
    for call in calls:
        if call.parent:
            callees[call.parent.name].add(call.name)
    recursive = {name for name in list(callees) if name in _reachable(name, callees)}
    candidates = [call for call in calls if call.name in recursive]
    for parameters, _ in Counter(tuple(call.arguments) for call in candidates).most_common(1):
        return [call for call in candidates if tuple(call.arguments) == parameters]
    return []


def _reachable(name: str, callees: dict[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    newest = callees[name]
    while newest:
        reached |= newest
        newest = {callee for caller in newest for callee in callees[caller]} - reached
    return reached


def _turns(search: list[Call], others: list[str]) -> dict[Call, int] | None:
    """1 for the calls that mark Seoha's turn, by a flag, a count of moves or their own function.

    None if another argument, such as a running score or alpha, may bear on the result.
    """
    first = search[0]
    turns = {call: int(call.name != first.name) for call in search}
    if not others and not any(turns.values()):
        return turns
    if len(others) > 1:
        return None
    for name in others:
        values = [call.arguments[name] for call in search]
        if len(set(values)) == 2:
            turns = {call: int(call.arguments[name] != values[0]) for call in search}
        elif _counts_moves(search, values):
            turns = {call: (call.depth - first.depth) % 2 for call in search}
        else:
            return None
    # Forgetting to pass the turn on after some moves is a mistake to find, so not all need flip.
    flips = [turns[call] != turns[c] for call in search if (c := caller_among(call, turns))]
    return turns if 2 * sum(flips) >= len(flips) else None


def _counts_moves(search: list[Call], values: list[object]) -> bool:
    offsets = {
        value - call.depth if isinstance(value, int) else None
        for call, value in zip(search, values, strict=True)
    }
    return len(offsets) == 1 and None not in offsets
