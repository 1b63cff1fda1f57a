"""The endpoints that run a student's code. The page calls them only in its disposable worker."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.api.endpoints import Params, endpoint, share
from pylib.errors import InputError
from pylib.exercises import grading, registry
from pylib.grading.python.module import StudentModule, run_script
from pylib.grading.report import Accident, Report, StageState, Verdict
from pylib.grading.runner import Crash, Mistake
from pylib.messages import LANGUAGES, Message

# The page ends a worker after ten silent seconds. A loop that is stopped before that, from inside,
# keeps its line and what it printed.
_SECONDS = 8

share(VERDICTS=tuple(Verdict), STAGE_STATES=tuple(StageState))


@dataclass(frozen=True, slots=True)
class Printout:
    """What a run of the code printed, and what ended it early, if anything did."""

    output: str
    truncated: bool
    accident: Accident | None


@dataclass(frozen=True, slots=True)
class NoMove:
    """Why the student's player gave no move. ``error`` is what Python itself said."""

    message: Message
    error: str | None = None


@endpoint
def prepare(params: Params) -> None:
    """Do an exercise's imports while the student is still typing."""
    registry.find(params.text("slug"))


@endpoint
def run(params: Params) -> Printout:
    screen, accident = run_script(params.text("code"), _SECONDS)
    return Printout(screen.text, screen.truncated, accident)


@endpoint
def check(params: Params) -> Report:
    exercise = registry.find(params.text("slug"))
    return grading.grade(
        exercise, params.text("code"), params.choice("lang", "en", LANGUAGES), seconds=_SECONDS
    )


@endpoint
def move(params: Params) -> str | NoMove:
    """The letter of the move that the student's player chooses."""
    from pylib.exercises.catalog.player import PLAYING_STEPS, choose

    numbers = params.data("numbers")
    if not numbers:
        raise InputError("grader.error.no_numbers")
    try:
        with StudentModule(params.text("code"), PLAYING_STEPS) as program:
            return choose(program, numbers).letter
    except Mistake as mistake:
        return NoMove(mistake.message)
    except Crash as crash:
        return NoMove(crash.accident.message, crash.accident.error)
