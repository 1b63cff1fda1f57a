"""Check a solution: try the cases in order, then shrink and explain the first that fails."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import floor

from pylib.exercises import progress
from pylib.exercises.accidents import Accident, Crash, Kind
from pylib.exercises.exercise import Case, Exercise, Stage, Trial, Words
from pylib.exercises.program import Program
from pylib.exercises.reports import Failure, Mistake, Report, StageResult, StageState
from pylib.exercises.slips import repeated_row
from pylib.exercises.terminal import KEPT_CHARACTERS
from pylib.messages import Message
from pylib.verdicts import Verdict

# Shrinking is limited by counted work too, so that every machine reports the same input.
_MAX_RETRIES = 400
_RETRY_STEPS = 250_000
_EARLIER_CASES_TO_TRY = 40
# Most cases' printing is never shown, and formatting all of it would slow the check.
_GLIMPSE_CHARACTERS = 500

INTERRUPTIONS = {
    "time": Kind.STEPS,
    "memory": Kind.MEMORY,
    "recursion": Kind.RECURSION,
    "died": Kind.ERROR,
}


def grade(exercise: Exercise, source: str, lang: str = "en") -> Report:
    """Check ``source`` in this very process. ``lang`` chooses among a pack's own words."""
    return _Check(exercise, source, lang).report()


def interrupted(exercise: Exercise, last: str | None, why: str, lang: str = "en") -> Report:
    """The report of a check whose process was ended, from its ``last`` announcement."""
    stage, case = progress.read(last) if last else (0, None)
    accident = Accident(INTERRUPTIONS[why], Message(f"grader.interrupted.{why}"))
    trial = Trial(case, accident=accident, verdict=_verdict_of(accident))
    return _Check(exercise, "", lang).failed(stage, trial)


class _OutOfRetries(Exception):
    """Looking for a smaller input has cost enough."""


class _Check:
    def __init__(self, exercise: Exercise, source: str, lang: str) -> None:
        self._exercise, self._source, self._lang = exercise, source, lang
        self._stages = exercise.stages_for(source)
        self._stage = 0
        self._passed: list[Trial] = []
        self._retries = self._retry_steps = 0

    def report(self) -> Report:
        failed = self._first_failure()
        if failed is None:
            return self._concluded()
        if failed.case is None:
            return self.failed(0, failed)
        if failed.accident and failed.accident.kind is Kind.MEMORY:  # Too dear to repeat.
            return self.failed(self._stage, failed)
        if failed.verdict is not Verdict.TOO_SLOW:  # That would double the wait.
            alone = self._alone(failed.case)
            if alone.verdict is not failed.verdict:
                return self._leftover_state(failed)
            failed = alone
        smallest = self._shrunk(failed)
        return self.failed(self._stage, smallest, self._cause(smallest))

    def failed(self, stage: int, trial: Trial, cause: Message | None = None) -> Report:
        problem = trial.mistake or trial.accident
        assert problem is not None
        failure = None
        if trial.case is not None:
            failure = Failure(
                trial.case,
                (trial.mistake and trial.mistake.call) or self._exercise.describe(trial.case),
                trial.mistake.expected if trial.mistake else None,
                trial.mistake.actual if trial.mistake else None,
                cause,
                self._exercise.link(trial.case),
            )
        return Report(
            trial.verdict,
            self._score(stage),
            problem.message,
            self._stage_results(stage),
            failure=failure,
            accident=trial.accident,
            output=trial.output,
            truncated=trial.truncated,
        )

    def _first_failure(self) -> Trial | None:
        """All the cases share one module, as they would on a judge, so leftover state shows."""
        program = Program(self._source, self._exercise.step_limit)
        try:
            with program:
                program.function(self._exercise.function)
                loading_output = program.output
                for index, stage in enumerate(self._stages):
                    self._stage = index
                    for case in stage.cases:
                        trial = self._try(program, case)
                        if not trial.passed:
                            return trial
                        if not self._passed:
                            trial = replace(trial, output=loading_output + trial.output)
                        self._passed.append(trial)
        except (Crash, Mistake) as problem:
            return _failed_trial(program, None, problem)
        return None

    def _try(self, program: Program, case: Case) -> Trial:
        progress.announce(self._stage, case)
        is_shown = self._retries or not self._passed
        program.begin_case(case, KEPT_CHARACTERS if is_shown else _GLIMPSE_CHARACTERS)
        try:
            result = self._exercise.test(program, case)
        except (Crash, Mistake) as problem:
            return _failed_trial(program, case, problem)
        screen = program.screen
        return Trial(case, result, program.steps, output=screen.text, truncated=screen.truncated)

    def _alone(self, *cases: Case) -> Trial:
        """Try cases in a freshly loaded module, and give the trial of the last."""
        self._retries += 1
        program = Program(self._source, self._exercise.step_limit)
        try:
            with program:
                trial = [self._try(program, case) for case in cases][-1]
        except Crash as crash:
            trial = _failed_trial(program, cases[-1], crash)
        self._retry_steps += program.total_steps
        return trial

    def _retry(self, *cases: Case) -> Trial:
        if self._retries > _MAX_RETRIES or self._retry_steps > _RETRY_STEPS:
            raise _OutOfRetries
        return self._alone(*cases)

    def _shrunk(self, failed: Trial) -> Trial:
        smallest = failed

        def fails(case: Case) -> bool:
            nonlocal smallest
            trial = self._retry(case)
            if trial.verdict is failed.verdict:
                smallest = trial
            return smallest is trial

        with suppress(_OutOfRetries):
            self._exercise.shrink(failed.case, fails)
        return smallest

    def _cause(self, failed: Trial) -> Message | None:
        if failed.mistake and failed.mistake.cause:
            return failed.mistake.cause
        if failed.verdict is Verdict.WRONG_ANSWER and (line := repeated_row(self._source)):
            return Message("grader.cause.repeated_row", line=line)
        self._retries, self._retry_steps = 1, 0
        with suppress(_OutOfRetries):
            words = self._exercise.cause(failed, self._passed, self._retry)
            return None if words is None else self._said(words)
        return None

    def _leftover_state(self, failed: Trial) -> Report:
        """The case passes alone. Look for one earlier call that is enough to spoil it."""
        calls = [failed.case]
        with suppress(_OutOfRetries):
            for earlier in self._passed[::-1][:_EARLIER_CASES_TO_TRY]:
                trial = self._retry(earlier.case, failed.case)
                if trial.verdict is failed.verdict:
                    failed, calls = trial, [earlier.case, failed.case]
                    break
        report = self.failed(self._stage, failed, Message("grader.cause.leftover_state"))
        assert report.failure is not None
        call = "\n".join(map(self._exercise.describe, calls))
        return replace(report, failure=replace(report.failure, call=call))

    def _concluded(self) -> Report:
        conclusion = self._exercise.conclude(self._source, self._passed)
        finale = len(self._stages)
        if mistake := conclusion.mistake:
            trial = Trial(conclusion.case, mistake=mistake, verdict=mistake.verdict)
            report = self.failed(finale, trial, mistake.cause)
            return replace(
                report, score=self._score(finale, conclusion.score), notes=conclusion.notes
            )
        first = self._passed[0]
        return Report(
            Verdict.ACCEPTED,
            1.0,
            Message("grader.accepted", count=len(self._passed)),
            self._stage_results(finale + 1),
            conclusion.notes,
            output=first.output,
            truncated=first.truncated,
        )

    def _all_stages(self) -> Sequence[Stage]:
        return [*self._stages, self._exercise.finale] if self._exercise.finale else self._stages

    def _score(self, failed_stage: int, share: float = 0) -> float:
        """Rounded down, and never full: platforms take a full score to mean correct."""
        points = [stage.points for stage in self._all_stages()]
        earned = sum(points[:failed_stage]) + share * sum(points[failed_stage:][:1])
        return min(floor(100 * earned / max(sum(points), 1)), 99) / 100

    def _stage_results(self, failed_stage: int) -> tuple[StageResult, ...]:
        def state(index: int) -> StageState:
            if index == failed_stage:
                return StageState.FAILED
            return StageState.PASSED if index < failed_stage else StageState.SKIPPED

        return tuple(
            StageResult(self._said(stage.name), state(index), len(stage.cases))
            for index, stage in enumerate(self._all_stages())
        )

    def _said(self, words: Words) -> Message:
        if isinstance(words, Message):
            return words
        text = words if isinstance(words, str) else words.get(self._lang) or words["en"]
        return Message("core.plain", text=text)


def _failed_trial(program: Program, case: Case, problem: Crash | Mistake) -> Trial:
    trial = Trial(case, None, program.steps, output=program.output)
    trial = replace(trial, truncated=program.screen.truncated)
    if isinstance(problem, Mistake):
        return replace(trial, result=problem.answer, mistake=problem, verdict=problem.verdict)
    return replace(trial, accident=problem.accident, verdict=_verdict_of(problem.accident))


def _verdict_of(accident: Accident) -> Verdict:
    return Verdict.TOO_SLOW if accident.kind is Kind.STEPS else Verdict.CRASHED
