"""Check a solution: pose its exercise to the driver, and score the stages that it gets through."""

from __future__ import annotations

import json
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from math import floor, inf

from pylib.errors import InputError
from pylib.exercises import progress, shapes
from pylib.exercises.exercise import Exercise, Words
from pylib.grading.driver import drive, failure_report
from pylib.grading.problem import Conclusion, Evidence, Problem
from pylib.grading.python.module import refuse_if_too_long
from pylib.grading.python.pasting import as_typed
from pylib.grading.report import (
    Accident,
    AccidentKind,
    Failure,
    Report,
    StageResult,
    StageState,
    Verdict,
)
from pylib.grading.runner import Case, Trial
from pylib.grading.runners.function import FunctionRunner
from pylib.messages import Message

INTERRUPTIONS = {
    "time": AccidentKind.STEPS,
    "memory": AccidentKind.MEMORY,
    "recursion": AccidentKind.RECURSION,
    "died": AccidentKind.ERROR,
}


def grade(exercise: Exercise, source: str, lang: str = "en", *, seconds: float = inf) -> Report:
    """Check ``source`` in this very process. ``lang`` chooses among a pack's own words.

    It runs each case once, for at most ``step_limit`` steps or about ``seconds``. A failure then
    gets about 250,000 steps or 400 runs to be shrunk, and as much again to be explained.

    >>> from pylib.exercises.registry import find
    >>> report = grade(find("find-element"), "def locate(first, i, size): return divmod(i, size)")
    >>> report.verdict.value, report.score, report.failure.call
    ('wrong-answer', 0.0, 'locate(1, 0, 2)')
    """
    refuse_if_unfit(exercise, source)
    if exercise.takes_programs and shapes.is_cpp(source):
        return _ExerciseProblem(exercise, source, lang).as_program(seconds)
    problem = _ExerciseProblem(exercise, source := as_typed(source), lang)
    if not (exercise.takes_programs and shapes.is_program(source, exercise.function)):
        return problem.as_function(seconds)
    if not shapes.defines(source, exercise.function):
        return problem.as_program(seconds)
    # It has both the function and a main part, and either may be the one that is meant.
    function = problem.as_function(seconds)
    if function.verdict in (Verdict.ACCEPTED, Verdict.TOO_SLOW):
        return function
    program = problem.as_program(seconds)
    has_run = function.failure is not None and not function.accident
    return function if has_run and function.effort.cases >= program.effort.cases else program


def refuse_if_unfit(exercise: Exercise, source: str) -> None:
    """Raise an ``InputError`` for code that is too long, or in a language that can't be used."""
    refuse_if_too_long(source)
    if not exercise.takes_programs and shapes.is_cpp(source):
        raise InputError("grader.error.python_only")


def interrupted(exercise: Exercise, last: str | None, why: str, lang: str = "en") -> Report:
    """The report of a check whose process was ended, from its ``last`` announcement."""
    stage, case = progress.read(last) if last else (0, None)
    accident = Accident(INTERRUPTIONS[why], Message(f"grader.interrupted.{why}"))
    problem = _ExerciseProblem(exercise, "", lang)
    return problem.scored(failure_report(problem, [case], Trial(case, accident=accident)), stage)


class _ExerciseProblem(Problem):
    """An exercise, as it is posed to one solution and in one language."""

    def __init__(self, exercise: Exercise, source: str, lang: str) -> None:
        self._exercise, self._source, self._lang = exercise, source, lang
        self._stages = exercise.stages_for(source)
        self._stage_ends = list(accumulate(len(stage.cases) for stage in self._stages))

    def as_function(self, seconds: float) -> Report:
        exercise = self._exercise
        runner = FunctionRunner(
            self._source,
            exercise.function,
            exercise.step_limit,
            exercise.test,
            self._announce,
            seconds,
        )
        report = drive(self, runner)
        has_loaded = report.failure or report.effort.cases
        return self.scored(report, self._stage_after(report.effort.cases) if has_loaded else 0)

    def as_program(self, seconds: float) -> Report:
        from pylib.exercises.row_game import SolverExercise, programs

        assert isinstance(self._exercise, SolverExercise)
        report = programs.check(self._exercise, self._source, self._stages, self._announce, seconds)
        return self.scored(report, self._stage_after(report.effort.cases))

    def _announce(self, passed: int, case: Case) -> None:
        progress.announce(self._stage_after(passed), case)

    def inputs(self) -> list[list[Case]]:
        return [[case for stage in self._stages for case in stage.cases]]

    def shrink(self, case: Case, fails: Callable[[Case], bool]) -> None:
        self._exercise.shrink(case, fails)

    def cause(self, evidence: Evidence) -> Message | None:
        failed, passed = evidence.failed, evidence.passed
        words = self._exercise.cause_in(self._source, failed, passed, evidence.retry)
        return None if words is None else self._said(words)

    def show(self, cases: Sequence[Case], failed: Trial) -> Failure:
        mistake, describe = failed.mistake, self._exercise.describe
        call = "\n".join(map(describe, cases))
        return Failure(
            json.dumps(failed.case),
            mistake.call if mistake and mistake.call and len(cases) == 1 else call,
            mistake.expected if mistake else None,
            mistake.actual if mistake else None,
            link=self._exercise.link(failed.case),
        )

    def conclude(self, passed: Sequence[Trial]) -> Conclusion:
        return self._exercise.conclude(self._source, passed)

    def _stage_after(self, passed: int) -> int:
        """The stage that a solution is in when it has passed this many cases."""
        return bisect_right(self._stage_ends, passed)

    def scored(self, report: Report, reached: int) -> Report:
        """Add the stages, and give the points of those before the one that was ``reached``."""
        finale = self._exercise.finale
        stages = [*self._stages, finale] if finale else self._stages
        states = [StageState.PASSED] * len(stages)
        if report.verdict is not Verdict.ACCEPTED:
            states[reached:] = [StageState.FAILED] + [StageState.SKIPPED] * len(stages)
            points = [stage.points for stage in stages]
            earned = sum(points[:reached]) + report.score * sum(points[reached:][:1])
            # Rounded down, and never full: platforms take a full score to mean correct.
            report = replace(report, score=min(floor(100 * earned / max(sum(points), 1)), 99) / 100)
        results = (
            StageResult(self._said(stage.name), state, len(stage.cases))
            for stage, state in zip(stages, states, strict=False)
        )
        return replace(report, stages=tuple(results))

    def _said(self, words: Words) -> Message:
        if isinstance(words, Message):
            return words
        text = words if isinstance(words, str) else words.get(self._lang) or words["en"]
        return Message("core.plain", text=text)
