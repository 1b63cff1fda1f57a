"""The chunks that a student's deque is given. They note every slot that is read or written."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any


class Supply:
    """Hands out chunks, and keeps the record of one operation on them."""

    def __init__(self, chunk_size: int) -> None:
        self.chunk_size = chunk_size
        self._read: list[tuple[_WatchedChunk, object]] = []
        self._written: dict[tuple[_WatchedChunk, int], object] = {}

    def new_chunk(self) -> _WatchedChunk:
        return _WatchedChunk(self)

    def forget(self) -> None:
        self._read.clear()
        self._written.clear()

    def moved(self, elements: Iterable[int]) -> int:
        """How many of these elements were put in a slot. Each counts once, so swaps are fair."""
        return len({value for value in self._written.values() if type(value) is int} & {*elements})

    def source_of(self, element: object) -> _WatchedChunk | None:
        """The chunk from which this element was read, if it was."""
        return next((chunk for chunk, value in reversed(self._read) if value is element), None)


class _WatchedChunk:
    """A list that can't change its length."""

    __slots__ = ("_slots", "_supply")

    def __init__(self, supply: Supply) -> None:
        self._supply = supply
        self._slots: list[Any] = [None] * supply.chunk_size

    def __len__(self) -> int:
        return len(self._slots)

    def __repr__(self) -> str:
        return repr(self._slots)

    def __iter__(self) -> Iterator[Any]:
        yield from self[:]

    def __getitem__(self, slot: int | slice) -> Any:
        found = self._slots[slot]
        if isinstance(slot, slice):
            self._supply._read += [(self, value) for value in found]
        else:
            self._supply._read.append((self, found))
        return found

    def __setitem__(self, slot: int | slice, value: Any) -> None:
        if isinstance(slot, slice):
            for each, item in list(zip(range(len(self))[slot], value, strict=True)):
                self[each] = item
        elif self._slots[slot] is not value:
            self._slots[slot] = self._supply._written[self, slot % len(self._slots)] = value
