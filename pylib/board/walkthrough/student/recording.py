"""Runs a student's code under a tracer: on the boards to show, and then on each probe board."""

from __future__ import annotations

from pylib.board.judging.formats import Format
from pylib.board.walkthrough.student.search import TracedRun, probe_boards
from pylib.errors import InputError
from pylib.grading.python.counting import FILENAME
from pylib.grading.python.module import StudentModule
from pylib.grading.runner import Crash, Mistake
from pylib.tracing.recorder import line_recorder
from pylib.tracing.values import describe, snapshot

_MOST_STEPS = 100_000
_PATIENCE = 200_000  # Steps that are run after those, but not kept.
_PROBE_STEPS = 6_000
_BUDGET = 10**6  # The grader's count of loop passes, for loops that have no line.


def record_function(code: str, numbers: tuple[int, ...], format: Format) -> list[TracedRun]:
    """The runs of ``solve(numbers)``. It raises ``InputError`` if none of its lines runs."""

    def record(board: tuple[int, ...], is_shown: bool) -> TracedRun:
        limits = (_MOST_STEPS, _PATIENCE) if is_shown else (_PROBE_STEPS, 0)
        recorder = line_recorder(FILENAME, *limits, lines=is_shown)
        output, accident = "", None
        try:
            with StudentModule(code, _BUDGET) as module, recorder:
                output = describe(snapshot(module.call("solve", list(board)), 8), 40)
        except (Crash, Mistake) as error:
            accident = error.accident.message if isinstance(error, Crash) else error.message
        return TracedRun([board], recorder.trace, output, accident)

    shown = _checked(record(numbers, is_shown=True))
    return [shown, *(record(board, is_shown=False) for board in probe_boards(format))]


def _checked(run: TracedRun) -> TracedRun:
    if run.trace.steps:
        return run
    if run.accident:
        raise InputError(run.accident.key, **run.accident.values)
    raise InputError("solver.error.nothing_ran")
