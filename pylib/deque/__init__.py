"""A deque made of chunks and a map, laid out as the C++ libraries do it, and a vector.

Read the files in this order:

1. ``store``: how an insert or an erase moves elements, in either container.
2. ``buffer``: the vector's memory, one buffer that doubles.
3. ``chunks``: the deque's memory, equal chunks and a map of pointers to them.
4. ``layouts``: what each library decides differently. Start with ``Classroom``.
5. ``allocators``: where the memory comes from.
6. ``sequence``, ``iterators`` and ``containers``: ``collections.deque``'s interface on top.

The folders ``scripts``, ``explore`` and ``costs`` serve the command and the two screens.
"""

from pylib.deque.allocators import (
    AllocationRefused,
    Allocator,
    BudgetAllocator,
    CountingAllocator,
    HeapAllocator,
    PoolAllocator,
    Request,
)
from pylib.deque.chunks import locate
from pylib.deque.containers import ChunkedDeque, Vector
from pylib.deque.layouts import Classroom
from pylib.deque.store import Counters

__all__ = [
    "AllocationRefused",
    "Allocator",
    "BudgetAllocator",
    "ChunkedDeque",
    "Classroom",
    "Counters",
    "CountingAllocator",
    "HeapAllocator",
    "PoolAllocator",
    "Request",
    "Vector",
    "locate",
]
