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
from pylib.board.settings import largest_in_play
from pylib.board.walkthrough.student.recording import Boards, watch_function, watch_program
from pylib.board.walkthrough.student.walkthrough import StudentWalkthrough
from pylib.board.walkthrough.views import Overview, StepView
from pylib.errors import InputError
from pylib.grading.sources import CodeLanguage, language_of

_MOST_BOARDS = 50


@endpoint
def run(params: Params) -> Overview:
    return _walkthrough(params).overview


@endpoint
def view(params: Params) -> StepView:
    walkthrough = _walkthrough(params)
    return walkthrough.view(*read_place(params, walkthrough.overview.steps - 1))


def _walkthrough(params: Params) -> StudentWalkthrough:
    """Without ``program``, the code is an exercise's, and plays the number game."""
    code, is_program = params.text("code"), params.flag("program")
    format = read_format(params) if is_program else FORMATS[DEFAULT_FORMAT]
    if "input" not in params:
        return _kept(code, is_program, (read_numbers(params, format.rules),), format)
    boards, largest = read_cases(params.text("input"), format), largest_in_play(format.rules)
    if len(boards) > _MOST_BOARDS or max(map(len, boards)) > largest:
        raise InputError("solver.mine.too_large", numbers=largest, boards=_MOST_BOARDS)
    return _kept(code, is_program, tuple(boards), format)


@lru_cache(maxsize=1)
def _kept(code: str, is_program: bool, boards: Boards, format: Format) -> StudentWalkthrough:
    is_function = not is_program and language_of(code) is CodeLanguage.PYTHON
    return (watch_function if is_function else watch_program)(code, boards, format)
