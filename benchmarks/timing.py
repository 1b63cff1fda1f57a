"""Timing that is fair on a noisy machine. It runs in CPython and in Pyodide."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from statistics import median


def interleaved(measures: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """Each measure's median. They take turns, so that a busy moment slows them alike."""
    taken = [{name: measure() for name, measure in measures.items()} for _ in range(rounds)]
    return {name: median(one[name] for one in taken) for name in measures}


def seconds(work: Callable[[], object], at_least: float = 0.1) -> Callable[[], float]:
    """A measure of one call of ``work``, repeated because browsers' clocks are coarse."""

    def measure() -> float:
        calls, start = 0, time.perf_counter()
        while (elapsed := time.perf_counter() - start) < at_least:
            work()
            calls += 1
        return elapsed / calls

    return measure
