"""Runs of a student's code, and the calls in them that search the game."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass

from pylib.board.judging.formats import Format
from pylib.board.judging.outputs import output_lines
from pylib.chance import Chance
from pylib.messages import Message
from pylib.tracing.trace import Call, Trace
from pylib.tracing.values import Variables

_PROBE_SIZES = (5, 4, 5, 6)
_LARGEST_PROBE_NUMBER = 99


@dataclass(frozen=True, slots=True)
class TracedRun:
    """One start of the code on some ``boards``. A function's ``output`` is what it returned."""

    boards: Sequence[tuple[int, ...]]
    trace: Trace[Variables]
    output: str
    accident: Message | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Search:
    """The recursive function's calls on one board, each with the one of them that made it."""

    numbers: tuple[int, ...]
    callers: dict[Call, Call | None]
    answer: str | None


def probe_boards(format: Format) -> list[tuple[int, ...]]:
    """Boards to learn from, since one that fails is often too small to show what a call means.

    Their numbers all differ, so that a right result is hardly ever luck.
    """
    chance = Chance(1)
    low = max(format.limits.low, -_LARGEST_PROBE_NUMBER // 3)
    numbers = [number for number in range(low, _LARGEST_PROBE_NUMBER) if number]
    longer = format.rules.shortest_move - 1
    return [tuple(chance.shuffled(numbers)[: size + longer]) for size in _PROBE_SIZES]


def find_searches(runs: Sequence[TracedRun]) -> list[list[Search]]:
    """For each run, a search for each board that it reached, if they can be told apart."""
    names = _recursive_function([call for run in runs for call in run.trace.calls])
    return [_split(run, [call for call in run.trace.calls if call.name in names]) for run in runs]


def _split(run: TracedRun, calls: list[Call]) -> list[Search]:
    among = set(calls)
    callers = {call: _caller_among(call, among) for call in calls}
    starts = sum(caller is None for caller in callers.values())
    is_cut_short = run.accident or run.trace.length > len(run.trace.steps)
    if len(run.boards) == 1:
        starts_a_board = starts
    elif starts == len(run.boards) or (starts < len(run.boards) and is_cut_short):
        starts_a_board = 1
    else:
        return []
    groups: list[dict[Call, Call | None]] = []
    started = 0
    for call, caller in callers.items():
        if caller is None:
            if started % starts_a_board == 0:
                groups.append({})
            started += 1
        groups[-1][call] = caller
    answers = [*output_lines(run.output).values(), *[None] * len(groups)]
    return [Search(*parts) for parts in zip(run.boards, groups, answers, strict=False)]


def _caller_among(call: Call, calls: Container[Call]) -> Call | None:
    """The nearest of ``calls`` that led to this one, perhaps through a helper."""
    caller = call.parent
    while caller and caller not in calls:
        caller = caller.parent
    return caller


def _recursive_function(calls: list[Call]) -> set[str]:
    """The busiest one's name, or those of two with equal parameters that call each other."""
    callees: dict[str, set[str]] = defaultdict(set)
    for call in calls:
        if call.parent:
            callees[call.parent.name].add(call.name)
    recursive = {name for name in list(callees) if name in _reachable(name, callees)}
    shapes = Counter((call.name, *call.arguments) for call in calls if call.name in recursive)
    busiest = max(shapes, key=shapes.__getitem__, default=("",))
    alike = {shape[0] for shape in shapes if shape[1:] == busiest[1:]}
    overloaded = {shape[0] for shape in shapes if shape[1:] != busiest[1:]}
    return alike - overloaded


def _reachable(name: str, callees: dict[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    newest = callees[name]
    while newest:
        reached |= newest
        newest = {callee for caller in newest for callee in callees[caller]} - reached
    return reached
