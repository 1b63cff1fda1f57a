"""Where a container gets its memory. Allocators stack: each can draw on another."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, Protocol

Block = list[Any]
Kind = Literal["chunk", "map"]


class Request(NamedTuple):
    """A block of ``slots`` places that takes ``nbytes`` in C++. A vector's buffer is a chunk."""

    kind: Kind
    slots: int
    nbytes: int


class Call(NamedTuple):
    action: Literal["allocate", "free"]
    kind: Kind
    nbytes: int


class AllocationRefused(MemoryError):
    """The allocator has no room for a request: C++'s ``std::bad_alloc``."""


class Allocator(Protocol):
    def allocate(self, request: Request, /) -> Block:
        """Give a list of ``request.slots`` items, or refuse by raising ``MemoryError``."""

    def free(self, block: Block, request: Request, /) -> None:
        """Take back the block that was given for ``request``. This must not fail."""


class HeapAllocator:
    """A new list for every request."""

    def allocate(self, request: Request, /) -> Block:
        return [None] * request.slots

    def free(self, block: Block, request: Request, /) -> None:
        block.clear()


class CountingAllocator:
    """Keeps a log of the ``calls`` that succeed, the bytes ``held`` and their ``peak``."""

    def __init__(self, source: Allocator | None = None) -> None:
        self._source = HeapAllocator() if source is None else source
        self.calls: list[Call] = []
        self.held = 0
        self.peak = 0

    def allocate(self, request: Request, /) -> Block:
        block = self._source.allocate(request)
        self.calls.append(Call("allocate", request.kind, request.nbytes))
        self.held += request.nbytes
        self.peak = max(self.peak, self.held)
        return block

    def free(self, block: Block, request: Request, /) -> None:
        self._source.free(block, request)
        self.calls.append(Call("free", request.kind, request.nbytes))
        self.held -= request.nbytes


class PoolAllocator:
    """Keeps freed chunks, and gives them out again for requests of the same size."""

    def __init__(self, source: Allocator | None = None) -> None:
        self._source = HeapAllocator() if source is None else source
        self._spare: dict[Request, list[Block]] = {}
        self.reused = 0

    @property
    def spare_bytes(self) -> int:
        return sum(request.nbytes * len(blocks) for request, blocks in self._spare.items())

    def allocate(self, request: Request, /) -> Block:
        if blocks := self._spare.get(request):
            self.reused += 1
            return blocks.pop()
        try:
            return self._source.allocate(request)
        except MemoryError:
            if not self.spare_bytes:
                raise
        # Chunks of other sizes may be all that stands in the way.
        self.drain()
        return self._source.allocate(request)

    def free(self, block: Block, request: Request, /) -> None:
        if request.kind == "chunk":
            self._spare.setdefault(request, []).append(block)
        else:
            self._source.free(block, request)

    def drain(self) -> None:
        """Give every spare chunk back to the source."""
        spare, self._spare = self._spare, {}
        for request, blocks in spare.items():
            for block in blocks:
                self._source.free(block, request)


class BudgetAllocator:
    """Refuses any request that would take the bytes ``held`` past ``budget``."""

    def __init__(self, budget: int, source: Allocator | None = None) -> None:
        if budget < 0:
            raise ValueError("budget must be non-negative")
        self._source = HeapAllocator() if source is None else source
        self.budget = budget
        self.held = 0

    def allocate(self, request: Request, /) -> Block:
        left = self.budget - self.held
        if request.nbytes > left:
            raise AllocationRefused(f"a {request.kind} needs {request.nbytes} bytes; {left} left")
        block = self._source.allocate(request)
        self.held += request.nbytes
        return block

    def free(self, block: Block, request: Request, /) -> None:
        self._source.free(block, request)
        self.held -= request.nbytes
