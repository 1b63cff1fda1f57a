"""Where a container gets its memory. Allocators stack: each can draw on another."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, Protocol

Block = list[Any]
Kind = Literal["chunk", "map"]


class Request(NamedTuple):
    """A block of ``slots`` places that takes ``nbytes`` in C++. A vector's buffer is a chunk.

    >>> Request("chunk", slots=128, nbytes=512).slots
    128
    """

    kind: Kind
    slots: int
    nbytes: int


class AllocatorCall(NamedTuple):
    action: Literal["allocate", "free"]
    kind: Kind
    nbytes: int


class AllocationRefused(MemoryError):
    """The allocator has no room for a request: C++'s ``std::bad_alloc``.

    >>> issubclass(AllocationRefused, MemoryError)
    True
    """


class Allocator(Protocol):
    """What a container asks for memory. Any object with these two methods will do.

    >>> class Loud(HeapAllocator):
    ...     def allocate(self, request):
    ...         print(request.nbytes, "bytes")
    ...         return super().allocate(request)
    >>> from pylib.deque import Vector
    >>> v = Vector("ab", allocator=Loud())
    8 bytes
    16 bytes
    """

    def allocate(self, request: Request, /) -> Block:
        """Give a list of ``request.slots`` items, or refuse by raising ``MemoryError``."""

    def free(self, block: Block, request: Request, /) -> None:
        """Take back the block that was given for ``request``. This must not fail."""


class HeapAllocator:
    """A new list for every request. Containers use it unless they are given another.

    >>> HeapAllocator().allocate(Request("chunk", 2, 16))
    [None, None]
    """

    def allocate(self, request: Request, /) -> Block:
        """Make a block. O(slots)."""
        return [None] * request.slots

    def free(self, block: Block, request: Request, /) -> None:
        """Empty a block, so that any later use of it fails. O(slots)."""
        block.clear()


class CountingAllocator:
    """Keeps a log of the ``calls`` that succeed, the bytes ``held`` and their ``peak``.

    >>> log, request = CountingAllocator(), Request("map", 8, 64)
    >>> log.free(log.allocate(request), request)
    >>> [call.action for call in log.calls], log.held, log.peak
    (['allocate', 'free'], 0, 64)
    """

    def __init__(self, source: Allocator | None = None) -> None:
        self._source = HeapAllocator() if source is None else source
        self.calls: list[AllocatorCall] = []
        self.held = 0
        self.peak = 0

    def allocate(self, request: Request, /) -> Block:
        """Get a block from the source, and log it. Adds O(1) to the source's cost."""
        block = self._source.allocate(request)
        self.calls.append(AllocatorCall("allocate", request.kind, request.nbytes))
        self.held += request.nbytes
        self.peak = max(self.peak, self.held)
        return block

    def free(self, block: Block, request: Request, /) -> None:
        """Give a block back to the source, and log it. Adds O(1) to the source's cost."""
        self._source.free(block, request)
        self.calls.append(AllocatorCall("free", request.kind, request.nbytes))
        self.held -= request.nbytes


class PoolAllocator:
    """Keeps freed chunks, and gives them out again for requests of the same size.

    >>> pool, request = PoolAllocator(), Request("chunk", 4, 16)
    >>> chunk = pool.allocate(request)
    >>> pool.free(chunk, request)
    >>> pool.spare_bytes
    16
    >>> pool.allocate(request) is chunk, pool.reused
    (True, 1)
    """

    def __init__(self, source: Allocator | None = None) -> None:
        self._source = HeapAllocator() if source is None else source
        self._spare: dict[Request, list[Block]] = {}
        self.reused = 0

    @property
    def spare_bytes(self) -> int:
        """The bytes in chunks that wait to be used again. O(sizes of chunk)."""
        return sum(request.nbytes * len(blocks) for request, blocks in self._spare.items())

    def allocate(self, request: Request, /) -> Block:
        """Give a spare chunk, in O(1), or else ask the source."""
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
        """Keep a chunk, in O(1). A map goes back to the source."""
        if request.kind == "chunk":
            self._spare.setdefault(request, []).append(block)
        else:
            self._source.free(block, request)

    def drain(self) -> None:
        """Give every spare chunk back to the source. O(spare chunks).

        >>> pool = PoolAllocator()
        >>> pool.free([None], Request("chunk", 1, 8))
        >>> pool.drain()
        >>> pool.spare_bytes
        0
        """
        spare, self._spare = self._spare, {}
        for request, blocks in spare.items():
            for block in blocks:
                self._source.free(block, request)


class BudgetAllocator:
    """Refuses any request that would take the bytes ``held`` past ``budget``.

    >>> BudgetAllocator(100).allocate(Request("chunk", 128, 512))
    Traceback (most recent call last):
    pylib.deque.allocators.AllocationRefused: a chunk needs 512 bytes; 100 left
    """

    def __init__(self, budget: int, source: Allocator | None = None) -> None:
        if budget < 0:
            raise ValueError("budget must be non-negative")
        self._source = HeapAllocator() if source is None else source
        self.budget = budget
        self.held = 0

    def allocate(self, request: Request, /) -> Block:
        """Get a block from the source if the budget allows. Adds O(1) to the source's cost."""
        left = self.budget - self.held
        if request.nbytes > left:
            raise AllocationRefused(f"a {request.kind} needs {request.nbytes} bytes; {left} left")
        block = self._source.allocate(request)
        self.held += request.nbytes
        return block

    def free(self, block: Block, request: Request, /) -> None:
        """Give a block back, and its bytes to the budget. Adds O(1) to the source's cost."""
        self._source.free(block, request)
        self.held -= request.nbytes
