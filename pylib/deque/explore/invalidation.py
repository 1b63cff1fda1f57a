"""Which references and iterators the C++ standard keeps valid, whatever a library happens to do.

The rules are those of [deque.modifiers] and [vector.modifiers].
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from pylib.deque.scripts.interpreter import CONSTRUCT, OperationOutcome
from pylib.deque.scripts.operations import ADDS, REMOVES
from pylib.messages import Message

Holder = Literal["reference", "iterator"]  # the two ways to hold on to an element
HOLDERS: tuple[Holder, ...] = ("reference", "iterator")
Validity = Literal["valid", "erased", "some", "invalid"]

_NONE = range(0)


class Invalidation(NamedTuple):
    """The indices, before an operation, of the elements whose holders it invalidates."""

    rule: str
    references: range
    iterators: range

    def lost(self, holder: Holder) -> range:
        return self.references if holder == "reference" else self.iterators

    @property
    def reason(self) -> Message:
        return Message(f"deque.rule.{self.rule}")


def on_deque(outcome: OperationOutcome) -> Invalidation:
    if common := _on_either(outcome):
        return common
    at, size = outcome.at, outcome.size_before
    every, erased = range(size), range(at, at + 1)
    if outcome.operation.name in ADDS:
        if at in (0, size):
            return Invalidation("add_at_end", _NONE, every)
        return Invalidation("add_in_middle", every, every)
    if at in (0, size - 1):
        return Invalidation("remove_at_end", erased, erased)
    return Invalidation("remove_in_middle", every, every)


def on_vector(outcome: OperationOutcome) -> Invalidation:
    if outcome.calls and outcome.operation.name not in ADDS:
        return Invalidation("reallocation", range(outcome.size), range(outcome.size))
    if common := _on_either(outcome):
        return common
    every, onwards = range(outcome.size_before), range(outcome.at, outcome.size_before)
    if outcome.calls:
        return Invalidation("reallocation", every, every)
    if outcome.operation.name in ADDS:
        return Invalidation("vector_add" if onwards else "vector_append", onwards, onwards)
    return Invalidation("vector_remove", onwards, onwards)


def _on_either(outcome: OperationOutcome) -> Invalidation | None:
    if outcome.refused or outcome.operation == CONSTRUCT:
        return Invalidation("unchanged", _NONE, _NONE)
    if outcome.operation.name == "clear":
        return Invalidation("clear", range(outcome.size_before), range(outcome.size_before))
    if outcome.operation.name not in ADDS + REMOVES:
        return Invalidation("in_place", _NONE, _NONE)
    return None


def index_after(outcome: OperationOutcome, index: int) -> int | None:
    """Where an operation leaves the element that was at ``index``, unless it removes it."""
    if outcome.refused or outcome.operation.name not in (*ADDS, *REMOVES, "clear"):
        return index
    if outcome.operation.name in ADDS:
        return index + 1 if index >= outcome.at else index
    if outcome.operation.name == "clear" or index == outcome.at:
        return None
    return index - 1 if index > outcome.at else index


def summary(outcome: OperationOutcome, lost: range) -> Validity:
    """Whether none, only the erased element's, some or all of the holders are lost."""
    if not lost and outcome.operation.name != "clear":
        return "valid"
    if len(lost) == outcome.size_before:
        return "invalid"
    return "erased" if len(lost) == 1 and outcome.operation.name not in ADDS else "some"
