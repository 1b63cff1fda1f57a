"""Everything that the page says about one moment of a timeline."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pylib.deque import narration
from pylib.deque.chunks import Chunks
from pylib.deque.picture import Artist, DequePicture
from pylib.deque.pins import Pin
from pylib.deque.store import Change, Store
from pylib.deque.timeline import RULES, SIDES, Side, Timeline, count_changes
from pylib.deque.validity import summary
from pylib.messages import Message

_LOGGED_CALLS = 40


class Scene:
    """The end of ``step``, or the moment after ``change`` of its single changes.

    ``at`` is the index that is pointed at, and ``width`` about how many cells fit in a picture.
    """

    def __init__(
        self,
        timeline: Timeline,
        step: int,
        change: int | None,
        at: int | None,
        pins: Sequence[Pin],
        width: int,
    ) -> None:
        self._timeline = timeline
        self._step = step
        self._change = change
        self._at = at
        self._pins = pins
        self._width = width

    def side(self, side: Side) -> dict[str, Any]:
        timeline, outcome = self._timeline, self._timeline.outcomes[side][self._step]
        if self._change is not None and self._change <= count_changes(outcome):
            shown = self._show_midway(side, *timeline.store_midway(side, self._step, self._change))
        else:
            narrate = narration.of_deque if side == "deque" else narration.of_vector
            shown = self._show(side, timeline.store_at(side, self._step), outcome.changes)
            shown["sentence"] = narration.joined(narrate(outcome))
        effect = RULES[side](outcome)
        validity = {
            "reference": summary(outcome, effect.references),
            "iterator": summary(outcome, effect.iterators),
            "last": effect.references.start - 1,
            "reason": effect.reason,
        }
        # In the middle of an operation, its last calls are still to come.
        made = shown["counters"]["allocations"] + shown["counters"]["frees"]
        to_come = outcome.counters.allocations + outcome.counters.frees - made
        log = self._log(side)[to_come:]
        return {**shown, "refused": outcome.refused, "validity": validity, "log": log}

    def arithmetic(self) -> list[Message]:
        """What to say when the index pointed at has no element. Others' sums are in the picture."""
        size = self._timeline.outcomes["deque"][self._step].size
        if self._at is None or self._at < size or self._change is not None:
            return []
        return [narration.missing(self._at, size)]

    def pins(self) -> list[dict[str, Any]]:
        return [
            {
                "link": str(pin),
                "holder": pin.holder,
                "index": pin.at,
                "step": pin.step,
                **{side: self._verdict(pin, side) for side in SIDES},
            }
            for pin in self._pins
        ]

    def _show(self, side: Side, store: Store, changes: Sequence[Change]) -> dict[str, Any]:
        pinned = [self._pinned_index(pin, side) for pin in self._pins]
        indices = [index for index in (self._at, *pinned) if index is not None]
        picture = Artist(self._timeline.value, self._width, indices).draw(store, changes)
        sums = {}
        if isinstance(store, Chunks) and isinstance(picture, DequePicture) and not self._change:
            cells = (cell for chunk in picture.chunks for cell in chunk.cells if cell.element)
            sums = {cell.index: narration.arithmetic(store, cell.index or 0) for cell in cells}
        return {"picture": picture, "arithmetic": sums, "counters": store.counters._asdict()}

    def _show_midway(self, side: Side, store: Store, changes: list[Change]) -> dict[str, Any]:
        change, outcome = changes[-1], self._timeline.outcomes[side][self._step]
        value = None
        if change.action in ("move", "copy", "write"):
            value = self._timeline.value(store.get(change.target - store.start))
        sentence = Message(
            "deque.midway",
            operation=str(outcome.operation),
            change=narration.of_change(change, outcome, value),
        )
        return {**self._show(side, store, changes), "sentence": sentence}

    def _log(self, side: Side) -> list[dict[str, Any]]:
        """The latest calls to the allocator, newest first."""
        log: list[dict[str, Any]] = []
        outcomes = self._timeline.outcomes[side]
        for step in self._timeline.busy_steps(side, self._step):
            outcome = outcomes[step]
            about = {"operation": str(outcome.operation), "step": step}
            if outcome.refused:
                log.append({"action": "refuse", **about})
            for action, kind, nbytes in reversed(outcome.calls[-_LOGGED_CALLS:]):
                reused = outcome.reused and (action, kind) == ("allocate", "chunk")
                entry = {"action": action, "kind": kind, "bytes": nbytes, "reused": reused}
                log.append({**entry, **about})
            if len(log) >= _LOGGED_CALLS:
                break
        return log[:_LOGGED_CALLS]

    def _pinned_index(self, pin: Pin, side: Side) -> int | None:
        indices = self._timeline.fate(pin, side).indices
        age = self._step - pin.step
        return indices[age] if 0 <= age < len(indices) else None

    def _verdict(self, pin: Pin, side: Side) -> dict[str, Any]:
        timeline, fate = self._timeline, self._timeline.fate(pin, side)
        if not fate.indices or self._step < pin.step:
            key = "deque.pin.later" if fate.indices else "deque.pin.nothing"
            return {"state": "waiting", "why": Message(key, step=pin.step, index=pin.at)}
        lost_at = fate.lost_at if fate.lost_at and fate.lost_at <= self._step else None
        outcome = timeline.outcomes[side][lost_at or self._step]
        why = RULES[side](outcome).reason
        if lost_at:
            why = Message("deque.pin.lost", operation=str(outcome.operation), reason=why)
        elif self._step == pin.step:
            why = Message("deque.pin.fresh")
        return {"state": "invalid" if lost_at else "valid", "element": fate.element, "why": why}
