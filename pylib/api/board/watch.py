"""``#/board/solver?method=mine``: a student's own ``code``, step by step.

These run that code, so the page never calls them in its own Python.
"""

from __future__ import annotations

from functools import lru_cache

from pylib.api.board.judge import read_format
from pylib.api.board.solver import read_numbers, read_place
from pylib.api.endpoints import Params, endpoint
from pylib.board.judging.formats import DEFAULT_FORMAT, FORMATS, Format
from pylib.board.judging.inputs import read_cases
from pylib.board.judging.mains import whole_program
from pylib.board.settings import largest_in_play
from pylib.board.walkthrough.student.recording import Boards, watch_function, watch_program
from pylib.board.walkthrough.student.walkthrough import StudentWalkthrough
from pylib.board.walkthrough.views import Overview, StepView
from pylib.errors import InputError
from pylib.exercises import registry
from pylib.exercises.exercise import Exercise
from pylib.exercises.row_game import SolverExercise
from pylib.exercises.row_game.programs import as_program
from pylib.exercises.shapes import is_program
from pylib.grading.python.pasting import as_typed
from pylib.grading.runner import Crash

_MOST_BOARDS = 50


@endpoint
def run(params: Params) -> Overview:
    return _walkthrough(params).overview


@endpoint
def view(params: Params) -> StepView:
    walkthrough = _walkthrough(params)
    return walkthrough.view(*read_place(params, walkthrough.overview.steps - 1))


def _walkthrough(params: Params) -> StudentWalkthrough:
    """The code answers an ``exercise`` or, with ``program``, a judge's problem."""
    code, slug = params.text("code"), params.text("exercise", "number-game")
    exercise = None if params.flag("program") else registry.find(slug)
    posed = exercise if isinstance(exercise, SolverExercise) else None
    format = posed.format if posed else FORMATS[DEFAULT_FORMAT] if exercise else read_format(params)
    if exercise or "input" not in params:
        return _kept(code, (read_numbers(params, format.rules),), format, exercise)
    boards, largest = read_cases(params.text("input"), format), largest_in_play(format.rules)
    if len(boards) > _MOST_BOARDS or max(map(len, boards)) > largest:
        raise InputError("solver.mine.too_large", numbers=largest, boards=_MOST_BOARDS)
    return _kept(code, tuple(boards), format, None)


@lru_cache(maxsize=1)
def _kept(
    code: str, boards: Boards, format: Format, exercise: Exercise | None
) -> StudentWalkthrough:
    try:
        if exercise is None:
            return watch_program(whole_program(code, format.layout), boards, format)
        if isinstance(exercise, SolverExercise) and is_program(code, exercise.function):
            return watch_program(as_program(exercise, code), boards, format)
    except Crash as crash:
        raise InputError(crash.accident.message.key, **crash.accident.message.values) from None
    return watch_function(as_typed(code), boards, format)
