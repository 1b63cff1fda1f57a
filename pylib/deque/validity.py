"""Which references and iterators the C++ standard keeps valid, whatever a library happens to do.

The rules are those of [deque.modifiers] and [vector.modifiers].
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from pylib.deque.machine import ADDS, CONSTRUCT, Outcome
from pylib.messages import Message

Holder = Literal["reference", "iterator"]

_NONE = range(0)


class Effect(NamedTuple):
    """The indices, before an operation, of the elements whose holders it invalidates."""

    rule: str
    references: range
    iterators: range

    def lost(self, holder: Holder) -> range:
        return self.references if holder == "reference" else self.iterators

    @property
    def reason(self) -> Message:
        return Message(f"deque.rule.{self.rule}")


def on_deque(outcome: Outcome) -> Effect:
    if common := _on_either(outcome):
        return common
    at, size = outcome.at, outcome.size_before
    every, erased = range(size), range(at, at + 1)
    if outcome.operation.name in ADDS:
        if at in (0, size):
            return Effect("add_at_end", _NONE, every)
        return Effect("add_in_middle", every, every)
    if at in (0, size - 1):
        return Effect("remove_at_end", erased, erased)
    return Effect("remove_in_middle", every, every)


def on_vector(outcome: Outcome) -> Effect:
    if common := _on_either(outcome):
        return common
    every, onwards = range(outcome.size_before), range(outcome.at, outcome.size_before)
    if outcome.calls:
        return Effect("reallocation", every, every)
    if outcome.operation.name in ADDS:
        return Effect("vector_add" if onwards else "vector_append", onwards, onwards)
    return Effect("vector_remove", onwards, onwards)


def _on_either(outcome: Outcome) -> Effect | None:
    if outcome.refused or outcome.operation == CONSTRUCT:
        return Effect("unchanged", _NONE, _NONE)
    if outcome.operation.name == "clear":
        return Effect("clear", range(outcome.size_before), range(outcome.size_before))
    return None


def index_after(outcome: Outcome, index: int) -> int | None:
    """Where an operation leaves the element that was at ``index``, unless it removes it."""
    if outcome.refused:
        return index
    if outcome.operation.name in ADDS:
        return index + (index >= outcome.at)
    if outcome.operation.name == "clear" or index == outcome.at:
        return None
    return index - (index > outcome.at)


def summary(outcome: Outcome, lost: range) -> Literal["valid", "erased", "some", "invalid"]:
    """Whether none, only the erased element's, some or all of the holders are lost."""
    if not lost and outcome.operation.name != "clear":
        return "valid"
    if len(lost) == outcome.size_before:
        return "invalid"
    return "erased" if len(lost) == 1 and outcome.operation.name not in ADDS else "some"
