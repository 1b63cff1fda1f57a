"""The link parameters that both deque screens take."""

from __future__ import annotations

from pylib.api.endpoints import Params, share
from pylib.deque.layouts import LAYOUTS
from pylib.deque.scripts.interpreter import (
    ALLOCATORS,
    FILLS,
    MAX_BUDGET,
    MAX_CHUNK_SIZE,
    MemorySetup,
)
from pylib.deque.scripts.parsing import MAX_ELEMENT_SIZE

_USUAL = MemorySetup()

share(DEQUE_LAYOUTS=tuple(LAYOUTS), DEQUE_FILLS=FILLS, DEQUE_ALLOCATORS=ALLOCATORS)


def read_setup(params: Params, layout: str) -> MemorySetup:
    return MemorySetup(
        params.choice("layout", layout, LAYOUTS),
        params.integer("size", _USUAL.element_size, 1, MAX_ELEMENT_SIZE),
        params.integer("chunk", _USUAL.chunk_size, 1, MAX_CHUNK_SIZE),
        params.choice("fill", _USUAL.fill, FILLS),
        params.choice("allocator", _USUAL.allocator, ALLOCATORS),
        params.integer("budget", _USUAL.budget, 0, MAX_BUDGET),
    )
