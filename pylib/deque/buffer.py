"""A vector's memory: one buffer, filled from its first slot, and replaced when it is full."""

from __future__ import annotations

from typing import Any

from pylib.deque.allocators import Allocator, Block, Request
from pylib.deque.store import End, Store


class Buffer(Store):
    def __init__(self, element_size: int, allocator: Allocator, growth: float = 2) -> None:
        super().__init__(element_size, allocator)
        self.growth = growth
        self.block: Block = []
        self.outgrown: Block = []  # the old buffer, while its elements move out

    @property
    def front_slot(self) -> int:
        return 0

    def cell(self, position: int) -> tuple[Block, int]:
        return self.block, position

    def inserting_end(self, index: int) -> End:
        return "back"

    def erasing_end(self, index: int) -> End:
        return "back"

    def insert(self, index: int, value: Any, end: End) -> None:
        """The front is fixed, so it is the back that moves whichever ``end`` is asked for."""
        if self.size == len(self.block):
            capacity = max(int(self.growth * self.size), self.size + 1, self.expected_size)
            self._move_to_new_buffer(capacity, gap=index)
        else:
            self.size += 1
            self._slide_gap(self.size - 1, index)
        self._write(index, value)

    def erase(self, index: int, end: End) -> Any:
        value = self._remove(index)
        self._slide_gap(index, self.size - 1)
        self.size -= 1
        return value

    def clear(self) -> list[Any]:
        return self._remove_all()

    def reserve(self, capacity: int) -> None:
        if capacity > len(self.block):
            self._move_to_new_buffer(capacity)

    def shrink_to_fit(self) -> None:
        if self.size < len(self.block):
            self._move_to_new_buffer(self.size)

    def release(self) -> None:
        block, self.block, self.size = self.block, [], 0
        self._free_buffer(block)

    def check(self) -> None:
        assert 0 <= self.size <= len(self.block), "the elements overflow the buffer"
        assert self.bytes_held == len(self.block) * self.element_size, "memory has leaked"

    def _request(self, slots: int) -> Request:
        return Request("chunk", slots, slots * self.element_size)

    def _move_to_new_buffer(self, capacity: int, gap: int | None = None) -> None:
        """Move every element. With a ``gap``, leave that position empty for one more."""
        count = self.size
        block = self._allocate(self._request(capacity)) if capacity else []
        self.outgrown, self.block = self.block, block
        if gap is None:
            gap = count
        else:
            self.size += 1
        self.notify("new_buffer", len(self.outgrown), capacity)
        self._copy(0, 0, gap)
        self._copy(gap, gap + 1, count - gap)
        outgrown, self.outgrown = self.outgrown, []
        self._free_buffer(outgrown)

    def _copy(self, source: int, target: int, count: int) -> None:
        run = 1 if self.one_at_a_time else max(1, count)
        for done in range(0, count, run):
            taken = slice(source + done, source + done + run)
            self.block[target + done : target + done + run] = self.outgrown[taken]
            self.outgrown[taken] = [None] * run
            self.moves += run
            self.notify("copy", source + done, target + done, run)

    def _free_buffer(self, block: Block) -> None:
        if slots := len(block):
            self._free(block, self._request(slots))
            self.notify("free_buffer")
