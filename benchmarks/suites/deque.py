"""ChunkedDeque's ends and indexing as it grows, and the deque screen with 10,000 elements."""

from __future__ import annotations

from statistics import median

from benchmarks.bench import Bench
from benchmarks.redraw import time_jump

SIZES = [10**4, 10**5, 10**6]


def run(bench: Bench) -> None:
    took = bench.in_pyodide("deque.microseconds", sizes=SIZES, rounds=bench.rounds)
    rows = []
    for work, label in (("ends", "A push or pop"), ("middle", "Indexing the middle")):
        for name, kind in (("ours", "ChunkedDeque"), ("theirs", "collections.deque")):
            costs = [took[f"{work} {name} {size}"] for size in SIZES]
            growth = f"{costs[-1] / costs[0]:.2f}"
            rows.append([f"{label}, {kind}", *(f"{cost:.2f}" for cost in costs), growth])
    bench.table(["In Pyodide, µs", *(f"n = {size:,}" for size in SIZES), "Last ÷ first"], rows)
    lead = took[f"middle theirs {SIZES[-1]}"] / took[f"middle ours {SIZES[-1]}"]
    print(f"\nChunkedDeque indexes the middle of {SIZES[-1]:,} elements {lead:.0f} times as fast.")

    rows = []
    for layout in ("classroom", "gcc", "msvc"):
        with bench.page(f"/deque?example=ten-thousand&layout={layout}") as page:
            jumps = [time_jump(page, 0.999 - turn / 103) for turn in range(4 * bench.rounds)]
        rows.append([layout, f"{median(jumps):.0f}"])
    bench.table(["Layout, about 10,000 elements", "Slider to redrawn page, ms"], rows)
