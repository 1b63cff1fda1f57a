"""From the first failure found to the smallest one of its kind. Not for the browser."""

from __future__ import annotations

import time
from contextlib import suppress
from functools import partial

from pylib.board.judging.cases import Board
from pylib.board.judging.formats import Cases
from pylib.board.judging.program import Failure, Fault, Program
from pylib.board.judging.shrinking import GiveUp, shrink

_FILLS_NO_STACK = 100


class Narrowing:
    def __init__(self, program: Program, failure: Failure, seconds: float) -> None:
        self.best = failure
        self._program = program
        self._deadline = time.monotonic() + seconds

    def isolate(self) -> None:
        """Find one case that fails alone, or else the fewest that fail together."""
        cases, first_wrong = self.best.cases, self.best.first_wrong
        if len(cases) == 1:
            return
        with suppress(GiveUp):
            # Output still in a buffer is lost in a crash, so the culprit may come later.
            exact = self.best.fault is Fault.WRONG_OUTPUT
            if any(self._fails([board]) for board in cases[first_wrong:][: 1 if exact else None]):
                return
            self._fails(cases[: max(first_wrong + 1, 2)])
            self._drop_cases()

    def _drop_cases(self) -> None:
        width = len(self.best.cases) // 2
        while width:
            start = 0
            while start < len(cases := self.best.cases):
                if not self._fails([*cases[:start], *cases[start + width :]]):
                    start += width
            width //= 2

    def simplify(self) -> None:
        """Shrink each board in turn, until none of them changes."""
        limits = self._program.format.limits
        before = None
        while before != self.best.cases:
            before = self.best.cases
            if len(before) > 2:
                with suppress(GiveUp):
                    self._fails([(limits.plainest,)] * len(before))
            for index in reversed(range(len(before))):
                shrink(self.best.cases[index], partial(self._fails_with, index), limits)
            if len(before) == 1:
                self._step_back_from_the_edge()
                return

    def _step_back_from_the_edge(self) -> None:
        """The stack's room varies, so a board that only just overflows it may not do so again."""
        board, limits = self.best.cases[0], self._program.format.limits
        if self.best.bad_access and len(board) > _FILLS_NO_STACK:
            longer = (board * 2)[: min(len(board) * 21 // 20, limits.size)]
            failure = self._program.attempt([longer])
            if failure and failure.bad_access:
                self.best = failure

    def _fails_with(self, index: int, board: Board) -> bool:
        cases = self.best.cases
        return self._fails([*cases[:index], board, *cases[index + 1 :]])

    def _fails(self, cases: Cases) -> bool:
        if not cases or cases == self.best.cases:
            return False
        # Showing slowness again takes the whole time limit.
        needed = self._program.pace.limit(cases) if self.best.fault is Fault.TIMED_OUT else 0
        if time.monotonic() + needed > self._deadline:
            raise GiveUp
        failure = self._program.attempt(cases)
        if failure and failure.fault is self.best.fault:
            self.best = failure
        return self.best is failure
