"""``#/deque``: one moment of a script, on a deque and on a vector."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count

from pylib.api.deque.link import DequeLink, parsed
from pylib.api.endpoints import Params, endpoint, share
from pylib.deque.explore import editing, quiz
from pylib.deque.explore.examples import EXAMPLES
from pylib.deque.explore.invalidation import HOLDERS
from pylib.deque.explore.picture import DequePicture, VectorPicture
from pylib.deque.explore.pins import MAX_PINS
from pylib.deque.explore.scene import PinView, Scene, SideView
from pylib.deque.explore.timeline import MAX_OPERATIONS, SIDES, Timeline
from pylib.deque.scripts.interpreter import ADDS, MemorySetup
from pylib.deque.scripts.parsing import ARGUMENTS, HIGHEST_VALUE, LOWEST_VALUE, Operation, line_of
from pylib.messages import Message
from pylib.questions import Question
from pylib.text import normalise

_LISTED_LINES = 30
_LONGEST_LISTED = 120

share(
    DEQUE_ADDS=ADDS,
    DEQUE_EXAMPLE_GROUPS={slug: example.group for slug, example in EXAMPLES.items()},
    DEQUE_HOLDERS=HOLDERS,
    DEQUE_MAX_PINS=MAX_PINS,
    DEQUE_SIDES=SIDES,
)


@dataclass(frozen=True, slots=True)
class ScriptLine:
    number: int
    text: str
    current: bool
    position: int | None  # on the step bar, once its operations are done, if it has any


@dataclass(frozen=True, slots=True)
class DequeView:
    example: str | None
    example_group: str | None
    setup: MemorySetup
    size_from_script: bool
    script: str
    listing: list[ScriptLine]
    fault: Message | None
    fault_line: int | None
    by_move: bool  # whether the step bar counts single changes, and not operations
    position: int
    last: int
    step: int  # the position if operations are counted
    change: int  # the position if single changes are counted
    midway: bool
    size: int
    targets: dict[str, int]  # the index that each button with one would work on
    next_value: int
    at: int | None
    arithmetic: dict[int, list[Message]]
    pins: list[PinView]
    deque: SideView
    vector: SideView
    deque_picture: DequePicture
    vector_picture: VectorPicture
    questions: list[Question]


@dataclass(frozen=True, slots=True)
class EditedLink:
    script: str
    step: int
    at: int | None
    pins: str | None


@endpoint
def view(request: Params) -> DequeView:
    link = DequeLink(request)
    timeline = link.timeline
    scene = Scene(timeline, link.step, link.change, link.at, link.pins)
    deque_picture, vector_picture = scene.pictures(request.integer("cells", 22, 8, 64))
    fault = timeline.fault or link.script.fault
    return DequeView(
        example=link.example,
        example_group=EXAMPLES[link.example].group if link.example else None,
        setup=timeline.setup,
        size_from_script=link.script.element_size is not None,
        script=link.text,
        listing=_listing(link),
        fault=fault.message if fault else None,
        fault_line=line_of(fault) if fault else None,
        by_move=link.by_move,
        position=link.position,
        last=link.last,
        step=link.step,
        change=link.position if link.by_move else timeline.changes_by_step[link.step],
        midway=link.change is not None,
        size=link.size,
        targets={name: link.target(name) for name in ("insert", "erase")},
        next_value=_next_value(link.text),
        at=link.at,
        arithmetic=scene.arithmetic(deque_picture),
        pins=scene.pins(),
        deque=scene.side("deque"),
        vector=scene.side("vector"),
        deque_picture=deque_picture,
        vector_picture=vector_picture,
        questions=_questions(link, request.seed(1)) if request.flag("predict") else [],
    )


@endpoint
def add(request: Params) -> EditedLink | None:
    """The link after a button has run ``operation`` on the moment shown, if it can."""
    link = DequeLink(request)
    name = request.choice("operation", "", ARGUMENTS)
    if not link.size and name not in ADDS:
        return None
    value = request.integer("value", _next_value(link.text), LOWEST_VALUE, HIGHEST_VALUE)
    wanted = ARGUMENTS[name]
    operation = Operation(
        name, value if "V" in wanted else None, link.target(name) if "I" in wanted else None
    )
    if "script" in request:
        text = editing.add(link.text, link.script, link.step, operation)
    else:  # The rest of a ready-made script would only get in the way.
        text = "\n".join(editing.write([*link.script.operations[: link.step], operation]))
    pins = [pin._replace(step=pin.step + 1) if pin.step > link.step else pin for pin in link.pins]
    step = link.position_after(link.step) + 1
    return EditedLink(text, step, link.at, ",".join(map(str, pins)) or None)


@endpoint
def point(request: Params) -> int | None:
    """The ``index`` that was typed. One past the end shows what reading there does."""
    is_empty = not request.text("index").strip()
    return None if is_empty else request.integer("index", 0, 0, MAX_OPERATIONS)


@lru_cache(maxsize=2)
def _next_value(text: str) -> int:
    """A value that the script hasn't used, so that a new element is easy to spot."""
    values = [operation.value for operation in parsed(text).operations if operation.value]
    first = values[0] if values and 0 < values[0] < 1000 else 1
    used = set(values)
    return next(value for value in count(first) if value not in used)


def _listing(link: DequeLink) -> list[ScriptLine]:
    """The lines around the one that is running."""
    operations = link.timeline.operations[: link.timeline.last_step]
    current = operations[link.step - 1].line if link.step else 0
    first = max(0, current - _LISTED_LINES)
    lines = normalise(link.text).split("\n")[first : current + _LISTED_LINES]
    listing = []
    for number, line in enumerate(lines, start=first + 1):
        done = bisect_right(operations, number, key=lambda operation: operation.line)
        runs = done > 0 and operations[done - 1].line == number
        position = link.position_after(done) if runs else None
        if line.strip():
            listing.append(ScriptLine(number, line[:_LONGEST_LISTED], number == current, position))
    return listing


def _questions(link: DequeLink, seed: int) -> list[Question]:
    """Each is asked before the first change that its operation makes."""
    questions = _asked(link.timeline, link.text, link.example, seed)
    return [replace(each, step=link.position_after(each.step - 1) + 1) for each in questions]


@lru_cache(maxsize=2)
def _asked(timeline: Timeline, text: str, example: str | None, seed: int) -> list[Question]:
    """``text`` is the script that the timeline holds now."""
    if example and text == EXAMPLES[example].link["script"]:
        return quiz.guided_questions(timeline, EXAMPLES[example].asks)
    return quiz.seeded_questions(timeline, seed)
