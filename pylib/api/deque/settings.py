"""The link parameters that both deque screens take."""

from __future__ import annotations

from pylib.api.endpoints import Params
from pylib.deque.layouts import LAYOUTS
from pylib.deque.machine import ALLOCATORS, FILLS, MAX_BUDGET, MAX_CHUNK_SIZE, Setup
from pylib.deque.script import MAX_ELEMENT_SIZE

_USUAL = Setup()


def read_setup(params: Params, layout: str) -> Setup:
    return Setup(
        params.choice("layout", layout, LAYOUTS),
        params.integer("size", _USUAL.element_size, 1, MAX_ELEMENT_SIZE),
        params.integer("chunk", _USUAL.chunk_size, 1, MAX_CHUNK_SIZE),
        params.choice("fill", _USUAL.fill, FILLS),
        params.choice("allocator", _USUAL.allocator, ALLOCATORS),
        params.integer("budget", _USUAL.budget, 0, MAX_BUDGET),
    )


def describe(setup: Setup) -> dict[str, object]:
    return {
        "layout": setup.layout,
        "size": setup.element_size,
        "chunk": setup.chunk_size,
        "fill": setup.fill,
        "allocator": setup.allocator,
        "budget": setup.budget,
        "chunkSlots": setup.policy().chunk_slots(setup.element_size),
    }
