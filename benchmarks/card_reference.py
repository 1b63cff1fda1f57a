"""Figures from an independent C++ simulation, and how far a tally lies from them."""

from math import sqrt
from typing import NamedTuple

from pylib.cards.tally import Tally


class Row(NamedTuple):
    rules: str
    ranks: int
    games: int
    shares: tuple[float, ...]  # Players 1 to 4, tie, stalemate.
    rounds: float
    deviation: float


ROWS = [
    Row(
        "random-draw", 13, 2_000_000, (0.1883, 0.1882, 0.1883, 0.1881, 0.0286, 0.2185), 59.43, 14.33
    ),
    Row("top-card", 13, 2_000_000, (0.2021, 0.2023, 0.1896, 0.1667, 0.0251, 0.2142), 61.32, 14.67),
    Row("as-coded", 13, 2_000_000, (0.1913, 0.2011, 0.1811, 0.1686, 0.0189, 0.2390), 64.60, 17.07),
    Row("random-draw", 3, 1_000_000, (0.1481, 0.1483, 0.1479, 0.1485, 0.4073, 0), 3.317, 0.51),
    Row("top-card", 3, 1_000_000, (0.2084, 0.2087, 0.1498, 0.0800, 0.3532, 0), 3.179, 0.42),
]


def largest_error(row: Row, tally: Tally) -> float:
    """The widest gap between the two, in standard errors of their difference."""
    assert tally.mean_rounds is not None
    noise = sqrt(1 / tally.games + 1 / row.games)
    errors = [
        abs(tally.mean_rounds - row.rounds) / (row.deviation * noise / sqrt(1 - row.shares[5]))
    ]
    for share, count in zip(row.shares, tally.counts.values(), strict=False):
        if share:
            errors.append(abs(count / tally.games - share) / (sqrt(share * (1 - share)) * noise))
        elif count:
            return float("inf")
    return max(errors)
