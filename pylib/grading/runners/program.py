"""Runs a whole program, in any language, that reads its cases and prints its answers.

All that depends on the language is one ``Execute`` function. ``command.py`` has one.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pylib.grading.problem import Problem
from pylib.grading.report import Accident, Fault
from pylib.grading.runner import Budget, Case, Mistake, Run, Runner, Trial
from pylib.messages import Message

_EXPLAINING_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Execution:
    """What a program printed, and the ``accident`` that stopped it, if one did."""

    output: str = ""
    errors: str = ""
    seconds: float = 0
    accident: Accident | None = None
    findings: tuple[Accident, ...] = ()  # A sanitiser's, which didn't stop the program.
    read_input: bool = True  # False if it seems not to have read a byte.


Execute = Callable[[str, float], Execution]
"""Starts the program afresh, with this standard input and for at most this many seconds."""

Clock = Callable[[], float]
"""The time, in the same seconds as an ``Execution``'s: real ones, or ones made of counted steps."""


class ProgramProblem(Problem):
    """A problem as a judge poses it: text in, text out, and a time limit."""

    joins_cases = True

    @abstractmethod
    def write(self, cases: Sequence[Case]) -> str:
        """The program's standard input."""

    @abstractmethod
    def read(self, output: str) -> object:
        """The answer in the output for one case, or ``None`` if it holds no such thing."""

    @abstractmethod
    def compare(self, cases: Sequence[Case], output: str) -> tuple[int, Mistake | None]:
        """The place of the first case whose output is wrong, and the mistake; or 0 and ``None``."""

    @abstractmethod
    def time_limit(self, cases: Sequence[Case]) -> float:
        """The seconds allowed for one run on these cases."""

    @abstractmethod
    def solved(self, cases: Sequence[Case], seconds: float) -> None:
        """Hears of each right run, so that later inputs and limits can suit the program's pace."""


class ProgramRunner(Runner):
    def __init__(
        self, problem: ProgramProblem, execute: Execute, shrinking: float, clock: Clock
    ) -> None:
        self._problem, self._execute, self._clock = problem, execute, clock
        self.budget = Budget(shrinking, _EXPLAINING_SECONDS)

    def run(self, cases: Sequence[Case]) -> Run:
        done = self._execute(self._problem.write(cases), self._problem.time_limit(cases))
        fault = done.accident.kind.fault if done.accident else None
        self.runs += fault is not Fault.NOT_STARTED
        if fault is Fault.TIMED_OUT and self.runs == 1:
            return self.run(cases)  # A first start can wait on a disk or a virus scanner.
        place, mistake = self._problem.compare(cases, done.output)
        result = self._problem.read(done.output) if len(cases) == 1 and not fault else None
        if not fault and not mistake:
            self._problem.solved(cases, done.seconds)
            seconds = done.seconds if len(cases) == 1 else 0
            passed = [
                Trial(case, result, findings=done.findings, seconds=seconds) for case in cases
            ]
            return Run(cases, passed, seconds=done.seconds)
        if mistake and not fault and self._ignores_input(done):
            mistake.cause = Message(f"judge.cause.ignores_{'input' if done.output else 'both'}")
        failed = Trial(
            cases[place],
            result,
            mistake=None if fault else mistake,
            accident=done.accident,
            output=done.output,
            errors=done.errors,
            findings=done.findings,
        )
        # Output that is still in a buffer is lost in a crash, so a later case may be to blame.
        return Run(cases, (), failed, range(place, len(cases) if fault else place + 1))

    def _ignores_input(self, done: Execution) -> bool:
        """Some ways of reading go unseen, so it must also do the same with no input at all."""
        if done.read_input:
            return False
        again = self._execute("", _EXPLAINING_SECONDS)
        return not again.accident and again.output == done.output

    def spent(self) -> float:
        return self._clock()

    def cost_of_repeating(self, fault: Fault | None, cases: Sequence[Case]) -> float:
        return self._problem.time_limit(cases) if fault is Fault.TIMED_OUT else 0

    def cause(self, run: Run) -> Message | None:
        if run.failed and run.failed.mistake:
            return run.failed.mistake.cause
        return Message("judge.cause.flood") if run.fault is Fault.FLOODED else None
