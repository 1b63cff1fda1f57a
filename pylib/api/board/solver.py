"""``#/board/solver``: a method's trace, one step of it, and what the methods cost.

With ``method=mine`` these run the student's ``code``, so the page calls them only in the sandbox.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from pylib.api.board.setup import read_rules
from pylib.api.endpoints import Params, endpoint, share
from pylib.api.jobs import Job, job
from pylib.board.boards.reading import read_board
from pylib.board.boards.seeded import random_board
from pylib.board.rules import MAX_PLAY_SIZE, Rules
from pylib.board.walkthrough.bottom_up import walk_through
from pylib.board.walkthrough.costs import cost
from pylib.board.walkthrough.descriptions import METHODS
from pylib.board.walkthrough.method import MethodWalkthrough
from pylib.board.walkthrough.views import Overview, StepView, Walkthrough
from pylib.errors import InputError
from pylib.questions import Question
from pylib.text import excerpt
from pylib.tracing.recorder import line_recorder
from pylib.tracing.tree import Folding

EXAMPLE = "4,-7,9,2,-3,8"
CHART_SIZES = (*range(1, 10), *range(10, 20, 2), *range(20, 51, 5))

_CHART_EFFORT = 4_000  # Keeps one size to a slice of work.
_STUDENT_STEPS = 100_000
_STUDENT_PATIENCE = 200_000  # Steps that are run after those, but not kept.
_STUDENT_BUDGET = 10**6  # The grader's count of loop passes, for loops that have no line.

share(SOLVER_METHODS=list(METHODS), MOST_TRACED_NUMBERS=MAX_PLAY_SIZE)


@endpoint
def run(params: Params) -> Overview:
    return _walkthrough(params).overview


@endpoint
def view(params: Params) -> StepView:
    """A step past the end is the last one, since a link may outlive an edit of its board."""
    walkthrough = _walkthrough(params)
    step = min(params.integer("step", 0, 0, 10**9), walkthrough.overview.steps - 1)
    folding = Folding(_ids(params, "open"), _ids(params, "shut"), params.flag("unfold"))
    return walkthrough.view(step, folding)


@endpoint
def questions(params: Params) -> list[Question]:
    method = params.choice("method", "negamax", METHODS)
    walkthrough = _method_walkthrough(method, _numbers(params), read_rules(params))
    return walkthrough.questions(params.seed(1))


@endpoint
def new_board(params: Params) -> tuple[int, ...]:
    return random_board(params.seed(1), params.integer("size", 6, 1, MAX_PLAY_SIZE))


@dataclass(frozen=True, slots=True)
class MethodCosts:
    """What each method costs on a board of one size. Calls are floats, as they outgrow a double."""

    size: int
    is_exact: bool
    calls: dict[str, float]
    stored: dict[str, int]


@job
def costs(params: Params) -> Job[list[MethodCosts]]:
    """The points of the charts. Boards begin as the given one does, and go on at random."""
    numbers, rules = _numbers(params), read_rules(params)
    points = []
    for size in CHART_SIZES:
        yield None
        board = (numbers + random_board(1, size))[:size]
        found = {name: cost(name, board, rules, _CHART_EFFORT) for name in METHODS}
        calls = {name: float(one.calls) for name, one in found.items()}
        stored = {name: one.stored for name, one in found.items()}
        points.append(MethodCosts(size, all(one.exact for one in found.values()), calls, stored))
    return points


def _walkthrough(params: Params) -> Walkthrough:
    method = params.choice("method", "negamax", [*METHODS, "mine"])
    if method == "mine":
        return _student_walkthrough(params.text("code"), _numbers(params), read_rules(params))
    return _method_walkthrough(method, _numbers(params), read_rules(params))


def _numbers(params: Params) -> tuple[int, ...]:
    return read_board(params.text("numbers", EXAMPLE))


def _ids(params: Params, name: str) -> frozenset[int]:
    text = params.text(name)
    parts = text.split(",") if text else []
    if not all(part.isascii() and part.isdigit() and len(part) < 10 for part in parts):
        raise InputError("solver.error.calls", name=name, value=excerpt(text))
    return frozenset(map(int, parts))


@lru_cache(maxsize=2)
def _method_walkthrough(method: str, numbers: tuple[int, ...], rules: Rules) -> MethodWalkthrough:
    return walk_through(method, numbers, rules)


@lru_cache(maxsize=1)
def _student_walkthrough(code: str, numbers: tuple[int, ...], rules: Rules) -> Walkthrough:
    # Imported here because only the sandbox needs the grader, and each import is start-up time.
    from pylib.board.walkthrough.student import StudentWalkthrough
    from pylib.grading.python.counting import FILENAME
    from pylib.grading.python.module import StudentModule
    from pylib.grading.runner import Crash, Mistake

    recording = line_recorder(FILENAME, _STUDENT_STEPS, _STUDENT_PATIENCE)
    outcome: object = None
    try:
        with StudentModule(code, _STUDENT_BUDGET) as program, recording:
            outcome = program.call("solve", list(numbers))
    except (Crash, Mistake) as error:
        message = error.accident.message if isinstance(error, Crash) else error.message
        if not recording.trace.steps:
            raise InputError(message.key, **message.values) from None
        outcome = message
    if not recording.trace.steps:
        raise InputError("solver.error.nothing_ran")
    return StudentWalkthrough(program.source, recording.trace, numbers, rules, outcome)
