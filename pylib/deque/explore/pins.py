"""References and iterators that a student pins on an element, followed through a script."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pylib.deque.explore.invalidation import Holder, Invalidation, index_after
from pylib.deque.scripts.interpreter import OperationOutcome
from pylib.errors import InputError
from pylib.text import excerpt

MAX_PINS = 4

_PIN = re.compile(r"(reference|iterator)-([0-9]{1,6})-([0-9]{1,6})")


class Pin(NamedTuple):
    """A holder of the element that is at ``at`` once ``step`` operations are done."""

    holder: Holder
    at: int
    step: int

    def __str__(self) -> str:
        return f"{self.holder}-{self.at}-{self.step}"


class PinHistory(NamedTuple):
    """A pinned element, and what becomes of it."""

    elements: list[int]  # at each step from the pin's, until it is removed; a write changes it
    indices: list[int]  # its index at each of those steps
    lost_at: int | None  # the step that invalidates the pin

    @property
    def first(self) -> int | None:
        return self.elements[0] if self.elements else None


def parse_pins(text: str) -> list[Pin]:
    """Read a link's pins.

    >>> parse_pins("iterator-6-11")
    [Pin(holder='iterator', at=6, step=11)]
    """
    words = [] if text in ("", "none") else text.split(",", MAX_PINS)
    found = [match for word in words if (match := _PIN.fullmatch(word))]
    if len(found) < len(words) or len(found) > MAX_PINS:
        raise InputError("deque.error.pins", name="pins", word=excerpt(text), limit=MAX_PINS)
    pins = [
        Pin("reference" if match[1] == "reference" else "iterator", int(match[2]), int(match[3]))
        for match in found
    ]
    return list(dict.fromkeys(pins))


def follow(
    pin: Pin,
    element: int,
    outcomes: Sequence[OperationOutcome],
    rules: Callable[[OperationOutcome], Invalidation],
) -> PinHistory:
    elements, indices, lost_at = [element], [pin.at], None
    for step in range(pin.step + 1, len(outcomes)):
        if lost_at is None and indices[-1] in rules(outcomes[step]).lost(pin.holder):
            lost_at = step
        index = index_after(outcomes[step], indices[-1])
        if index is None:
            break
        is_written = outcomes[step].operation.name == "set" and outcomes[step].at == index
        elements.append(step if is_written else elements[-1])
        indices.append(index)
    return PinHistory(elements, indices, lost_at)
