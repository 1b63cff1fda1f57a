"""Each student's own numbers: inputs like the teacher's are drawn until one is proved to suit.

Only the student's name and the teacher's words decide which, so regrading finds the same one.
"""

from __future__ import annotations

import json
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from pylib.api.board import play, solver
from pylib.api.board.setup import read_rules
from pylib.api.cards.setups import read_setup
from pylib.api.deque.link import DequeLink
from pylib.api.endpoints import Params, share
from pylib.api.jobs import Job, job
from pylib.api.lessons.measures import NO_VALUE, find_measure, goals_met, is_met, measure
from pylib.cards.deck import read_hands, read_ranks
from pylib.chance import Chance
from pylib.errors import InputError
from pylib.languages import ENGLISH
from pylib.lessons.claims import read_properties
from pylib.lessons.lesson import LessonStep
from pylib.lessons.likenesses import board_like, hands_like, script_like
from pylib.lessons.routes import INPUTS, Route
from pylib.lessons.students import chance_for

T = TypeVar("T")
Changes = dict[str, str]

MAX_TRIES = 3000
_SEEDS = 999_999

share(INPUT_PARAMS=INPUTS)


@dataclass(frozen=True, slots=True)
class _Example:
    """A screen's input: the parameter that holds it, its value, and how to draw one like it."""

    name: str
    text: str
    draw: Callable[[Chance], str]


@job
def link(params: Params) -> Job[Changes]:
    """What to change in ``route``, a link with ``own``, for ``student``."""
    return (yield from input_for(Route(**params.data("route")), params.text("student")))


def input_for(route: Route, student: str) -> Job[Changes]:
    """The parameters that take the place of a link's example."""
    if route.path not in INPUTS:
        raise InputError("lessons.error.own_screen", place="own", options=", ".join(INPUTS))
    route = route.only_input()
    example, properties = _example(route), read_properties(route.params["own"], "own")
    for claim in properties:
        find_measure(claim, route.path)

    def attempt(chance: Chance) -> Changes | None:
        changes = {example.name: example.draw(chance)}
        if route.path == "/deque":  # Its questions are about elements that the seed picks.
            changes["seed"] = _seed(chance)
        drawn = route.changed(changes)
        return (
            changes if all(is_met(each, drawn) for each in properties) and _opens(drawn) else None
        )

    return (yield from _search(attempt, chance_for(student, example.text)))


def step_for(step: LessonStep, student: str) -> Job[LessonStep]:
    """The step with this student's input, and its answer, figures and choices worked out again."""
    example, other = _example(step.screen), _example(step.then)
    if (example.name, example.text) != (other.name, other.text):
        raise InputError("lessons.error.own_then")

    def attempt(chance: Chance) -> LessonStep | None:
        changes = {example.name: example.draw(chance)}
        screen, then = _pointing([step.screen.changed(changes), step.then.changed(changes)], chance)
        if not all(is_met(claim, then) for claim in step.own or []):
            return None
        drawn = _worked_out(replace(step, screen=screen, then=then))
        return drawn if drawn and _is_fair(drawn) and _opens(screen) else None

    return (yield from _search(attempt, chance_for(student, example.text)))


def stamp(step: LessonStep) -> str:
    """Changes if an edit gives the student other numbers or choices than they replied to."""
    asked = [step.screen.only_input().params, step.answer and step.answer.stated]
    return f"{crc32(json.dumps([*asked, *step.words_in(ENGLISH).choices]).encode()):08x}"


def _search(attempt: Callable[[Chance], T | None], chance: Chance) -> Job[T]:
    for _ in range(MAX_TRIES):
        yield None
        with suppress(*NO_VALUE):
            if found := attempt(chance):
                return found
    raise InputError("lessons.error.own_none", tries=MAX_TRIES)


def _example(route: Route) -> _Example:
    params = Params(route.params)
    if route.path == "/deque":
        shown = DequeLink(params)
        if shown.is_program:
            raise InputError("lessons.error.own_program")
        return _Example("script", shown.text, lambda chance: script_like(shown.text, chance))
    if route.path.startswith("/cards"):
        return _deal(params)
    numbers = (
        play.view(params).numbers
        if route.path == "/board"
        else solver.read_numbers(params, read_rules(params))
    )
    text = ",".join(map(str, numbers))
    return _Example("numbers", text, lambda chance: board_like(numbers, chance))


def _deal(params: Params) -> _Example:
    setup = read_setup(params)
    if "cards" in params:
        name, hands = "cards", [read_ranks(params.text("cards"))]
    elif "hands" in params:
        name, hands = "hands", [[c.rank for c in hand] for hand in read_hands(params.text("hands"))]
    else:
        return _Example("seed", str(setup.seed), _seed)
    ranks = setup.rules.ranks
    return _Example(name, str(hands), lambda chance: ",".join(hands_like(hands, ranks, chance)))


def _seed(chance: Chance) -> str:
    return str(chance.between(1, _SEEDS))


def _pointing(routes: list[Route], chance: Chance) -> list[Route]:
    """Where the teacher's deque points at an element, the student's points at any."""
    pointing = [r for r in routes if r.path == "/deque" and r.params.get("at", "").isdigit()]
    if not pointing:
        return routes
    at = str(chance.below(min(DequeLink(Params(route.params)).size for route in pointing)))
    return [route.changed({"at": at}) if route in pointing else route for route in routes]


def _opens(route: Route) -> bool:
    """A screen may refuse an input, such as a board on which the link's puzzle isn't one."""
    params = Params(route.params)
    if route.path == "/deque":
        return not DequeLink(params).timeline.fault
    if route.path == "/board":
        play.view(params)
    return True


def _worked_out(step: LessonStep) -> LessonStep | None:
    answer = step.answer and step.answer.restated(measure(step.answer, step.then))
    figures = {
        name: restated
        for name, claim in step.figures.items()
        if (restated := claim.restated(measure(claim, step.then)))
    }
    is_whole = len(figures) == len(step.figures) and bool(answer) == bool(step.answer)
    return replace(step, answer=answer, figures=figures) if is_whole else None


def _is_fair(step: LessonStep) -> bool:
    """The goals can be met and aren't yet; or one choice is right, and no two are alike."""
    if not step.answer:
        return all(goals_met(step, step.then)) and not all(goals_met(step, step.screen))
    written = step.wording[ENGLISH].choices
    return not written or all(
        step.answer.stated in words.choices and len(set(words.choices.values())) == len(written)
        for words in step.words.values()
    )
