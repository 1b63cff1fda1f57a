"""A deque made of chunks and a map, laid out as the C++ libraries do it, and a vector."""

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
