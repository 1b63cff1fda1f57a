"""``#/board/solver?method=mine``: a student's own ``code``, step by step.

These run that code, so the page never calls them in its own Python.
"""

from __future__ import annotations

from functools import lru_cache

from pylib.api.board.solver import read_numbers, read_place
from pylib.api.endpoints import Params, endpoint
from pylib.board.judging.formats import DEFAULT_FORMAT, FORMATS
from pylib.board.rules import FULL
from pylib.board.walkthrough.student.recording import record_function
from pylib.board.walkthrough.student.walkthrough import StudentWalkthrough
from pylib.board.walkthrough.views import Overview, StepView


@endpoint
def run(params: Params) -> Overview:
    return _walkthrough(params).overview


@endpoint
def view(params: Params) -> StepView:
    walkthrough = _walkthrough(params)
    return walkthrough.view(*read_place(params, walkthrough.overview.steps - 1))


def _walkthrough(params: Params) -> StudentWalkthrough:
    return _kept(params.text("code"), read_numbers(params, FULL))


@lru_cache(maxsize=1)
def _kept(code: str, numbers: tuple[int, ...]) -> StudentWalkthrough:
    format = FORMATS[DEFAULT_FORMAT]
    return StudentWalkthrough(code, record_function(code, numbers, format), format)
