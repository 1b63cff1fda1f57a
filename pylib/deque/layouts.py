"""Four ways to lay out the same deque: a simple one for teaching, and the three C++ libraries'."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from typing import Literal

from pylib.deque.chunks import Chunks, Growth, Layout
from pylib.deque.store import End

FIRST_MAP_SLOTS = 8


def _slot_beyond(chunks: Chunks, edge: int, end: End) -> int:
    """The map slot on the outer side of ``edge``, a position where two chunks meet."""
    slot = edge // chunks.chunk_size
    return slot - 1 if end == "front" else slot


def _repacked(first: int, held: int, end: End, new_first: int, map_size: int | None) -> Growth:
    """Put the ``held`` chunks from slot ``first``, and one more at ``end``, from ``new_first``."""
    if end == "front":
        return Growth(new_first, map_size, shift=new_first + 1 - first)
    return Growth(new_first + held, map_size, shift=new_first - first)


@dataclass(frozen=True)
class Classroom(Layout):
    """Holds a chunk exactly while it has an element in it.

    ``fill`` says where in a map the chunks start. From the ``"first"`` slot there is never room
    in front, so every new chunk there costs a new map: that is what the ``"middle"`` saves.

    >>> from pylib.deque import ChunkedDeque
    >>> ChunkedDeque(range(5), layout=Classroom(chunk_size=2)).counters.allocations  # map, 3 chunks
    4
    """

    chunk_size: int = 4
    fill: Literal["middle", "first"] = "middle"

    def __post_init__(self) -> None:
        if operator.index(self.chunk_size) < 1:
            raise ValueError("chunk_size must be at least 1")
        if self.fill not in ("middle", "first"):
            raise ValueError(f"fill must be 'middle' or 'first', not {self.fill!r}")

    def chunk_slots(self, element_size: int) -> int:
        return self.chunk_size

    def construct(self, chunks: Chunks) -> None:
        chunks.create_map(FIRST_MAP_SLOTS)
        self.clear(chunks)

    def growth(self, chunks: Chunks, end: End) -> Growth | None:
        edge = chunks.start if end == "front" else chunks.start + chunks.size
        if edge % self.chunk_size:
            return None
        slots = len(chunks.map)
        slot = _slot_beyond(chunks, edge, end)
        if 0 <= slot < slots:
            return Growth(slot)
        if not chunks.size:
            return Growth(0, start=self.chunk_size)
        first = chunks.start // self.chunk_size
        held = (chunks.start + chunks.size - 1) // self.chunk_size - first + 1
        needed = held + 1
        if self.fill == "first":
            return _repacked(first, held, end, 0, max(FIRST_MAP_SLOTS, 2 * needed))
        if 2 * needed <= slots:
            return _repacked(first, held, end, (slots - needed) // 2, None)
        return _repacked(first, held, end, (2 * slots - needed) // 2, 2 * slots)

    def trim(self, chunks: Chunks, end: End) -> None:
        edge = chunks.start if end == "front" else chunks.start + chunks.size
        if edge % self.chunk_size == 0 or not chunks.size:
            vacated = edge - 1 if end == "front" else edge
            chunks.free_chunk(vacated // self.chunk_size)
        if not chunks.size:
            self._start_afresh(chunks)

    def clear(self, chunks: Chunks) -> None:
        for slot in chunks.held_slots():
            chunks.free_chunk(slot)
        self._start_afresh(chunks)

    def _start_afresh(self, chunks: Chunks) -> None:
        slot = (len(chunks.map) - 1) // 2 if self.fill == "middle" else 0
        chunks.start = slot * self.chunk_size


class Gcc(Layout):
    """libstdc++ 12. The position after the last element always has a chunk."""

    def chunk_slots(self, element_size: int) -> int:
        return max(1, 512 // element_size)

    def construct(self, chunks: Chunks) -> None:
        chunks.create_map(FIRST_MAP_SLOTS)
        slot = (FIRST_MAP_SLOTS - 1) // 2
        chunks.grow(Growth(slot, start=slot * chunks.chunk_size))

    def growth(self, chunks: Chunks, end: End) -> Growth | None:
        edge = chunks.start if end == "front" else chunks.start + chunks.size + 1
        if edge % chunks.chunk_size:
            return None
        slots = len(chunks.map)
        slot = _slot_beyond(chunks, edge, end)
        if 0 <= slot < slots:
            return Growth(slot)
        first = chunks.start // chunks.chunk_size
        held = (chunks.start + chunks.size) // chunks.chunk_size - first + 1
        needed = held + 1
        if slots > 2 * needed:
            return _repacked(first, held, end, (slots - needed) // 2, None)
        slots = 2 * slots + 2
        return _repacked(first, held, end, (slots - needed) // 2, slots)

    def trim(self, chunks: Chunks, end: End) -> None:
        edge = chunks.start if end == "front" else chunks.start + chunks.size + 1
        if edge % chunks.chunk_size == 0:
            chunks.free_chunk(_slot_beyond(chunks, edge, end))

    def clear(self, chunks: Chunks) -> None:
        for slot in chunks.held_slots()[1:]:
            chunks.free_chunk(slot)

    def insert_shifts_front(self, index: int, size: int) -> bool:
        return index == 0 or index < size // 2

    def erase_shifts_front(self, index: int, size: int) -> bool:
        return index < size // 2


class Clang(Layout):
    """libc++ 14. It keeps a spare chunk at each end, and uses it at whichever end needs it."""

    frees_map_first = False

    def chunk_slots(self, element_size: int) -> int:
        return 4096 // element_size if element_size < 256 else 16

    def construct(self, chunks: Chunks) -> None:
        """A new deque has no map and no chunk."""

    def growth(self, chunks: Chunks, end: End) -> Growth | None:
        slots, chunk_size = len(chunks.map), chunks.chunk_size
        if not slots:
            return Growth(0, map_size=1, start=chunk_size // 2 if end == "front" else 0)
        first, stop, before, after = self._extent(chunks)
        room = before if end == "front" else after
        if room:
            return None
        if end == "front":
            spare = stop - 1 if after >= chunk_size else None
            if spare is None and stop - first == slots:
                return Growth(0, 2 * slots, shift=1)
            unused = slots - stop if spare is None else slots - stop + 1
            shift = 0 if first else (unused + 1) // 2
            return Growth(first + shift - 1, shift=shift, spare=spare)
        spare = first if before >= chunk_size else None
        if spare is None and stop - first == slots:
            return Growth(slots, 2 * slots)
        unused = first if spare is None else first + 1
        shift = 0 if stop < slots else -((unused + 1) // 2)
        return Growth(stop + shift, shift=shift, spare=spare)

    def trim(self, chunks: Chunks, end: End) -> None:
        first, stop, before, after = self._extent(chunks)
        room = before if end == "front" else after
        if room >= 2 * chunks.chunk_size:
            chunks.free_chunk(first if end == "front" else stop - 1)

    def clear(self, chunks: Chunks) -> None:
        held = chunks.held_slots()
        for slot in held[:-2]:
            chunks.free_chunk(slot)
        if kept := held[-2:]:
            chunks.start = kept[0] * chunks.chunk_size + len(kept) * chunks.chunk_size // 2

    def erase_shifts_front(self, index: int, size: int) -> bool:
        return index <= (size - 1) // 2

    @staticmethod
    def _extent(chunks: Chunks) -> tuple[int, int, int, int]:
        """The chunks' range of map slots, and the room before and after the elements."""
        chunk_size, finish = chunks.chunk_size, chunks.start + chunks.size
        first, stop = chunks.start // chunk_size, finish // chunk_size + 1
        while first and chunks.map[first - 1] is not None:
            first -= 1
        while stop < len(chunks.map) and chunks.map[stop] is not None:
            stop += 1
        # The last slot of the last chunk stays empty, so that end() has somewhere to point.
        return first, stop, chunks.start - first * chunk_size, stop * chunk_size - 1 - finish


class Msvc(Layout):
    """Microsoft's library, from its source.

    The map is a ring, and chunks stay in it until ``clear``.
    """

    vector_growth = 1.5

    def chunk_slots(self, element_size: int) -> int:
        return next((16 // limit for limit in (1, 2, 4, 8) if element_size <= limit), 1)

    def construct(self, chunks: Chunks) -> None:
        """A new deque has no map and no chunk."""

    def growth(self, chunks: Chunks, end: End) -> Growth | None:
        slots, chunk_size = len(chunks.map), chunks.chunk_size
        edge = chunks.start if end == "front" else chunks.start + chunks.size
        if edge % chunk_size:
            return None
        slot = _slot_beyond(chunks, edge, end)
        if slots <= chunks.size // chunk_size + 1:
            slots = max(FIRST_MAP_SLOTS, 2 * slots)
            return Growth(slot % slots, slots, unwrap=chunks.start // chunk_size)
        return Growth(slot % slots) if chunks.map[slot % slots] is None else None

    def trim(self, chunks: Chunks, end: End) -> None:
        if not chunks.size:
            chunks.start = 0

    def clear(self, chunks: Chunks) -> None:
        chunks.release()

    def insert_shifts_front(self, index: int, size: int) -> bool:
        return index <= size // 2


LAYOUTS: dict[str, Layout] = {
    "classroom": Classroom(),
    "gcc": Gcc(),
    "clang": Clang(),
    "msvc": Msvc(),
}
