"""The endpoints that run a student's code. The page calls them only in its disposable worker."""

from __future__ import annotations

from pylib.api.endpoints import Params, endpoint
from pylib.errors import InputError
from pylib.exercises import grading, registry
from pylib.exercises.accidents import Crash
from pylib.exercises.program import Program, run_script
from pylib.exercises.reports import Mistake, Report
from pylib.messages import LANGUAGES


@endpoint
def prepare(params: Params) -> None:
    """Do an exercise's imports while the student is still typing."""
    registry.find(params.text("slug"))


@endpoint
def run(params: Params) -> dict[str, object]:
    screen, accident = run_script(params.text("code"))
    return {"output": screen.text, "truncated": screen.truncated, "accident": accident}


@endpoint
def check(params: Params) -> Report:
    exercise = registry.find(params.text("slug"))
    return grading.grade(exercise, params.text("code"), params.choice("lang", "en", LANGUAGES))


@endpoint
def move(params: Params) -> dict[str, object]:
    """The move of the student's player, or the message that says why there is none."""
    from pylib.exercises.catalog.player import PLAYING_STEPS, choose

    numbers = params.data("numbers")
    if not numbers:
        raise InputError("grader.error.no_numbers")
    answer: dict[str, object] = {"move": None, "message": None, "accident": None}
    program = Program(params.text("code"), PLAYING_STEPS)
    try:
        with program:
            answer["move"] = choose(program, numbers)
    except Mistake as mistake:
        answer["message"] = mistake.message
    except Crash as crash:
        answer.update(message=crash.accident.message, accident=crash.accident)
    return {**answer, "output": program.output}
