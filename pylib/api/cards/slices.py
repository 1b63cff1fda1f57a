"""Long work in slices: the page asks the same thing again until the answer isn't null."""

from __future__ import annotations

from collections.abc import Hashable
from time import perf_counter
from typing import Any, TypeVar

from pylib.cards.work import Work

T = TypeVar("T")

SLICE_SECONDS = 0.02
_MOST_KEPT = 4

_under_way: dict[Hashable, Work[Any]] = {}


def advance(key: Hashable, fresh: Work[T]) -> T | None:
    """Go on with the work that ``key`` names. If it has been forgotten, begin ``fresh``."""
    work = _under_way.pop(key, fresh)
    deadline = perf_counter() + SLICE_SECONDS
    try:
        while perf_counter() < deadline:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
    _under_way[key] = work
    if len(_under_way) > _MOST_KEPT:
        del _under_way[next(iter(_under_way))]
    return None
