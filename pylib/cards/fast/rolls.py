"""``dice.roll`` with up to 16 choices, for one die of every game. Shuffles spend most time here.

A die is ``256 * high + low``, so its roll is ``(high * n + (low * n >> 8)) >> 8``. Each term
depends on one byte, so ``bytes.translate`` looks it up for all games, and one addition of big
integers, with a byte for each game, joins them. Only the four bits of the result become masks.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from pylib.cards.dice import page_bytes
from pylib.cards.fast.bitslice import Number

_PAGES_BETWEEN_PAUSES = 256


@cache
def _terms(choices: int) -> tuple[bytes, bytes]:
    """For each high byte and each low byte, a term. The upper four bits of their sum are the roll.

    The low byte adds less than 16, so it matters only if the remainder is within 16 of carrying.
    """
    products = (divmod(high * choices, 256) for high in range(256))
    return (
        bytes(16 * whole + max(0, remainder - 240) for whole, remainder in products),
        bytes(low * choices >> 8 for low in range(256)),
    )


class RollTable:
    """A page of dice for each game. Call ``read`` before ``roll``."""

    def __init__(self, seeds: Sequence[int], dice: int) -> None:
        self._seeds = seeds
        self._dice = dice
        self._stride = 2 * dice
        self._eighth = (len(seeds) + 7) // 8
        self._bytes = bytearray(8 * self._eighth * self._stride)
        self._folds = []
        for gap, pattern in ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55")):
            half = 8 * gap * self._eighth
            wanted = int.from_bytes(pattern * (half // 4), "little")
            self._folds.append((gap, wanted, half - gap, (1 << half) - 1))

    def read(self, page: int) -> Iterator[None]:
        """Rows go in the order 0, 8, 16..., 1, 9, 17..., which folding turns into 0, 1, 2..."""
        for eighth in range(8):
            seeds = self._seeds[eighth::8]
            for first in range(0, len(seeds), _PAGES_BETWEEN_PAUSES):
                some = seeds[first : first + _PAGES_BETWEEN_PAUSES]
                rows = b"".join([page_bytes(seed, page, self._dice) for seed in some])
                start = (eighth * self._eighth + first) * self._stride
                self._bytes[start : start + len(rows)] = rows
                yield

    def roll(self, index: int, choices: int) -> Number:
        high_terms, low_terms = _terms(choices)
        sums = self._column(2 * index + 1, high_terms)
        if 256 % choices:  # Or else the high byte decides alone.
            sums += self._column(2 * index, low_terms)

        # Fold each part's upper half into the gaps of its lower half, after splitting its bits in
        # two. So four bits in a byte for each game become one bit in each of four masks.
        parts = [sums >> 4]
        for gap, wanted, shift, lower_half in self._folds:
            if gap < 4:
                parts = [each for part in parts for each in (part, part >> gap)]
            parts = [((kept := part & wanted) | kept >> shift) & lower_half for part in parts]
        return parts

    def _column(self, offset: int, terms: bytes) -> int:
        return int.from_bytes(self._bytes[offset :: self._stride].translate(terms), "little")
