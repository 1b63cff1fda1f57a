"""Seeded choices that come out the same in every Python, now and later.

Python promises a stable sequence only for ``Random.random()``, so everything is built on that.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**53 - 1  # The page holds seeds as doubles.


class Chance:
    """A stream of choices. Give ``stream`` numbers to draw independent streams from one seed."""

    def __init__(self, seed: int, *stream: int) -> None:
        for part in stream:
            seed = seed << 64 | part + 1
        self.random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def between(self, low: int, high: int) -> int:
        """A whole number from ``low`` to ``high``, both included."""
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
