"""The endpoints that run a student's code. The page calls them only in its disposable worker."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.api.endpoints import Params, endpoint, share
from pylib.errors import InputError
from pylib.exercises import grading, registry, shapes
from pylib.grading.python.module import StudentModule, run_script
from pylib.grading.python.terminal import KEPT_CHARACTERS
from pylib.grading.report import Accident, Report, StageState, Verdict
from pylib.grading.runner import Crash, Mistake
from pylib.messages import LANGUAGES, Message

# The page ends a worker after ten silent seconds. A loop that is stopped before that, from inside,
# keeps its line and what it printed.
_SECONDS = 8

share(VERDICTS=tuple(Verdict), STAGE_STATES=tuple(StageState))


@dataclass(frozen=True, slots=True)
class Printout:
    """What a run of the code printed, and what ended it early, if anything did.

    ``input`` is what a whole program was given to read.
    """

    output: str
    truncated: bool
    accident: Accident | None
    input: str = ""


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
    code = params.text("code")
    exercise = registry.find(params.text("slug")) if "slug" in params else None
    if exercise:
        grading.refuse_if_unfit(exercise, code)
    if exercise and exercise.takes_programs and shapes.is_program(code, exercise.function):
        from pylib.exercises.row_game import SolverExercise, programs

        assert isinstance(exercise, SolverExercise)
        given, done = programs.run(exercise, code, _SECONDS)
        printed = done.output + ("" if done.accident else done.errors)
        return Printout(
            printed[:KEPT_CHARACTERS], len(printed) > KEPT_CHARACTERS, done.accident, given
        )
    screen, accident = run_script(code, _SECONDS)
    return Printout(screen.text, screen.truncated, accident)


@endpoint
def check(params: Params) -> Report:
    exercise = registry.find(params.text("slug"))
    return grading.grade(
        exercise, params.text("code"), params.choice("lang", "en", LANGUAGES), seconds=_SECONDS
    )


@endpoint
def move(params: Params) -> str | NoMove:
    """The notation of the move that the student's player chooses, under the link's rules."""
    from pylib.api.board.setup import read_rules
    from pylib.exercises.catalog.player import PLAYING_STEPS, choose

    numbers = params.data("numbers")
    if not numbers:
        raise InputError("grader.error.no_numbers")
    try:
        with StudentModule(params.text("code"), PLAYING_STEPS) as program:
            return choose(program, numbers, read_rules(params)).notation
    except Mistake as mistake:
        return NoMove(mistake.message)
    except Crash as crash:
        return NoMove(crash.accident.message, crash.accident.error)
