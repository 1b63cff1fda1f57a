"""Which slots a picture marks as new, moved or removed, from an operation's changes so far."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from pylib.deque.store import Change

Mark = Literal["new", "moved", "removed"]


class Marks:
    def __init__(self, changes: Sequence[Change]) -> None:
        self.focus: list[int] = []  # the positions that must be in view
        self.map_slots: list[int] = []  # those that gained or lost a chunk, and must be in view
        self.shift = 0
        self.new_buffer = False
        self.of_map: Mark | None = None
        self._moved: list[range] = []
        self._written: int | None = None
        self._removed: int | None = None
        self._by_map_slot: dict[int, Mark] = {}
        for change in changes:
            self._add(change)
        if changes and changes[-1].action in ("move", "copy") and changes[-1].amount == 1:
            self.focus += changes[-1].source, changes[-1].target
        self.edges = [edge for moved in self._moved for edge in (moved.start, moved.stop)]

    def of(self, position: int) -> Mark | None:
        if position == self._written:
            return "new"
        if any(position in moved for moved in self._moved):
            return "moved"
        return "removed" if position == self._removed else None

    def of_map_slot(self, slot: int) -> Mark | None:
        return self._by_map_slot.get(slot)

    def _add(self, change: Change) -> None:
        match change.action:
            case "move" | "copy":
                self._add_moves(change)
            case "write":
                self._written = change.target
                self.focus.append(change.target)
            case "remove":
                self._removed = change.source
                self.focus.append(change.source)
            case "new_chunk":
                self._by_map_slot, self.map_slots = {change.target: "new"}, [change.target]
            case "recycle":
                self._by_map_slot = {change.source: "removed", change.target: "new"}
                self.map_slots = [change.target]
            case "free_chunk":
                self._by_map_slot, self.map_slots = {change.source: "removed"}, [change.source]
            case "new_map":
                self.of_map = "new"
            case "recentre":
                self.of_map = "moved"
            case "new_buffer":
                self.new_buffer = True

    def _add_moves(self, change: Change) -> None:
        """Note the positions that were moved to, as one range with the last if the two touch."""
        low = change.target
        if change.action == "move":
            self.shift = change.target - change.source
            if self.shift > 0:  # Moves towards the back start with the last element.
                low -= change.amount - 1
        high = low + change.amount
        if self._moved and (low == self._moved[-1].stop or high == self._moved[-1].start):
            joined = self._moved.pop()
            low, high = min(low, joined.start), max(high, joined.stop)
        self._moved.append(range(low, high))
