"""The number game: solving a board"""

from __future__ import annotations

from benchmarks.bench import Bench

_COMPARED_SIZES = [50, 150]
_GROWING_SIZES = [500, 1000, 2000, 5000]


def run(bench: Bench) -> None:
    results = bench.in_pyodide("board.against_baseline", sizes=_COMPARED_SIZES, rounds=bench.rounds)
    bench.table(
        ["n", "Baseline", "`solve`", "Times as fast"],
        [
            [size, _ms(one["baseline"]), _ms(one["solve"]), f"{one['baseline'] / one['solve']:.0f}"]
            for size, one in zip(_COMPARED_SIZES, results, strict=True)
        ],
    )

    results = bench.in_pyodide("board.growth", sizes=_GROWING_SIZES, rounds=bench.rounds)
    bench.table(
        ["n", "With discards", "Peak memory", "Take-only"],
        [
            [f"{size:,}", _ms(one["full"]), f"{one['bytes'] / 1000:.0f} kB", _ms(one["take-only"])]
            for size, one in zip(_GROWING_SIZES, results, strict=True)
        ],
    )


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms"
