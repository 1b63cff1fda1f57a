"""Runs a student's code under a tracer: on the boards to show, and then on each probe board."""

from __future__ import annotations

import gc
from collections.abc import Callable, Sequence

from pylib.board.judging.formats import Format
from pylib.board.walkthrough.student.search import TracedRun, probe_boards
from pylib.board.walkthrough.student.walkthrough import StudentWalkthrough
from pylib.errors import InputError
from pylib.grading.python.counting import FILENAME
from pylib.grading.python.module import StudentModule
from pylib.grading.runner import Crash, Mistake
from pylib.grading.runners.program import Execution
from pylib.grading.runners.script import PythonProgram
from pylib.grading.sources import CodeLanguage, Source
from pylib.tracing.builder import from_events
from pylib.tracing.recorder import Kind, Recorder, line_recorder
from pylib.tracing.trace import Trace
from pylib.tracing.values import Variables, describe, snapshot

Boards = Sequence[tuple[int, ...]]
# Runs the code afresh on some boards. Unless the run is shown, its calls are all that matters.
_Record = Callable[[Boards, bool], TracedRun]

_MOST_STEPS = 100_000
_PATIENCE = 200_000  # Steps that are run after those, but not kept.
_PROBE_STEPS = 6_000
_BUDGET = 1_500_000  # The grader's count of loop passes, for loops whose lines aren't kept.


def watch_function(code: str, boards: Boards, format: Format) -> StudentWalkthrough:
    """Python's ``solve(numbers)``, on one board."""

    def record(boards: Boards, is_shown: bool) -> TracedRun:
        recorder, output, accident = _recorder("function", is_shown), "", None
        try:
            with StudentModule(code, _BUDGET) as module, recorder:
                output = describe(snapshot(module.call("solve", list(boards[0])), 8), 40)
        except (Crash, Mistake) as error:
            accident = error.accident.message if isinstance(error, Crash) else error.message
        return TracedRun(boards, recorder.trace, output, accident)

    return _watch(code, record, boards, format)


def watch_program(source: Source, boards: Boards, format: Format) -> StudentWalkthrough:
    """It raises ``Crash`` if it doesn't compile. C++ needs the page's worker that holds Clang.

    >>> from pylib.board.judging.formats import FORMATS
    >>> source = Source(CodeLanguage.PYTHON, "print(input())")
    >>> watch_program(source, [(7,)], FORMATS["cses"]).overview.notes[0].text()
    'The code answers 1, but the right answer is 7.'
    """
    record = (_cpp if source.language is CodeLanguage.CPP else _python)(source, format)
    return _watch(source.code, record, boards, format)


def _watch(code: str, record: _Record, boards: Boards, format: Format) -> StudentWalkthrough:
    shown = record(boards, True)
    if not shown.trace.steps:
        if shown.accident:
            raise InputError(shown.accident.key, **shown.accident.values)
        raise InputError("solver.error.nothing_ran")
    probes = [record([board], False) for board in probe_boards(format)]
    return StudentWalkthrough(code, [shown, *probes], format)


def _python(source: Source, format: Format) -> _Record:
    program = PythonProgram(source)

    def record(boards: Boards, is_shown: bool) -> TracedRun:
        gc.collect()  # The last run's tables may be huge.
        with _recorder("class" if source.after else "script", is_shown) as trace:
            done = program.run(format.write(boards), _BUDGET)
        return _traced_run(boards, trace, done)

    return record


def _cpp(source: Source, format: Format) -> _Record:
    from pylib.grading.cpp.clang import MOST_EVENTS, build_traced

    program = build_traced(source.text)

    def record(boards: Boards, is_shown: bool) -> TracedRun:
        most = MOST_EVENTS if is_shown else _PROBE_STEPS
        done, events = program.record(format.write(boards), most_events=most, with_lines=is_shown)
        # If the events fill their room, there were more: leaving one out says so.
        return _traced_run(boards, from_events(events, most - 1), done)

    return record


def _recorder(kind: Kind, is_shown: bool) -> Recorder[Variables]:
    limits = (_MOST_STEPS, _PATIENCE) if is_shown else (_PROBE_STEPS, 0)
    return line_recorder(FILENAME, *limits, kind, lines=is_shown)


def _traced_run(boards: Boards, trace: Trace[Variables], done: Execution) -> TracedRun:
    return TracedRun(boards, trace, done.output, done.accident.message if done.accident else None)
