"""What a lesson can measure on each screen.

Measures ask the screens' own endpoints, so a lesson reads a link just as the student's screen does.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from pylib.api.endpoints import Params
from pylib.api.lessons.measures import board, cards, deque
from pylib.errors import InputError
from pylib.lessons.claims import Claim, Value
from pylib.lessons.lesson import LessonStep
from pylib.lessons.routes import Route

Measure = Callable[[Params], Value]

MEASURES: dict[str, Mapping[str, Measure]] = {
    "/board": board.PLAY,
    "/board/solver": board.SOLVER,
    "/deque": deque.EXPLORE,
    "/deque/costs": deque.COSTS,
    "/cards": cards.WATCH,
    "/cards/fairness": cards.FAIRNESS,
}

NO_VALUE = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)
"""What a measure may raise on a screen that lacks what it is about."""


def measure(claim: Claim, route: Route) -> Value:
    """The true value of what ``claim`` is about."""
    return _take(find_measure(claim, route.path), claim, route)


def is_met(goal: Claim, route: Route) -> bool:
    """Input that the screen refuses meets no goal. The screen itself says what is wrong with it."""
    function = find_measure(goal, route.path)
    try:
        return goal.holds(_take(function, goal, route))
    except InputError:
        return False


def goals_met(step: LessonStep, route: Route) -> list[bool]:
    """Whether each of a step's goals is met on the screen that the student has reached."""
    return [route.path == step.then.path and is_met(goal, route) for goal in step.goals.values()]


def find_measure(claim: Claim, path: str) -> Measure:
    known = MEASURES.get(path, {})
    if claim.measure not in known:
        raise InputError(
            "lessons.error.no_measure",
            place=claim.place,
            name=claim.measure,
            path=path,
            names=", ".join(known) or "—",
        )
    return known[claim.measure]


def _take(function: Measure, claim: Claim, route: Route) -> Value:
    found = function(Params(route.changed(claim.changes).params))
    return ("yes" if found else "no") if isinstance(found, bool) else found
