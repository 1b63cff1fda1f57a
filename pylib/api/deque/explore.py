"""``#/deque``: one moment of a script, on a deque and on a vector."""

from __future__ import annotations

from bisect import bisect_right
from functools import lru_cache
from typing import Any

from pylib.api.deque.settings import describe, read_setup
from pylib.api.endpoints import Params, endpoint
from pylib.deque import editing, quiz
from pylib.deque.examples import EXAMPLES, OPENING
from pylib.deque.machine import ADDS, Setup
from pylib.deque.pins import MAX_PINS, parse_pins
from pylib.deque.scene import Scene
from pylib.deque.script import ARGUMENTS, HIGHEST_VALUE, LOWEST_VALUE, Operation, Script, parse
from pylib.deque.timeline import MAX_OPERATIONS, SIDES, Timeline
from pylib.errors import InputError
from pylib.questions import Question
from pylib.text import normalise

MAX_SCRIPT_LENGTH = 500_000

_LINK = (
    *("script", "layout", "size", "chunk", "fill", "allocator", "budget"),
    *("step", "by", "at", "pins", "seed", "predict", "cells"),
)
_LISTED_LINES = 30
_LONGEST_LISTED = 120
_ANY = 10**12


class _Link:
    """A link's parameters, over its example's, and the moment that they point to."""

    def __init__(self, request: Params) -> None:
        self.example = request.choice("example", "", EXAMPLES) if "example" in request else None
        self.params = params = _with_defaults(request, self.example)
        self.text = params.text("script")
        if len(self.text) > MAX_SCRIPT_LENGTH:
            raise InputError("deque.error.too_large", limit=MAX_SCRIPT_LENGTH)
        self.script = _parsed(self.text)
        setup = read_setup(params, layout="classroom")
        size = self.script.element_size or setup.element_size
        self.timeline = timeline = _timeline(setup._replace(element_size=size))
        timeline.load(self.script.operations)

        self.by_move = params.choice("by", "operation", ("operation", "move")) == "move"
        self.last = timeline.moments[-1] if self.by_move else timeline.last_step
        self.position = min(self.last, params.integer("step", self.last, 0, _ANY))
        if self.by_move and "step" in params and "step" not in request:
            self.position = timeline.moments[min(self.position, timeline.last_step)]
        self.step, self.change = (
            timeline.step_of(self.position) if self.by_move else (self.position, None)
        )
        self.at = None if params.text("at") in ("", "none") else params.integer("at", 0, 0, _ANY)
        self.size = timeline.outcomes["deque"][self.step].size

    def target(self, name: str) -> int:
        """Where the button for an operation works: at the index pointed at, or in the middle."""
        last = self.size if name == "insert" else max(0, self.size - 1)
        return self.size // 2 if self.at is None else min(self.at, last)


@endpoint
def add(request: Params) -> dict[str, Any]:
    """The link after a button has run ``operation`` on the moment shown; empty if it can't."""
    link = _Link(request)
    name = request.choice("operation", "", ARGUMENTS)
    if not link.size and name not in ADDS:
        return {}
    value = request.integer("value", _next_value(link.text), LOWEST_VALUE, HIGHEST_VALUE)
    wanted = ARGUMENTS[name]
    operation = Operation(
        name, value if "V" in wanted else None, link.target(name) if "I" in wanted else None
    )
    if "script" in request:
        text = editing.add(link.text, link.script, link.step, operation)
    else:  # The rest of a ready-made script would only get in the way.
        text = "\n".join(editing.write([*link.script.operations[: link.step], operation]))
    pins = [
        pin._replace(step=pin.step + (pin.step > link.step))
        for pin in parse_pins(link.params.text("pins"))
    ]
    return {
        "script": text,
        "step": (link.timeline.moments[link.step] if link.by_move else link.step) + 1,
        "at": link.at,
        "pins": ",".join(map(str, pins)) or None,
    }


@endpoint
def point(request: Params) -> dict[str, Any]:
    """The link after ``index`` is typed. One past the end shows what reading there does."""
    is_empty = not request.text("index").strip()
    return {"at": "none" if is_empty else request.integer("index", 0, 0, MAX_OPERATIONS)}


@endpoint
def view(request: Params) -> dict[str, Any]:
    link = _Link(request)
    params, timeline, step = link.params, link.timeline, link.step
    pins = parse_pins(params.text("pins"))
    scene = Scene(timeline, step, link.change, link.at, pins, params.integer("cells", 22, 8, 64))
    fault = timeline.fault or link.script.fault
    return {
        "example": link.example,
        "examples": [{"slug": slug, "group": each.group} for slug, each in EXAMPLES.items()],
        "setup": describe(timeline.setup),
        "sizeFromScript": link.script.element_size is not None,
        "script": link.text,
        "listing": _listing(link.text, timeline, step),
        "fault": fault and {"message": fault.message, "line": fault.message.values["line"]},
        "byMove": link.by_move,
        "position": link.position,
        "last": link.last,
        "step": step,
        "moment": link.position if link.by_move else timeline.moments[step],
        "midway": link.change is not None,
        "size": link.size,
        "targets": {name: link.target(name) for name in ("insert", "erase")},
        "nextValue": _next_value(link.text),
        "at": link.at,
        "arithmetic": scene.arithmetic(),
        "pins": scene.pins(),
        "maxPins": MAX_PINS,
        **{side: scene.side(side) for side in SIDES},
        "questions": _questions(timeline, params, link.example, link.by_move),
    }


def _with_defaults(request: Params, example: str | None) -> Params:
    """The link's parameters, over those of its example or of the opening script."""
    defaults = EXAMPLES[example].link if example else OPENING
    if "script" in request:
        # A step, an index and pins belong to the script that they came with.
        defaults = {key: defaults[key] for key in defaults.keys() - {"step", "at", "pins"}}
    return Params({**defaults, **{name: request.data(name) for name in _LINK if name in request}})


@lru_cache(maxsize=2)
def _parsed(text: str) -> Script:
    return parse(text, MAX_OPERATIONS)


@lru_cache(maxsize=2)
def _timeline(setup: Setup) -> Timeline:
    return Timeline(setup)


@lru_cache(maxsize=2)
def _next_value(text: str) -> int:
    """A value that the script hasn't used, so that a new element is easy to spot."""
    used = {operation.value for operation in _parsed(text).operations}
    first = next((each.value for each in _parsed(text).operations if each.value), 1)
    first = first if 0 < first < 1000 else 1
    return next(value for value in range(first, first + len(used) + 1) if value not in used)


def _listing(text: str, timeline: Timeline, step: int) -> list[dict[str, Any]]:
    """The lines around the one that is running, each with the step that finishes it."""
    operations = timeline.operations[: timeline.last_step]
    current = operations[step - 1].line if step else 0
    first = max(0, current - _LISTED_LINES)
    lines = normalise(text).split("\n")[first : current + _LISTED_LINES]
    listing = []
    for number, line in enumerate(lines, start=first + 1):
        done = bisect_right(operations, number, key=lambda operation: operation.line)
        runs = done > 0 and operations[done - 1].line == number
        if line.strip():
            listing.append(
                {
                    "number": number,
                    "text": line[:_LONGEST_LISTED],
                    "current": number == current,
                    "step": done if runs else None,
                    "moment": timeline.moments[done],
                }
            )
    return listing


def _questions(
    timeline: Timeline, params: Params, example: str | None, by_move: bool
) -> list[Question]:
    if not params.flag("predict"):
        return []
    text = params.text("script")
    guided = example if example and text == EXAMPLES[example].link["script"] else None
    questions = _asked(timeline, text, guided, params.seed(1))
    if not by_move:
        return questions
    return [
        Question(timeline.moments[q.step - 1] + 1, q.prompt, q.answers, q.explanation, q.choices)
        for q in questions
    ]


@lru_cache(maxsize=2)
def _asked(timeline: Timeline, text: str, example: str | None, seed: int) -> list[Question]:
    """``text`` is what the timeline holds now. It is here as part of the cache's key."""
    if example:
        return quiz.set_questions(timeline, EXAMPLES[example].asks)
    return quiz.seeded_questions(timeline, seed)
