"""What to draw of a store: the slots that matter, with the long runs between them folded."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor

from pylib.deque.allocators import Block
from pylib.deque.buffer import Buffer
from pylib.deque.chunks import Chunks
from pylib.deque.explore.marks import Mark, Marks
from pylib.deque.scripts.operations import Value
from pylib.deque.store import Store

_REACHES = (12, 8, 6, 4, 3, 2, 1, 0)  # how many neighbours of a landmark to try to show
_SMALL_CHUNK = 8
_SMALL_MAP = 18
_FOLDED_SLOTS_WIDTH = 1.5  # in cells
_FOLDED_CHUNKS_WIDTH = 2


@dataclass(frozen=True, slots=True)
class SlotRun:
    """``count`` slots that are alike, from ``slot`` on. More than one are drawn folded."""

    slot: int
    count: int
    mark: Mark | None
    index: int | None = None  # the first element's, unless the slots are empty
    element: int | None = None
    value: Value | None = None


@dataclass(frozen=True, slots=True)
class ChunkRun:
    """``count`` map slots from ``slot`` on. A single one comes with its chunk's ``cells``."""

    slot: int
    count: int
    held: bool
    mark: Mark | None
    key: int  # stays with a chunk when the map changes
    middle: int | None  # an index inside, if these are folded chunks with elements in them
    cells: list[SlotRun]


@dataclass(frozen=True, slots=True)
class DequePicture:
    map: list[ChunkRun]
    chunks: list[ChunkRun]
    map_size: int
    map_mark: Mark | None
    chunk_size: int
    size: int


@dataclass(frozen=True, slots=True)
class VectorPicture:
    cells: list[SlotRun]
    outgrown: list[SlotRun]
    capacity: int
    size: int
    shift: int  # which way the moved elements went, if they stayed in their buffer
    is_new: bool


def fold(low: int, high: int, shown: Iterable[int], cuts: Iterable[int]) -> list[range]:
    """Split a range so that each of ``shown`` stands alone and no part runs across a cut.

    >>> fold(0, 100, shown=[0, 1], cuts=[60])
    [range(0, 1), range(1, 2), range(2, 60), range(60, 100)]
    """
    points = {low, high, *cuts, *(edge for place in shown for edge in (place, place + 1))}
    return [range(*pair) for pair in pairwise(sorted(p for p in points if low <= p <= high))]


class Artist:
    """Draws one store in about ``width`` cells.

    The landmarks always show: both ends, what has just changed, and the elements at ``indices``.
    So do as many of their neighbours as fit.
    """

    def __init__(
        self, marks: Marks, value: Callable[[int], Value], width: int, indices: Sequence[int]
    ) -> None:
        self._marks = marks
        self._value = value
        self._width = width
        self._indices = indices

    def vector(self, store: Buffer) -> VectorPicture:
        marks, capacity = self._marks, len(store.block)
        for reach in (self._width, *_REACHES):
            shown = self._near_landmarks(store, reach)
            if capacity <= self._width:
                shown += range(capacity)
            runs = fold(0, capacity, shown, [store.size, *marks.edges])
            if _width(runs) <= self._width:
                break
        cells = [self._run(store.block, run, run.start, marks.of(run.start)) for run in runs]
        old_runs = fold(0, len(store.outgrown), shown, marks.edges)
        outgrown = [self._run(store.outgrown, run, run.start, None) for run in old_runs]
        return VectorPicture(cells, outgrown, capacity, store.size, marks.shift, marks.new_buffer)

    def deque(self, store: Chunks) -> DequePicture:
        slots, held = len(store.map), store.held_slots()
        map_cuts = _map_cuts(store, held)
        chunks = self._fold_chunks(store, held, map_cuts)
        opened = [run.start for run in chunks if len(run) == 1]
        shown = range(slots) if slots <= _SMALL_MAP else [*opened, *self._marks.map_slots]
        return DequePicture(
            [self._chunk_run(store, run, []) for run in fold(0, slots, shown, map_cuts)],
            [self._chunk_run(store, run, parts) for run, parts in chunks.items()],
            slots,
            self._marks.of_map,
            store.chunk_size,
            store.size,
        )

    def _fold_chunks(
        self, store: Chunks, held: list[int], map_cuts: set[int]
    ) -> dict[range, list[range]]:
        """Runs of chunks, with the runs of positions in each chunk that stands alone.

        It tries less and less detail until the picture fits.
        """
        size, ring = store.chunk_size, _positions(store)
        ends = store.start, store.start + store.size
        cuts = [position % ring for position in (*ends, *self._marks.edges)]
        attempts = [
            (self._width, size <= self._width),
            *((reach, size <= _SMALL_CHUNK) for reach in _REACHES),
            (1, False),
            (0, False),
        ]
        for reach, whole_chunks in attempts:
            shown = {position % ring for position in self._near_landmarks(store, reach)}
            opened = {*self._marks.map_slots, *(position // size for position in shown)}
            if whole_chunks and len(held) * size <= self._width:
                opened.update(held)
            chunks: dict[range, list[range]] = {}
            for run in fold(0, len(store.map), opened, map_cuts):
                if store.map[run.start]:
                    low, high = run.start * size, run.stop * size
                    alone = range(low, high) if whole_chunks else shown
                    chunks[run] = fold(low, high, alone, cuts) if len(run) == 1 else []
            if (
                sum(_width(parts) or _FOLDED_CHUNKS_WIDTH for parts in chunks.values())
                <= self._width
            ):
                break
        return chunks

    def _chunk_run(self, store: Chunks, run: range, parts: list[range]) -> ChunkRun:
        chunk, base, ring = store.map[run.start], run.start * store.chunk_size, _positions(store)

        def index_and_mark(position: int) -> tuple[int, Mark | None]:
            # Where the elements wrap round the map, a change is recorded one lap further on.
            mark = self._marks.of(position) or self._marks.of(position + ring)
            return (position - store.start) % ring, mark

        cells = [
            self._run(
                chunk, range(part.start - base, part.stop - base), *index_and_mark(part.start)
            )
            for part in parts
        ]
        middle, mark = None, self._marks.of_map_slot(run.start)
        if len(run) > 1 and chunk and chunk[0] is not None:
            middle, mark = index_and_mark(base + len(run) * store.chunk_size // 2)
        key = run.start - store.drift
        return ChunkRun(run.start, len(run), bool(chunk), mark, key, middle, cells)

    def _run(self, block: Block, slots: range, index: int, mark: Mark | None) -> SlotRun:
        element = block[slots.start]
        if element is None:
            return SlotRun(slots.start, len(slots), mark)
        if len(slots) > 1:
            return SlotRun(slots.start, len(slots), mark, index)
        return SlotRun(slots.start, 1, mark, index, element, self._value(element))

    def _near_landmarks(self, store: Store, reach: int) -> list[int]:
        indices = (
            index for index in (0, store.size - 1, *self._indices) if 0 <= index < store.size
        )
        landmarks = [*self._marks.focus, *(store.start + index for index in indices)]
        return [near for at in landmarks for near in range(max(0, at - reach), at + reach + 1)]


def _positions(store: Chunks) -> int:
    """How many positions the map reaches before they wrap round."""
    return max(1, len(store.map) * store.chunk_size)


def _map_cuts(store: Chunks, held: list[int]) -> set[int]:
    """Where to cut the map so that a run is all empty, all spare chunks or all full ones."""
    cuts = set()
    for end in (store.start, store.start + store.size):
        slot = end % _positions(store) / store.chunk_size
        cuts |= {floor(slot), ceil(slot)}
    # A row of chunks starts or stops at a slot if just one of it and the slot before has a chunk.
    return cuts | (set(held) ^ {slot + 1 for slot in held})


def _width(runs: Iterable[range]) -> float:
    return sum(1 if len(run) == 1 else _FOLDED_SLOTS_WIDTH for run in runs)
