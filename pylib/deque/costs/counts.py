"""Moves, allocations and memory, counted by running the real containers on a workload."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pylib.chance import Chance
from pylib.deque.allocators import HeapAllocator
from pylib.deque.scripts.interpreter import MemorySetup
from pylib.deque.store import Store

MAX_ELEMENTS = 10_000
MAX_BUILT = 1_000  # building at every position is quadratic, so it stops sooner

_SIZES_SAMPLED = 200
_POSITIONS_SAMPLED = 100
_POSITIONS_BUILT = 10


def _queue(store: Store, chance: Chance) -> None:
    store.push(0, "back")
    store.push(0, "back")
    store.pop("front")


def _stack(store: Store, chance: Chance) -> None:
    store.push(0, "back")
    store.push(0, "back")
    store.pop("back")


def _front(store: Store, chance: Chance) -> None:
    store.push(0, "front")


def _random(store: Store, chance: Chance) -> None:
    _insert(store, chance.between(0, store.size))


def _insert(store: Store, index: int) -> None:
    store.insert(index, 0, store.inserting_end(index))


# A round of each leaves one more element, so a single run passes through every size.
WORKLOADS: dict[str, Callable[[Store, Chance], None]] = {
    "queue": _queue,
    "stack": _stack,
    "front": _front,
    "random": _random,
}


@dataclass(frozen=True, slots=True)
class CostPoint:
    """Each count is a pair: the deque's, then the vector's."""

    x: int
    moves: tuple[int, ...]
    allocations: tuple[int, ...]
    memory: tuple[int, ...]


# A count gives its points as it finds them, and None wherever it can be paused.
Count = Iterator[CostPoint | None]


def against_size(setup: MemorySetup, workload: str, n: int, seed: int) -> Count:
    """The totals as a workload grows each container to ``n`` elements."""
    stores, chances = _stores(setup), (Chance(seed), Chance(seed))
    sampled = set(_spread(n, _SIZES_SAMPLED))
    yield _point(0, stores)
    for size in range(1, n + 1):
        for store, chance in zip(stores, chances, strict=True):
            WORKLOADS[workload](store, chance)
        yield _point(size, stores) if size in sampled else None


def one_insert(setup: MemorySetup, n: int) -> Count:
    """The moves of a single insert among ``n`` elements, by its index, given room for it."""
    stores = _stores(setup)
    for _ in range(n + 1):
        for store in stores:
            store.push(0, "back")
        yield None
    for index in _spread(n, _POSITIONS_SAMPLED):
        for store in stores:
            store.pop("back")
            store.moves = store.allocations = 0
            _insert(store, index)
        yield _point(index, stores)


def against_position(setup: MemorySetup, n: int) -> Count:
    """The totals for ``n`` elements that all go in the same percentage of the way along."""
    for percent in _spread(100, _POSITIONS_BUILT):
        stores = _stores(setup)
        for size in range(n):
            for store in stores:
                _insert(store, size * percent // 100)
            yield None
        yield _point(percent, stores)


def _spread(last: int, gaps: int) -> list[int]:
    return sorted({last * part // gaps for part in range(gaps + 1)})


def _stores(setup: MemorySetup) -> list[Store]:
    return [each.store(HeapAllocator()) for each in (setup, setup.for_vector())]


def _point(x: int, stores: list[Store]) -> CostPoint:
    moves, allocations, _, memory, _ = zip(*(store.counters for store in stores), strict=True)
    return CostPoint(x, moves, allocations, memory)
