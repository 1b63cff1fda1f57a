"""Simulating the card game in one Pyodide worker, beside the plain program."""

from __future__ import annotations

from benchmarks.bench import Bench

MEMORY_RUNS = [15_000, 150_000, 1_000_000]


def run(bench: Bench) -> None:
    rates = bench.in_pyodide("cards.games_a_second", rounds=bench.rounds)
    bench.table(
        ["13 ranks, one worker", "Games a second", "Times the baseline (random-draw)"],
        [[name, f"{rate:,.0f}", f"{rate / rates['baseline']:.1f}"] for name, rate in rates.items()],
    )
    sizes = bench.in_pyodide("cards.megabytes_after", runs=MEMORY_RUNS)
    bench.table(
        ["Games", "Python's memory afterwards, MB"],
        [[f"{games:,}", f"{size:.1f}"] for games, size in zip(MEMORY_RUNS, sizes, strict=True)],
    )
