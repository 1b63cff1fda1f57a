"""The ends and the middle of a ChunkedDeque and of a collections.deque, at one size."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

from benchmarks.timing import interleaved, seconds
from pylib.deque import ChunkedDeque

BATCH = 500  # Several chunks' worth, so that taking and freeing chunks is part of the cost.

Items = ChunkedDeque[int] | deque[int]


def _ends(items: Items) -> None:
    for value in range(BATCH // 4):
        items.append(value)
        items.appendleft(value)
    for _ in range(BATCH // 4):
        items.pop()
        items.popleft()


def _middle(items: Items) -> None:
    first = (len(items) - BATCH) // 2
    for index in range(first, first + BATCH):
        items[index]


def _measure(work: Callable[[Items], None], items: Items) -> Callable[[], float]:
    return seconds(lambda: work(items))


def microseconds(sizes: list[int], rounds: int) -> dict[str, float]:
    """The cost of one operation, by "ends|middle ours|theirs SIZE"."""
    measures = {}
    for size in sizes:
        pair: dict[str, Items] = {"ours": ChunkedDeque(range(size)), "theirs": deque(range(size))}
        for name, items in pair.items():
            measures[f"ends {name} {size}"] = _measure(_ends, items)
            measures[f"middle {name} {size}"] = _measure(_middle, items)
    return {name: took / BATCH * 1e6 for name, took in interleaved(measures, rounds).items()}
