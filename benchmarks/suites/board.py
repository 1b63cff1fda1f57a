"""The number game: solving a board, and playing a move"""

from __future__ import annotations

from statistics import median

from benchmarks.bench import Bench
from benchmarks.redraw import time_click, time_jump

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

    with bench.page("/board?seed=1&size=50&values=1") as page:
        moves = []
        while not page.locator("[data-final-lead]").count():
            moves.append(time_click(page, "[data-move=l]"))
        jumps = [time_jump(page, share) for share in [0.1, 0.9, 0.3, 0.7, 0, 0.5] * bench.rounds]
    times = {"A move and its reply": moves, "A jump on the slider": jumps}
    bench.table(
        ["From the click to the redrawn page, n = 50", "Median", "Slowest"],
        [[name, f"{median(all_):.0f} ms", f"{max(all_):.0f} ms"] for name, all_ in times.items()],
    )


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms"
