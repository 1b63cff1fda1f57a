"""Sentences that say what an operation did and why, and how an element is found."""

from __future__ import annotations

from pylib.deque.chunks import Chunks, locate
from pylib.deque.scripts.interpreter import CONSTRUCT, OperationOutcome
from pylib.deque.scripts.operations import ADDS, Operation
from pylib.deque.store import Change
from pylib.messages import Message

_VECTORS_OWN = ("reserve", "shrink_to_fit")


def of_deque(outcome: OperationOutcome) -> list[Message]:
    if common := _of_either(outcome):
        return common + _of_memory(outcome)
    name, operation = outcome.operation.name, str(outcome.operation)
    if name in _VECTORS_OWN:
        return [Message("deque.did.vectors_own", operation=operation)]
    if outcome.moved:
        staying = min(outcome.size_before, outcome.size)
        other = staying - outcome.moved
        key = f"deque.did.shift_{outcome.end}"
        sentences = [Message(key, operation=operation, count=outcome.moved, other=other)]
        if outcome.moved > other:
            sentences.append(Message("deque.did.farther_side", size=staying, half=staying // 2))
    else:
        sentences = [Message("deque.did.no_moves", operation=operation)]
    if name in ADDS and not outcome.moved and len(outcome.changes) == 1:
        sentences.append(Message("deque.did.had_room"))
    return sentences + _of_memory(outcome)


def of_vector(outcome: OperationOutcome) -> list[Message]:
    if common := _of_either(outcome):
        return common
    operation = str(outcome.operation)
    if grown := outcome.find("new_buffer"):
        if not grown.source:
            key = "deque.did.first_buffer" if grown.target == 1 else "deque.did.first_slots"
        else:
            key = "deque.did.doubled" if outcome.operation.name in ADDS else "deque.did.resized"
        return [Message(key, operation=operation, count=outcome.moved, slots=grown.target)]
    key = "deque.did.vector_shift" if outcome.moved else "deque.did.no_moves"
    return [Message(key, operation=operation, count=outcome.moved)]


def of_part(operation: Operation) -> list[Message]:
    """Says so if an operation is one of several that stand for a single call."""
    if not (part := operation.part):
        return []
    if part.call == "write":
        return [Message("deque.part.write", number=part.number, total=part.of)]
    has_no_name = part.call in ("construct", "assignment", "move")
    call = Message(f"deque.part.{part.call}") if has_no_name else f"{part.call}()"
    key = "deque.part.only" if part.of == 1 else "deque.part.of"
    return [Message(key, call=call, number=part.number, total=part.of)]


def of_value(outcome: OperationOutcome, held: object) -> list[Message]:
    """Says so if the element that was added isn't the value that was written."""
    written = outcome.operation.value
    if outcome.refused or not isinstance(written, int) or written == held:
        return []
    return [Message("deque.did.wrapped", written=written, held=held)]


def _of_either(outcome: OperationOutcome) -> list[Message]:
    operation = str(outcome.operation)
    if outcome.operation == CONSTRUCT:
        held = outcome.counters.bytes_held
        return [Message("deque.did.construct" if held else "deque.did.construct_free", bytes=held)]
    if outcome.refused:
        key = "deque.did.skipped" if outcome.skipped else "deque.did.refused"
        return [Message(key, operation=operation)]
    if outcome.operation.name == "clear":
        held = outcome.counters.bytes_held
        return [Message("deque.did.clear", count=outcome.size_before, bytes=held)]
    if outcome.operation.name == "set":
        return [Message("deque.did.set", operation=operation)]
    return []


def _of_memory(outcome: OperationOutcome) -> list[Message]:
    if outcome.operation.name == "clear":
        return []
    about_memory = (c for c in outcome.changes if c.action not in ("move", "write", "remove"))
    return [of_change(change, outcome) for change in about_memory]


def of_change(change: Change, outcome: OperationOutcome, value: object = None) -> Message:
    """One change. ``value`` is that of the element that it writes or moves."""
    action: str = change.action
    if action == "new_chunk" and outcome.reused:
        action = "pooled_chunk"
    elif action == "new_map" and not change.source:
        action = "first_map"
    elif action == "new_buffer" and outcome.operation.name in _VECTORS_OWN:
        action = "other_buffer"
    elif action == "new_buffer" and not change.source:
        action = "first_buffer" if change.target == 1 else "other_buffer"
    elif action == "move":
        action = "move_back" if change.target > change.source else "move_front"
    return Message(
        f"deque.change.{action}",
        source=change.source,
        target=change.target,
        count=change.amount,
        value=value,
    )


def arithmetic(store: Chunks, index: int) -> list[Message]:
    """The chunk and slot of ``d[index]``, its map slot, and whether ``&d[0] + index`` finds it.

    If there is no such element, one sentence says so.
    """
    if index >= store.size:
        key = "deque.find.beyond" if store.size else "deque.find.empty"
        return [Message(key, index=index, last=store.size - 1)]
    chunk, slot = locate(store.front_slot, index, store.chunk_size)
    first = store.start // store.chunk_size % len(store.map)
    found = Message(
        "deque.find.element",
        index=index,
        front=store.front_slot,
        offset=store.front_slot + index,
        size=store.chunk_size,
        chunk=chunk,
        slot=slot,
    )
    key = "deque.find.map" if first + chunk < len(store.map) else "deque.find.map_wraps"
    map_slot = (first + chunk) % len(store.map)
    pointer = Message(key, first=first, chunk=chunk, slot=map_slot, slots=len(store.map))
    key = "deque.find.other_chunk" if chunk else "deque.find.same_chunk"
    return [found, pointer, Message(key, index=index)]


def joined(sentences: list[Message]) -> Message:
    first, *rest = sentences
    return Message("deque.joined", first=first, rest=joined(rest)) if rest else first
