"""What the deque's memory and the vector's have in common: operations, counters and an observer.

Both insert by opening a gap at one end and sliding it to the index, and erase by sliding the gap
from the index to one end. Each element that the gap passes is one move.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from pylib.deque.allocators import Allocator, Block, HeapAllocator, Request

End = Literal["front", "back"]

Action = Literal[
    "new_map",  # from `source` slots to `target` slots, copying `amount` pointers
    "recentre",  # `amount` pointers slide within the map
    "free_map",
    "new_chunk",  # in map slot `target`
    "recycle",  # a spare chunk goes from map slot `source` to `target`
    "free_chunk",  # from map slot `source`
    "new_buffer",  # from `source` slots to `target` slots
    "free_buffer",
    "move",  # `amount` elements go one place each, the first from position `source` to `target`
    "copy",  # `amount` elements go to the new buffer, the first from `source` to `target`
    "write",  # the new element, at position `target`
    "remove",  # the element at position `source`
    "clear",  # all `amount` elements
]


class Change(NamedTuple):
    """One thing that has just happened to the memory."""

    action: Action
    source: int = 0
    target: int = 0
    amount: int = 1


class Counters(NamedTuple):
    """A container's work so far, and its memory now. Wasted bytes hold no element.

    >>> from pylib.deque import Vector
    >>> Vector("abc", element_size=4).counters
    Counters(moves=3, allocations=3, frees=2, bytes_held=16, bytes_wasted=4)
    """

    moves: int
    allocations: int
    frees: int
    bytes_held: int
    bytes_wasted: int


class Store(ABC):
    """``size`` elements at the positions from ``start`` on. Callers check their own indices."""

    def __init__(self, element_size: int, allocator: Allocator) -> None:
        self.element_size = element_size
        self.allocator = allocator
        self.start = 0
        self.size = 0
        self.expected_size = 0  # if more inserts are known to follow, a vector makes room for all
        self.moves = 0
        self.allocations = 0
        self.frees = 0
        self.bytes_held = 0
        self.observer: Callable[[Change], None] | None = None
        # Elements normally move a block at a time; an observer can ask to see each one go.
        self.one_at_a_time = False
        # Freeing block by block is slow, and pointless if no one is keeping count.
        self.frees_when_dropped = type(allocator) is not HeapAllocator

    def __del__(self) -> None:
        if self.frees_when_dropped:
            self.release()

    @property
    def counters(self) -> Counters:
        wasted = self.bytes_held - self.size * self.element_size
        return Counters(self.moves, self.allocations, self.frees, self.bytes_held, wasted)

    @property
    @abstractmethod
    def front_slot(self) -> int:
        """The first element's place in its chunk."""

    @abstractmethod
    def cell(self, position: int) -> tuple[Block, int]:
        """The block that holds a position, and the slot in it."""

    @abstractmethod
    def inserting_end(self, index: int) -> End:
        """The end that moves outwards to make room at ``index``."""

    @abstractmethod
    def erasing_end(self, index: int) -> End:
        """The end that moves inwards to close a gap at ``index``."""

    @abstractmethod
    def insert(self, index: int, value: Any, end: End) -> None:
        """Add an element. If the allocator refuses, nothing has changed."""

    @abstractmethod
    def erase(self, index: int, end: End) -> Any:
        """Remove an element and return it. This never allocates."""

    @abstractmethod
    def clear(self) -> list[Any]:
        """Remove every element and return them, so that no ``__del__`` sees a half-empty store."""

    @abstractmethod
    def release(self) -> None:
        """Give all memory back, as a C++ destructor does."""

    @abstractmethod
    def check(self) -> None:
        """Raise ``AssertionError`` unless every invariant holds."""

    def reserve(self, capacity: int) -> None:  # noqa: B027
        """Make room ahead of time. Only a vector can."""

    def shrink_to_fit(self) -> None:  # noqa: B027
        """Give back the room that isn't in use. Only a vector does."""

    def push(self, value: Any, end: End) -> None:
        self.insert(0 if end == "front" else self.size, value, end)

    def pop(self, end: End) -> Any:
        return self.erase(0 if end == "front" else self.size - 1, end)

    def get(self, index: int) -> Any:
        block, slot = self.cell(self.start + index)
        return block[slot]

    def set(self, index: int, value: Any) -> None:
        block, slot = self.cell(self.start + index)
        block[slot] = value

    def values(self) -> list[Any]:
        values: list[Any] = []
        while len(values) < self.size:
            block, slot = self.cell(self.start + len(values))
            values += block[slot : slot + self.size - len(values)]
        return values

    def notify(self, action: Action, source: int = 0, target: int = 0, amount: int = 1) -> None:
        if self.observer:
            self.observer(Change(action, source, target, amount))

    def _allocate(self, request: Request) -> Block:
        block = self.allocator.allocate(request)
        self.allocations += 1
        self.bytes_held += request.nbytes
        return block

    def _free(self, block: Block, request: Request) -> None:
        block[:] = [None] * request.slots  # A pool must not keep the elements alive.
        self.allocator.free(block, request)
        self.frees += 1
        self.bytes_held -= request.nbytes

    def _write(self, position: int, value: Any) -> None:
        block, slot = self.cell(position)
        block[slot] = value
        self.notify("write", target=position)

    def _remove(self, position: int) -> Any:
        block, slot = self.cell(position)
        value, block[slot] = block[slot], None
        self.notify("remove", source=position)
        return value

    def _remove_all(self) -> list[Any]:
        values = self.values()
        for index in range(self.size):
            self.set(index, None)
        self.size = 0
        self.notify("clear", amount=len(values))
        return values

    def _slide_gap(self, gap: int, goal: int) -> None:
        """Move each element between the empty position ``gap`` and ``goal`` towards the gap."""
        if gap == goal:
            return
        step = 1 if goal > gap else -1
        if not self.one_at_a_time:
            self.moves += abs(goal - gap)
            self._slide_by_blocks(gap, goal, step)
            self.notify("move", gap + step, gap, abs(goal - gap))
            return
        for position in range(gap, goal, step):
            self._fill_from(position + step, position)
            self.moves += 1
            self.notify("move", position + step, position)

    def _slide_by_blocks(self, gap: int, goal: int, step: int) -> None:
        """The same moves, made quickly: one list operation shifts all that share a block."""
        while True:
            block, slot = self.cell(gap)
            reach = max(0, min(slot + goal - gap, len(block) - 1))
            block.insert(reach, block.pop(slot))
            gap += reach - slot
            if gap == goal:
                return
            self._fill_from(gap + step, gap)
            gap += step

    def _fill_from(self, position: int, gap: int) -> None:
        (source, taken), (target, filled) = self.cell(position), self.cell(gap)
        target[filled], source[taken] = source[taken], None
