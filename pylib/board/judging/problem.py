"""A judge's format as a problem for the driver, which tests a whole program against the solver."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from pylib.board.judging.cases import Board, random_board, random_boards, varied_boards
from pylib.board.judging.causes import wrong_answer_cause
from pylib.board.judging.crashes import crash_cause
from pylib.board.judging.formats import Cases, Format
from pylib.board.judging.links import address
from pylib.board.judging.outputs import answers_in, first_difference, printing_cause
from pylib.board.judging.pace import Pace
from pylib.board.judging.plan import Plan
from pylib.board.judging.shrinking import shrink
from pylib.board.judging.slowness import slow_cause
from pylib.chance import Chance
from pylib.grading.driver import Watcher, drive
from pylib.grading.problem import Evidence, OutOfBudget
from pylib.grading.report import AccidentKind, Failure, Fault, Link, Report
from pylib.grading.runner import Mistake, Trial
from pylib.grading.runners.program import Clock, Execute, ProgramProblem, ProgramRunner
from pylib.messages import Message

_PROBES = 30
_PROBES_FOR_WORDS = 150
_FEWEST_PROBES = 8
_LONGEST_PROBE = 8
_FILLS_NO_STACK = 100


def judge(
    execute: Execute,
    format: Format,
    *,
    seed: int = 0,
    time_limit: float | None = None,
    searching: float = 8,
    shrinking: float = 6.5,
    watch: Watcher = lambda effort, cases: None,
    clock: Clock = time.monotonic,
) -> Report:
    """Look for a failure and then for a smaller one, each for about the given seconds.

    With seconds that are worked out from counted steps, every machine gives the same report.
    """
    problem = JudgeProblem(format, seed, time_limit, searching, clock)
    return drive(problem, ProgramRunner(problem, execute, shrinking, clock), watch)


class JudgeProblem(ProgramProblem):
    """A case is a board."""

    def __init__(
        self, format: Format, seed: int, time_limit: float | None, seconds: float, clock: Clock
    ) -> None:
        self._format, self._seed = format, seed
        self._pace = Pace(format, time_limit)
        self._plan = Plan(format, self._pace, seed, seconds, clock)
        self.plainest = (format.limits.plainest,) * format.limits.shortest

    def inputs(self) -> Iterator[Cases]:
        return self._plan.inputs()

    def write(self, cases: Cases) -> str:
        return self._format.write(cases)

    def read(self, output: str) -> int | None:
        answers = answers_in(output, 1)
        return answers[0] if answers else None

    def compare(self, cases: Cases, output: str) -> tuple[int, Mistake | None]:
        expected = self._format.answers(cases)
        if difference := first_difference(expected, output):
            cause = printing_cause(expected, output)
            return difference.case, Mistake(difference.message, cause=cause)
        return 0, None

    def time_limit(self, cases: Cases) -> float:
        return self._pace.limit(cases)

    def solved(self, cases: Cases, seconds: float) -> None:
        self._pace.record(cases, seconds)

    def shrink(self, case: Board, fails: Callable[[Board], bool]) -> None:
        shrink(case, fails, self._format.limits)

    def with_margin(self, failed: Trial) -> Board | None:
        """The stack's room varies, so a board that only just overflows it may not do so again."""
        board: Board = failed.case
        if _is_bad_access(failed) and len(board) > _FILLS_NO_STACK:
            return (board * 2)[: min(len(board) * 21 // 20, self._format.limits.size)]
        return None

    def cause(self, evidence: Evidence) -> Message | None:
        failed, format = evidence.failed, self._format
        if failed.fault is Fault.TIMED_OUT:
            return slow_cause(evidence, format, self.time_limit([self.plainest]))
        if failed.accident:
            return crash_cause(failed.case, failed.errors, failed.accident.kind)
        answered = 0
        with suppress(OutOfBudget):
            for board in self._probes(len(failed.case)):
                if evidence.retry(board).result is None:
                    return None  # No model of a mistake fails to answer.
                answered += 1
        if answered < _FEWEST_PROBES:
            return None
        return wrong_answer_cause(dict(evidence.answers), format.rules, format.answer)

    def _probes(self, size: int) -> Iterator[Board]:
        """Further boards, since many mistakes agree on the smallest. One of ``size`` has failed."""
        format, limits, chance = self._format, self._format.limits, Chance(self._seed, 0)
        yield from islice(random_boards(limits, chance, _LONGEST_PROBE), _PROBES)
        if size > _LONGEST_PROBE:
            yield from (random_board(limits, chance, size - less) for less in (1, 1, 0, 0))
        if format.hides_errors:
            close = varied_boards(limits, chance, _LONGEST_PROBE, format.rules)
            yield from islice(close, _PROBES_FOR_WORDS)

    def show(self, cases: Cases, failed: Trial) -> Failure:
        expected = "".join(f"{line}\n" for line in self._format.answers(cases))
        link = Link(*address(self._format, cases), Message("judge.report.link"))
        return Failure(json.dumps(cases), self.write(cases), expected, failed.output, link=link)


def _is_bad_access(failed: Trial) -> bool:
    return failed.accident is not None and failed.accident.kind is AccidentKind.BAD_ACCESS
