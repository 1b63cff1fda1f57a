"""A recorded run as plain data, and how a debugger moves through it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

Note = TypeVar("Note")


class Event(StrEnum):
    CALL = "call"
    LINE = "line"  # The line is about to run.
    RESUME = "resume"  # A call that the line made has returned.
    RETURN = "return"


@dataclass(slots=True, eq=False)
class Call:
    """One call. Its steps, and those of the calls below it, are ``first`` to ``last``."""

    id: int
    name: str
    arguments: dict[str, object]
    parent: Call | None = field(repr=False)
    depth: int
    first: int
    last: int | None = None  # None if the recording stopped first.
    returned: bool = False
    result: object = None
    children: list[Call] = field(default_factory=list, repr=False)
    # The first call of the same function with equal arguments, if it had returned by now.
    original: Call | None = field(default=None, repr=False)
    # Whether a decorator, such as functools.cache, answered in the function's place.
    intercepted: bool = False

    @property
    def is_memo_hit(self) -> bool:
        """A repeat that skipped work. A repeated base case had none to skip."""
        if self.intercepted:
            return True
        return bool(
            self.returned and not self.children and self.original and self.original.children
        )

    @property
    def is_wasted(self) -> bool:
        """A repeat that did the work all over again."""
        return bool(self.original and self.children)

    def has_ended_by(self, step: int) -> bool:
        return self.last is not None and self.last <= step

    def lineage(self) -> Iterator[Call]:
        """This call, its caller, and so on outwards."""
        call: Call | None = self
        while call:
            yield call
            call = call.parent


@dataclass(slots=True)
class Step(Generic[Note]):
    event: Event
    call: Call
    line: int
    note: Note


@dataclass(slots=True)
class Trace(Generic[Note]):
    """``length`` counts the steps that weren't kept too; ``finished`` says if that is all."""

    steps: list[Step[Note]] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    length: int = 0
    finished: bool = False

    def step_over(self, step: int) -> int:
        """The next step that isn't inside a call made from this one."""
        last = len(self.steps) - 1
        depth = self.steps[step].call.depth
        step += 1
        while step < last and (call := self.steps[step].call).depth > depth:
            step = self._after(call)
        return min(step, last)

    def step_out(self, step: int) -> int:
        """The first step after the current call has ended."""
        return self._after(self.steps[step].call)

    def _after(self, call: Call) -> int:
        last = len(self.steps) - 1
        return last if call.last is None else min(call.last + 1, last)
