"""What a check finds, in the one shape that the page and the command both show."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Any

from pylib.exercises.accidents import Accident
from pylib.messages import Message
from pylib.verdicts import Verdict


class StageState(Enum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


class Mistake(Exception):
    """Raised by a test when the student's code ran, but didn't do what was asked.

    ``call`` is the call that went wrong, where a case makes several.
    """

    def __init__(
        self,
        message: Message,
        *,
        expected: str | None = None,
        actual: str | None = None,
        verdict: Verdict = Verdict.WRONG_ANSWER,
        cause: Message | None = None,
        call: str | None = None,
    ) -> None:
        super().__init__(message.key)
        self.message = message
        self.expected = expected
        self.actual = actual
        self.verdict = verdict
        self.cause = cause
        self.call = call
        self.answer: object = None


@dataclass(frozen=True, slots=True)
class Link:
    """A screen that shows a failing input."""

    route: str
    params: dict[str, str]
    label: Message


@dataclass(frozen=True, slots=True)
class Failure:
    input: Any
    call: str
    expected: str | None = None
    actual: str | None = None
    cause: Message | None = None
    link: Link | None = None


@dataclass(frozen=True, slots=True)
class StageResult:
    name: Message
    state: StageState
    cases: int


@dataclass(frozen=True, slots=True)
class Report:
    verdict: Verdict
    score: float
    message: Message
    stages: tuple[StageResult, ...] = ()
    notes: tuple[Message, ...] = ()
    failure: Failure | None = None
    accident: Accident | None = None
    output: str = ""
    truncated: bool = False
