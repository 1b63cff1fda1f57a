"""A whole program, or a ``Solution`` class, in Python or C++, as the answer to an exercise."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from pylib.board.judging.cases import Board
from pylib.board.judging.formats import Cases
from pylib.board.judging.mains import main_to_add, whole_program
from pylib.board.judging.problem import JudgeProblem
from pylib.exercises.exercise import Stage
from pylib.exercises.row_game import SolverExercise
from pylib.exercises.row_game.causes import Diagnosis
from pylib.grading.cpp.tokens import bare
from pylib.grading.driver import drive
from pylib.grading.problem import Evidence
from pylib.grading.report import AccidentKind, Failure, Report, TracebackLine
from pylib.grading.runner import Case, Crash, Trial
from pylib.grading.runners.opening import open_program, refusal_report
from pylib.grading.runners.program import Clock, Execute, Execution, ProgramRunner
from pylib.grading.runners.script import PythonProgram
from pylib.grading.sources import CodeLanguage, Source, language_of, tidied
from pylib.languages import IN_BROWSER
from pylib.messages import Message

# In a judge's seconds. Each board adds the time that Python needs for the exercise's steps.
_STARTING = {CodeLanguage.CPP: 1.0, CodeLanguage.PYTHON: 0.25}
_SHRINKING = {CodeLanguage.CPP: 4.0, CodeLanguage.PYTHON: 2.5}
_NUMBERS_A_RUN = 200
_RUNNING_SECONDS = 1
_CPP_INPUT = re.compile(r"\b(cin|stdin|f?scanf|getchar\w*|gets|read|freopen|ifstream)\b")


class _Opened(NamedTuple):
    execute: Execute
    clock: Clock = time.monotonic
    finish: Callable[[Report], Report] = lambda report: report


def check(
    exercise: SolverExercise,
    code: str,
    stages: Sequence[Stage],
    announce: Callable[[int, Case], None],
    real_seconds: float,
) -> Report:
    """The report, with no score yet. ``announce`` hears of the cases passed, and the next one."""
    try:
        source = as_program(exercise, code)
        with _opened(source, real_seconds) as program:
            problem = _StagedProblem(exercise, stages, source, program.clock)

            def execute(text: str, seconds: float) -> Execution:
                announce(problem.passed, problem.current[0])
                done = program.execute(text, seconds)
                if done.accident and done.accident.kind is AccidentKind.STEPS:
                    problem.is_slow = True
                return done

            runner = ProgramRunner(problem, execute, _SHRINKING[source.language], program.clock)
            return _as_for_a_function(program.finish(drive(problem, runner)), source)
    except Crash as crash:
        return refusal_report(crash.accident)


def run(exercise: SolverExercise, code: str, real_seconds: float) -> tuple[str, Execution]:
    """The statement's examples as an input, and what the program does with them."""
    text = exercise.format.write(exercise.boards.examples)
    try:
        with _opened(_as_written(exercise, code), real_seconds) as program:
            return text, program.execute(text, _RUNNING_SECONDS)
    except Crash as crash:
        return "", Execution(accident=crash.accident)


def as_program(exercise: SolverExercise, code: str) -> Source:
    """What is checked and watched."""
    return _as_written(exercise, _without_trial_main(exercise, code))


def _as_written(exercise: SolverExercise, code: str) -> Source:
    """In C++ too, the exercise's function alone will do."""
    layout = exercise.format.layout
    main = main_to_add(code, layout) if language_of(code) is CodeLanguage.CPP else None
    if main and f" {exercise.function}(numbers)" in main:
        return Source(CodeLanguage.CPP, tidied(code), after=main)
    return whole_program(code, layout)


def _without_trial_main(exercise: SolverExercise, code: str) -> str:
    """A C++ ``main`` that reads nothing only tries the function out, as Python's main part does."""
    if language_of(code) is not CodeLanguage.CPP or _CPP_INPUT.search(bare(code)):
        return code
    renamed = re.sub(r"\bmain\b", "own_main", code)
    main = main_to_add(renamed, exercise.format.layout) or ""
    return renamed if f" {exercise.function}(numbers)" in main else code


@contextmanager
def _opened(source: Source, real_seconds: float) -> Iterator[_Opened]:
    if IN_BROWSER or source.language is CodeLanguage.PYTHON:
        program = open_program(source)
        program.real_seconds = real_seconds
        yield _Opened(program.execute, program.clock, program.finish)
    else:
        from pylib.grading.runners.native import compiled

        with compiled(source) as execute:
            yield _Opened(execute)


class _StagedProblem(JudgeProblem):
    """The exercise's own boards, a few to a run. No run holds boards of two stages."""

    def __init__(
        self,
        exercise: SolverExercise,
        stages: Sequence[Stage],
        source: Source,
        clock: Clock,
    ) -> None:
        super().__init__(exercise.format, 0, None, 0, clock)
        self._exercise, self._stages, self._source = exercise, stages, source
        self.passed, self.is_slow = 0, False
        self.current: Cases = []
        self._solved: Cases = []

    def inputs(self) -> Iterator[Cases]:
        for batch in self._batches():
            self.current = batch
            yield batch
            if self._solved is not batch:  # Undecided, so nothing after it can count.
                return
            self.passed += len(batch)

    def _batches(self) -> Iterator[Cases]:
        """A stage's first board goes alone, so that an endless loop shows soon."""
        for stage in self._stages:
            first, *rest = map(tuple, stage.cases)
            batches = [[first], []]
            for board in rest:
                is_full = len(batches[-1]) == self._exercise.format.most_cases
                if is_full or sum(map(len, batches[-1])) + len(board) > _NUMBERS_A_RUN:
                    batches.append([])
                batches[-1].append(board)
            yield from filter(None, batches)

    def solved(self, cases: Cases, seconds: float) -> None:
        self._solved = cases

    def shrink(self, case: Board, fails: Callable[[Board], bool]) -> None:
        if not self.is_slow:  # Each smaller board that is slow too would cost a whole time limit.
            super().shrink(case, fails)

    def time_limit(self, cases: Cases) -> float:
        steps = len(cases) * self._exercise.step_limit
        return _STARTING[self._source.language] + steps / PythonProgram.STEPS_A_SECOND

    def cause(self, evidence: Evidence) -> Message | None:
        """Here the code is at hand, so fewer causes need be guessed than for a judge."""
        failed, board = evidence.failed, evidence.unshrunk
        diagnosis = Diagnosis(self._exercise.boards, self._source.code, evidence.retry)
        if failed.mistake:
            return diagnosis.of_answer(failed, evidence.passed)
        if self.is_slow and any(len(trial.case) >= len(board) for trial in evidence.passed):
            return Message("judge.cause.memo_mark") if diagnosis.has_costly_mark(board) else None
        return super().cause(evidence)

    def show(self, cases: Cases, failed: Trial) -> Failure:
        shown = super().show(cases, failed)
        return replace(
            shown, input_json=json.dumps(failed.case), link=self._exercise.link(failed.case)
        )


def _as_for_a_function(report: Report, source: Source) -> Report:
    """The exercise's page shows lines as a traceback, findings as notes, and the output once."""
    accident, lines = report.accident, source.code.split("\n")
    if accident and accident.line and not accident.frames and accident.line <= len(lines):
        frame = TracebackLine(accident.line, "", lines[accident.line - 1].strip()[:200])
        accident = replace(accident, frames=(frame,))
    found = [
        Message("grader.note.finding", line=finding.line or "?", finding=finding.message)
        for finding in report.findings
    ]
    notes = (Message("grader.note.undefined"), *found) if found else ()
    return replace(report, accident=accident, notes=notes, output="", truncated=False)
