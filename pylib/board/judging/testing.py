"""Test a program in any language against the solver. Not for the browser."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from pylib.board.judging.cases import random_boards
from pylib.board.judging.causes import crash_cause, slow_cause, wrong_answer_cause
from pylib.board.judging.formats import Format
from pylib.board.judging.narrowing import Narrowing
from pylib.board.judging.outputs import printing_cause
from pylib.board.judging.plan import Plan
from pylib.board.judging.program import Failure, Fault, Program
from pylib.chance import Chance
from pylib.messages import Message
from pylib.verdicts import Verdict

_PROBES = 30
_LONGEST_PROBE = 8
_PROBING_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Judgement:
    """``cases`` were passed, in ``runs``, before the search ended."""

    cases: int
    runs: int
    slowest: float
    failure: Failure | None = None
    cause: Message | None = None

    @property
    def verdict(self) -> Verdict:
        return self.failure.fault.verdict if self.failure else Verdict.ACCEPTED


def judge(
    command: Sequence[str],
    format: Format,
    *,
    seed: int = 0,
    time_limit: float | None = None,
    searching: float = 8,
    shrinking: float = 6.5,
    on_progress: Callable[[Message], None] = lambda _message: None,
) -> Judgement:
    """Look for a failure and then for a smaller one, each for about the given seconds."""
    program = Program(command, format, time_limit)
    failure = None
    for cases in Plan(format, program.pace, seed, searching).inputs():
        on_progress(Message("judge.progress.testing", cases=program.cases, size=len(cases[-1])))
        failure = program.attempt(cases)
        if failure and failure.fault is Fault.TIMED_OUT and program.runs == 1:
            failure = program.attempt(cases)  # A first start can wait on a disk or a virus scanner.
        if failure:
            break
    tally = program.cases, program.runs, program.pace.slowest
    if not failure or failure.fault is Fault.NOT_STARTED:
        return Judgement(*tally, failure)

    on_progress(Message("judge.progress.shrinking"))
    longest_quick = program.longest_solved
    narrowing = Narrowing(program, failure, shrinking)
    narrowing.isolate()
    isolated = narrowing.best
    narrowing.simplify()
    if isolated.fault is Fault.TIMED_OUT and len(isolated.cases) == 1:
        # Shrinking makes any board look like one full of ties, so ask about the one before.
        cause = slow_cause(isolated.cases[0], longest_quick)
    else:
        cause = _cause(program, narrowing.best, seed)
    return Judgement(*tally, narrowing.best, cause)


def _cause(program: Program, failure: Failure, seed: int) -> Message | None:
    format, cases = program.format, failure.cases
    if failure.fault is Fault.FLOODED:
        return Message("judge.cause.flood")
    if failure.fault is Fault.OUT_OF_MEMORY:
        return Message("judge.cause.memory")
    if failure.fault is Fault.TIMED_OUT:
        return Message("judge.cause.slow_together")
    printing = printing_cause(format.answers(cases), failure.output)
    if failure.fault is Fault.WRONG_OUTPUT and printing:
        return printing
    if len(cases) > 1:
        return Message("judge.cause.stale" if len(cases) <= 3 else "judge.cause.many_cases")
    if failure.fault is Fault.CRASHED:
        return crash_cause(cases[0], failure.errors, failure.bad_access)
    _probe(program, seed)
    return wrong_answer_cause(program.answers, format.discards, format.report)


def _probe(program: Program, seed: int) -> None:
    """Gather answers on more short boards, since many slips agree on the very smallest."""
    deadline = time.monotonic() + _PROBING_SECONDS
    boards = random_boards(program.format.limits, Chance(seed, 0), _LONGEST_PROBE)
    for board in islice(boards, _PROBES):
        if time.monotonic() > deadline:
            return
        program.attempt([board])
