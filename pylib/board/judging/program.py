"""One run of the program under test, and what was wrong with it. Not for the browser."""

from __future__ import annotations

import os
import signal
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from pylib import processes
from pylib.board.judging.cases import Board
from pylib.board.judging.formats import Cases, Format
from pylib.board.judging.outputs import answers_in, first_difference
from pylib.board.judging.pace import Pace
from pylib.messages import Message
from pylib.processes import Ending, Outcome
from pylib.verdicts import Verdict

_OUTPUT_LIMIT = 1_000_000
_WINDOWS_BAD_ACCESS = (0xC0000005, 0xC00000FD)  # An access violation and a stack overflow.


class Fault(Enum):
    """What went wrong, in more detail than a verdict."""

    WRONG_OUTPUT = "wrong-output"
    FLOODED = "flooded"
    TIMED_OUT = "timed-out"
    CRASHED = "crashed"
    OUT_OF_MEMORY = "out-of-memory"
    NOT_STARTED = "not-started"

    @property
    def verdict(self) -> Verdict:
        if self in (Fault.WRONG_OUTPUT, Fault.FLOODED):
            return Verdict.WRONG_ANSWER
        return Verdict.TOO_SLOW if self is Fault.TIMED_OUT else Verdict.CRASHED


@dataclass(frozen=True, slots=True)
class Failure:
    """``first_wrong`` indexes the case where the output went astray, as far as it shows."""

    fault: Fault
    cases: Cases
    detail: Message
    first_wrong: int = 0
    output: str = ""
    errors: str = ""
    bad_access: bool = False


class Program:
    """Runs a command on inputs, and keeps what the runs show about it."""

    def __init__(self, command: Sequence[str], format: Format, time_limit: float | None) -> None:
        self.command, self.format = command, format
        self.pace = Pace(format, time_limit)
        self.runs = self.cases = self.longest_solved = 0
        self.answers: dict[Board, int] = {}  # From runs of one case, which nothing else disturbs.

    def attempt(self, cases: Cases) -> Failure | None:
        limit = self.pace.limit(cases)
        text = self.format.write(cases).encode()
        try:
            outcome = processes.run(
                self.command, text, time_limit=limit, output_limit=_OUTPUT_LIMIT
            )
        except OSError as error:
            return Failure(Fault.NOT_STARTED, cases, _why_not_started(self.command[0], error))
        self.runs += 1
        output = outcome.stdout.decode(errors="replace")
        difference = first_difference(self.format.answers(cases), output)
        problem = _problem(outcome, limit)
        if not problem and len(cases) == 1 and (answers := answers_in(output, 1)):
            self.answers[cases[0]] = answers[0]
        if not problem and difference:
            problem = Fault.WRONG_OUTPUT, difference.message
        if not problem:
            self.cases += len(cases)
            self.longest_solved = max(self.longest_solved, *map(len, cases))
            self.pace.record(cases, outcome.seconds)
            return None
        return Failure(
            problem[0],
            cases,
            problem[1],
            difference.case if difference else 0,
            output,
            outcome.stderr.decode(errors="replace"),
            _signal_name(outcome.status) in ("SIGSEGV", "SIGBUS")
            or outcome.status in _WINDOWS_BAD_ACCESS,
        )


def _problem(outcome: Outcome, limit: float) -> tuple[Fault, Message] | None:
    if outcome.ending is Ending.TIMED_OUT:
        return Fault.TIMED_OUT, Message("judge.run.timed_out", seconds=f"{limit:.3g}")
    if outcome.ending is Ending.FLOODED:
        return Fault.FLOODED, Message("judge.run.flooded")
    if outcome.ending is Ending.OUT_OF_MEMORY:
        return Fault.OUT_OF_MEMORY, Message("judge.run.out_of_memory")
    if name := _signal_name(outcome.status):
        return Fault.CRASHED, Message("judge.run.signal", name=name)
    if outcome.status:
        return Fault.CRASHED, Message("judge.run.status", status=outcome.status)
    return None


def _signal_name(status: int) -> str | None:
    """A shell that wraps the program reports its signal as 128 plus the number."""
    try:
        return signal.Signals(-status if status < 0 else status - 128).name
    except ValueError:
        return None


def _why_not_started(name: str, error: OSError) -> Message:
    is_source = Path(name).is_file() and not os.access(name, os.X_OK)
    if isinstance(error, FileNotFoundError) and not is_source:
        return Message("judge.run.not_found", name=name)
    return Message("judge.run.not_runnable", name=name)
