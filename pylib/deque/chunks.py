"""A deque's memory: equal chunks, and a map that points to them in order.

Positions count every slot that the map could reach: position ``p`` is slot ``p % chunk_size`` of
the chunk in map slot ``p // chunk_size``. Past the map's end they wrap round, which only MSVC uses.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from pylib.deque.allocators import Allocator, Block, Request
from pylib.deque.store import End, Store

POINTER_BYTES = 8


def locate(offset: int, index: int, chunk_size: int) -> tuple[int, int]:
    """The chunk and the slot of element ``index``, when element 0 is ``offset`` slots in. O(1).

    >>> locate(3, 6, chunk_size=4)
    (2, 1)
    """
    return divmod(offset + index, chunk_size)


class Growth(NamedTuple):
    """A layout's plan for one more chunk. ``Chunks`` carries out all of it, or none."""

    slot: int  # where the chunk goes, once the map has changed
    map_size: int | None = None  # the size of a new map, if one is needed
    shift: int = 0  # how far the pointers move
    unwrap: int = 0  # in a ring, the pointers before this slot go after the old map's last slot
    spare: int | None = None  # the slot of an unused chunk to take, in place of a new one
    start: int | None = None  # the position to start from, for a first chunk


class Layout(ABC):
    """The decisions in which libraries differ."""

    # Whether an outgrown map is freed before the new chunk is allocated, or after.
    frees_map_first = True
    # By what factor the same library's vector grows.
    vector_growth: float = 2

    @abstractmethod
    def chunk_slots(self, element_size: int) -> int:
        """How many elements a chunk holds."""

    @abstractmethod
    def construct(self, chunks: Chunks) -> None:
        """Set up an empty deque."""

    @abstractmethod
    def growth(self, chunks: Chunks, end: End) -> Growth | None:
        """What has to happen before an element is added at ``end``, if anything."""

    @abstractmethod
    def trim(self, chunks: Chunks, end: End) -> None:
        """Free what isn't worth keeping now that an element has left at ``end``."""

    @abstractmethod
    def clear(self, chunks: Chunks) -> None:
        """Free what isn't worth keeping now that all elements have left."""

    def insert_shifts_front(self, index: int, size: int) -> bool:
        """Whether an insert moves the elements before ``index``, and not those after it."""
        return index < size - index

    def erase_shifts_front(self, index: int, size: int) -> bool:
        """Whether an erase moves the elements before ``index``, and not those after it."""
        return index < size - 1 - index


class Chunks(Store):
    def __init__(self, layout: Layout, element_size: int, allocator: Allocator) -> None:
        super().__init__(element_size, allocator)
        self.layout = layout
        self.chunk_size = layout.chunk_slots(element_size)
        self.map: Block = []
        self.drift = 0  # how far the pointers have moved in all, so pictures can follow a chunk
        self._chunk = Request("chunk", self.chunk_size, self.chunk_size * element_size)
        try:
            layout.construct(self)
        except MemoryError:
            self.release()
            raise

    @property
    def front_slot(self) -> int:
        return self.start % self.chunk_size

    def cell(self, position: int) -> tuple[Block, int]:
        chunk, slot = divmod(position, self.chunk_size)
        return self.map[chunk % len(self.map)], slot

    def inserting_end(self, index: int) -> End:
        return "front" if self.layout.insert_shifts_front(index, self.size) else "back"

    def erasing_end(self, index: int) -> End:
        return "front" if self.layout.erase_shifts_front(index, self.size) else "back"

    def insert(self, index: int, value: Any, end: End) -> None:
        if growth := self.layout.growth(self, end):
            self.grow(growth)
        if end == "front":
            self.start -= 1
        self.start %= len(self.map) * self.chunk_size
        gap = self.start if end == "front" else self.start + self.size
        self.size += 1
        self._slide_gap(gap, self.start + index)
        self._write(self.start + index, value)

    def erase(self, index: int, end: End) -> Any:
        gap = self.start + index
        value = self._remove(gap)
        if end == "front":
            self._slide_gap(gap, self.start)
            self.start += 1
        else:
            self._slide_gap(gap, self.start + self.size - 1)
        self.size -= 1
        self.layout.trim(self, end)
        return value

    def clear(self) -> list[Any]:
        values = self._remove_all()
        self.layout.clear(self)
        return values

    def release(self) -> None:
        self.start = self.size = 0
        for slot in reversed(self.held_slots()):
            self.free_chunk(slot)
        if self.map:
            self._free_map(self.map)
            self.map = []
            self.notify("free_map")

    def check(self) -> None:
        held = [self.map[slot] for slot in self.held_slots()]
        assert len({id(chunk) for chunk in held}) == len(held), "a chunk is in the map twice"
        assert all(len(chunk) == self.chunk_size for chunk in held), "the chunks aren't equal"
        owned = len(held) * self._chunk.nbytes + len(self.map) * POINTER_BYTES
        assert self.bytes_held == owned, "memory has leaked"
        assert self.start >= 0, "the elements start before the map"
        cells = [self.cell(self.start + index) for index in range(self.size)]
        assert all(chunk is not None for chunk, _ in cells), "an element has no chunk"
        places = {(id(chunk), slot) for chunk, slot in cells}
        assert len(places) == self.size, "two elements share a slot"

    def held_slots(self) -> list[int]:
        """The map slots that point to a chunk."""
        return [slot for slot, chunk in enumerate(self.map) if chunk is not None]

    def create_map(self, slots: int) -> None:
        self.map = self._new_map([None] * slots)
        self.notify("new_map", 0, slots, amount=0)

    def free_chunk(self, slot: int) -> None:
        chunk, self.map[slot] = self.map[slot], None
        self._free(chunk, self._chunk)
        self.notify("free_chunk", source=slot)

    def grow(self, growth: Growth) -> None:
        """Put one more chunk in the map, after replacing or recentring the map if need be."""
        if growth.map_size is not None:
            chunk = self._replace_map(growth, growth.map_size)
            if self.map[growth.slot] is chunk:  # A spare chunk of a ring was there already.
                return
        elif growth.spare is not None:
            chunk, self.map[growth.spare] = self.map[growth.spare], None
        else:
            chunk = self._allocate(self._chunk)
        if growth.map_size is None and growth.shift:
            self.map[:] = self._moved_pointers(growth, len(self.map))
            self._follow(growth.shift)
            self.notify("recentre", amount=len(self.held_slots()))
        self.map[growth.slot] = chunk
        if growth.start is not None:
            self.start = growth.start
        if growth.spare is None:
            self.notify("new_chunk", target=growth.slot)
        else:
            self.notify("recycle", growth.spare, growth.slot)

    def _replace_map(self, growth: Growth, slots: int) -> Block:
        """Change to a new map and allocate a chunk, in the order that the library does."""
        old, pointers = self.map, self.map.copy()
        new = self._new_map(self._moved_pointers(growth, slots))
        if self.layout.frees_map_first:
            self._free_map(old)
        try:
            # In a ring, a chunk left over from earlier may have landed in just that slot.
            chunk: Block = new[growth.slot] or self._allocate(self._chunk)
        except MemoryError:
            if self.layout.frees_map_first and pointers:
                try:
                    self.map = self._new_map(pointers)
                except MemoryError:
                    # Even what was just freed is refused, so the larger map has to stay.
                    self._adopt_map(new, growth, len(pointers))
                    raise
            self._free_map(new)
            raise
        if not self.layout.frees_map_first:
            self._free_map(old)
        self._adopt_map(new, growth, len(pointers))
        return chunk

    def _adopt_map(self, new: Block, growth: Growth, old_size: int) -> None:
        self.map = new
        self._follow(growth.shift)
        self.notify("new_map", old_size, len(new), amount=len(self.held_slots()))

    def _follow(self, shift: int) -> None:
        self.start += shift * self.chunk_size
        self.drift += shift

    def _moved_pointers(self, growth: Growth, slots: int) -> Block:
        pointers: Block = [None] * slots
        for slot in self.held_slots():
            lap = len(self.map) if slot < growth.unwrap else 0
            pointers[slot + growth.shift + lap] = self.map[slot]
        return pointers

    def _new_map(self, pointers: Block) -> Block:
        block = self._allocate(Request("map", len(pointers), len(pointers) * POINTER_BYTES))
        block[:] = pointers
        return block

    def _free_map(self, block: Block) -> None:
        if slots := len(block):
            self._free(block, Request("map", slots, slots * POINTER_BYTES))
