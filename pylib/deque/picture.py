"""What to draw of a store: the slots that matter, with the long runs between them folded."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pylib.deque.allocators import Block
from pylib.deque.buffer import Buffer
from pylib.deque.chunks import Chunks
from pylib.deque.store import Change, Store

_REACHES = (12, 8, 6, 4, 3, 2, 1, 0)  # how many neighbours of a landmark to try to show
_SMALL_CHUNK = 8
_SMALL_MAP = 18


@dataclass(frozen=True, slots=True)
class Run:
    """``count`` slots that are alike, from ``slot`` on. More than one are drawn folded."""

    slot: int
    count: int
    mark: str | None
    index: int | None = None  # the first element's, unless the slots are empty
    element: int | None = None
    value: int | None = None


@dataclass(frozen=True, slots=True)
class ChunkRun:
    """``count`` map slots from ``slot`` on. A single one comes with its chunk's ``cells``."""

    slot: int
    count: int
    held: bool
    mark: str | None
    key: int  # stays with a chunk when the map changes
    middle: int | None  # an index inside, if these are folded chunks with elements in them
    cells: list[Run]


@dataclass(frozen=True, slots=True)
class DequePicture:
    map: list[ChunkRun]
    chunks: list[ChunkRun]
    map_size: int
    map_mark: str | None
    chunk_size: int
    size: int


@dataclass(frozen=True, slots=True)
class VectorPicture:
    cells: list[Run]
    outgrown: list[Run]
    capacity: int
    size: int
    shift: int  # which way the moved elements went, if they stayed in their buffer
    is_new: bool


class _Marks:
    """Where an operation's changes so far have left their traces."""

    def __init__(self, changes: Sequence[Change]) -> None:
        self.last: dict[str, Change] = {change.action: change for change in changes}
        self.moved: list[range] = []
        self.shift = 0
        self.focus: list[int] = []
        for change in changes:
            if change.action in ("move", "copy"):
                self._add_moves(change)
        if "write" in self.last:
            self.focus.append(self.last["write"].target)
        if "remove" in self.last:
            self.focus.append(self.last["remove"].source)
        if changes and changes[-1].action in ("move", "copy") and changes[-1].amount == 1:
            self.focus[:0] = changes[-1].source, changes[-1].target

    def _add_moves(self, change: Change) -> None:
        low = change.target
        if change.action == "move":
            self.shift = change.target - change.source
            low -= change.amount - 1 if self.shift > 0 else 0
        high = low + change.amount
        if self.moved and (low == self.moved[-1].stop or high == self.moved[-1].start):
            joined = self.moved.pop()
            low, high = min(low, joined.start), max(high, joined.stop)
        self.moved.append(range(low, high))

    @property
    def edges(self) -> list[int]:
        return [edge for moved in self.moved for edge in (moved.start, moved.stop)]

    def of(self, position: int) -> str | None:
        if "write" in self.last and position == self.last["write"].target:
            return "new"
        if any(position in moved for moved in self.moved):
            return "moved"
        if "remove" in self.last and position == self.last["remove"].source:
            return "removed"
        return None

    def of_map_slot(self, slot: int) -> str | None:
        for action in ("new_chunk", "recycle"):
            if action in self.last and self.last[action].target == slot:
                return "new"
        for action in ("free_chunk", "recycle"):
            if action in self.last and self.last[action].source == slot:
                return "removed"
        return None


def fold(low: int, high: int, shown: Iterable[int], cuts: Iterable[int]) -> list[range]:
    """Split a range so that each of ``shown`` stands alone and no part runs across a cut.

    >>> fold(0, 100, shown=[0, 1], cuts=[60])
    [range(0, 1), range(1, 2), range(2, 60), range(60, 100)]
    """
    points = {low, high, *cuts, *(edge for place in shown for edge in (place, place + 1))}
    return [range(*pair) for pair in pairwise(sorted(p for p in points if low <= p <= high))]


class Artist:
    """Draws a store in about ``width`` cells, keeping the elements at ``indices`` in view."""

    def __init__(self, value: Callable[[int], int], width: int, indices: Iterable[int]) -> None:
        self._value = value
        self._width = width
        self._indices = list(indices)

    def draw(self, store: Store, changes: Sequence[Change]) -> DequePicture | VectorPicture:
        marks = _Marks(changes)
        indices = [0, store.size - 1, *self._indices]
        landmarks = marks.focus + [store.start + i for i in indices if 0 <= i < store.size]
        if isinstance(store, Chunks):
            return self._deque(store, marks, landmarks)
        assert isinstance(store, Buffer)
        return self._vector(store, marks, landmarks)

    def _run(self, block: Block, slots: range, index: int, mark: str | None) -> Run:
        element = block[slots.start]
        if element is None:
            return Run(slots.start, len(slots), mark)
        if len(slots) > 1:
            return Run(slots.start, len(slots), mark, index)
        return Run(slots.start, 1, mark, index, element, self._value(element))

    def _vector(self, store: Buffer, marks: _Marks, landmarks: list[int]) -> VectorPicture:
        capacity = len(store.block)
        for reach in (self._width, *_REACHES):
            shown = [*_around(landmarks, reach), *range(capacity * (capacity <= self._width))]
            runs = fold(0, capacity, shown, [store.size, *marks.edges])
            if _width(runs) <= self._width:
                break
        cells = [self._run(store.block, run, run.start, marks.of(run.start)) for run in runs]
        old_runs = fold(0, len(store.outgrown), shown, marks.edges)
        outgrown = [self._run(store.outgrown, run, run.start, None) for run in old_runs]
        is_new = "new_buffer" in marks.last
        return VectorPicture(cells, outgrown, capacity, store.size, marks.shift, is_new)

    def _deque(self, store: Chunks, marks: _Marks, landmarks: list[int]) -> DequePicture:
        size, slots, held = store.chunk_size, len(store.map), store.held_slots()
        ring = max(1, slots * size)
        finish = store.start + store.size
        cuts = [place % ring for place in (store.start, finish, *marks.edges)]
        # Folded chunks are all spare or all in use, and never have an empty map slot among them.
        map_cuts = {*(cut // size for cut in cuts[:2]), *(-(-cut // size) for cut in cuts[:2])}
        map_cuts |= {*held} ^ {slot + 1 for slot in held}
        touched = [slot for slot in _changed_slots(marks) if slot < slots]
        attempts = [(reach, size <= _SMALL_CHUNK) for reach in _REACHES] + [(1, False), (0, False)]
        for reach, whole in [(self._width, size <= self._width), *attempts]:
            shown = {place % ring for place in _around(landmarks, reach) if place >= 0}
            opened = {*touched, *(place // size for place in shown)}
            if len(held) * size <= self._width and whole:
                opened.update(held)
            runs = [run for run in fold(0, slots, opened, map_cuts) if store.map[run.start]]
            cells = {
                run.start: _cells(run.start * size, size, shown, cuts, whole)
                for run in runs
                if len(run) == 1
            }
            if sum(map(_width, cells.values())) + 2 * (len(runs) - len(cells)) <= self._width:
                break

        def describe(run: range, parts: Iterable[range] = ()) -> ChunkRun:
            chunk, base = store.map[run.start], run.start * size
            mark = marks.of_map_slot(run.start)
            drawn = [self._chunk_part(store, marks, chunk, base, part) for part in parts]
            middle = None
            if len(run) > 1 and chunk and chunk[0] is not None:
                middle = (base + len(run) * size // 2 - store.start) % ring
                mark = self._mark(store, marks, base + len(run) * size // 2)
            key = run.start - store.drift
            return ChunkRun(run.start, len(run), bool(chunk), mark, key, middle, drawn)

        singles = range(slots) if slots <= _SMALL_MAP else [*cells, *touched]
        return DequePicture(
            [describe(run) for run in fold(0, slots, singles, map_cuts)],
            [describe(run, cells.get(run.start, ())) for run in runs],
            slots,
            "new" if "new_map" in marks.last else "moved" if "recentre" in marks.last else None,
            size,
            store.size,
        )

    def _chunk_part(
        self, store: Chunks, marks: _Marks, chunk: Block, base: int, part: range
    ) -> Run:
        index = (part.start - store.start) % (len(store.map) * store.chunk_size)
        slots = range(part.start - base, part.stop - base)
        return self._run(chunk, slots, index, self._mark(store, marks, part.start))

    @staticmethod
    def _mark(store: Chunks, marks: _Marks, position: int) -> str | None:
        return marks.of(position) or marks.of(position + len(store.map) * store.chunk_size)


def _cells(base: int, size: int, shown: set[int], cuts: list[int], whole: bool) -> list[range]:
    return fold(base, base + size, range(base, base + size) if whole else shown, cuts)


def _changed_slots(marks: _Marks) -> list[int]:
    changes = [marks.last.get(action) for action in ("new_chunk", "recycle", "free_chunk")]
    return [c.source if c.action == "free_chunk" else c.target for c in changes if c]


def _around(landmarks: Iterable[int], reach: int) -> list[int]:
    return [place + offset for place in landmarks for offset in range(-reach, reach + 1)]


def _width(runs: Iterable[range]) -> float:
    return sum(1 if len(run) == 1 else 1.5 for run in runs)
