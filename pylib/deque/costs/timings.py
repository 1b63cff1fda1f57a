"""How long a real deque's insert takes, as a multiple of a real vector's, at -O2.

These were measured with libstdc++ 12 and libc++ 14. ``scripts/bench deque_cpp``
measures them again, and prints each beside the figure here.
"""

from __future__ import annotations

from dataclasses import dataclass

PLACES = ("front", "random", "middle")


@dataclass(frozen=True, slots=True)
class Timing:
    """Deque time ÷ vector time for each of ``PLACES``, as it is quoted, among ``n`` elements."""

    element: str
    n: int
    libraries: tuple[str, ...]
    ratios: tuple[str, str, str]


TIMINGS = (
    Timing("int", 1_000, ("gcc",), ("0.07", "2.5", "4.3")),
    Timing("int", 1_000, ("clang",), ("0.19", "1.6", "1.8")),
    Timing("int", 100_000, ("gcc",), ("0.001", "1.6", "3.0")),
    Timing("int", 100_000, ("clang",), ("0.002", "0.75", "1.3")),
    Timing("string", 100_000, ("gcc", "clang"), ("≤ 0.01", "0.5–0.6", "≈ 1.1")),
)
