"""Runs one of the five methods under the tracer, and stops at the lines where something happens.

Steps are chosen by what a line does, not by its number, so a step in a link means the same in
every version of Python and survives a tidying of the source.
"""

from __future__ import annotations

import pkgutil
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from inspect import getblock
from math import inf
from types import FrameType

from pylib.board import methods
from pylib.tracing.recorder import Recorder
from pylib.tracing.trace import Event, Trace

MOST_STEPS = 40_000  # Minimax takes about 32,000 on 50 numbers.


class Role(StrEnum):
    START = auto()
    EMPTY = auto()  # The base case.
    HIT = auto()
    OPEN = auto()  # A range has to be worked out.
    TRY = auto()  # A move's call is about to be made.
    OPTION = auto()  # A move's lead is known.
    CUT = auto()
    CHOOSE = auto()
    FINISH = auto()


# What a line does as it starts, and when a call that it made comes back.
_ROLES = (
    (r"return lead\(", Role.START, Role.FINISH),
    (r"lead = \{", Role.START, None),
    (r"return 0", Role.EMPTY, None),
    (r"# memo hit", Role.HIT, None),
    (r"options = \[\]", Role.OPEN, None),
    (r"append\(.* lead\(", Role.TRY, Role.OPTION),
    (r"append\(.* lead\[", Role.OPTION, None),
    (r"# cut-off", Role.CUT, None),
    (r"(max|choose)\(options\)", Role.CHOOSE, None),
    (r"return lead\[", Role.FINISH, None),
)


@dataclass(slots=True)
class Moment:
    """The method's own variables at one step. ``turn`` is 0 in methods that have none."""

    role: Role
    start: int
    end: int
    turn: int
    alpha: float
    beta: float
    # The method's own list, which only grows, and how much of it this step has reached.
    options: list[int]
    known: int

    @property
    def best(self) -> int:
        return min(self.options) if self.turn < 0 else max(self.options)


def record(method: str, numbers: tuple[int, ...], discards: bool) -> Trace[Moment]:
    function = methods.METHODS[method]
    first, lines = _block(function)
    roles: dict[tuple[int, Event], Role | None] = {}
    for number, line in enumerate(lines, first):
        for pattern, before, after in _ROLES:
            if re.search(pattern, line):
                roles[number, Event.LINE], roles[number, Event.RESUME] = before, after

    def watch(frame: FrameType, event: Event) -> Moment | None:
        role = roles.get((frame.f_lineno, event))
        if role is None:
            return None
        if role is Role.START:
            # From Python 3.12, a comprehension reports its line again for each item.
            del roles[frame.f_lineno, event]
        if role in (Role.START, Role.FINISH):
            return Moment(role, 0, len(numbers), 0, -inf, inf, [], 0)
        get = frame.f_locals.get
        options = [] if role is Role.OPEN else get("options", [])
        known = len(options) + (role is Role.OPTION)  # Its line is just about to append.
        window = get("alpha", -inf), get("beta", inf)
        return Moment(role, get("start", 0), get("end", 0), get("turn", 0), *window, options, known)

    with Recorder(function.__code__.co_filename, watch, MOST_STEPS) as trace:
        function(numbers, discards)
    return trace


def listing(method: str) -> tuple[int, str]:
    """The method's source with ``moves`` below it, and the number of its first line in the file."""
    first, lines = _block(methods.METHODS[method])
    return first, "\n\n".join(["".join(lines), "".join(_block(methods.moves)[1])]).rstrip()


@cache
def _block(function: Callable[..., object]) -> tuple[int, list[str]]:
    # Not inspect.getsource: in the browser the module is loaded from a compiled file.
    source = pkgutil.get_data("pylib.board", "methods.py")
    assert source is not None
    first = function.__code__.co_firstlineno
    return first, getblock(source.decode().splitlines(keepends=True)[first - 1 :])
