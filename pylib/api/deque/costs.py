"""``#/deque/costs``: counts for the charts, worked out a slice at a time."""

from __future__ import annotations

from functools import lru_cache
from time import perf_counter
from typing import Any

from pylib.api.deque.settings import describe, read_setup
from pylib.api.endpoints import Params, endpoint
from pylib.deque import costs
from pylib.deque.machine import Setup
from pylib.deque.timings import TIMINGS

_SLICE_SECONDS = 0.02


class _Counting:
    """The three counts for one choice of settings, as far as they have got."""

    def __init__(self, setup: Setup, workload: str, n: int, seed: int) -> None:
        self.built = min(n, costs.MAX_BUILT)
        self._waiting = {
            "size": costs.against_size(setup, workload, n, seed),
            "insert": costs.one_insert(setup, n),
            "position": costs.against_position(setup, self.built),
        }
        self.points: dict[str, list[costs.Point]] = {name: [] for name in self._waiting}
        self._ends = {"size": n, "insert": n, "position": 100}

    @property
    def progress(self) -> float:
        shares = [found[-1].x / self._ends[name] for name, found in self.points.items() if found]
        return sum(shares) / len(self.points)

    def advance(self) -> bool:
        """Count for one slice of time, and say whether everything is counted."""
        deadline = perf_counter() + _SLICE_SECONDS
        for name, count in self._waiting.items():
            for point in count:
                if point:
                    self.points[name].append(point)
                if perf_counter() > deadline:
                    return False
        return True


_counting = lru_cache(maxsize=4)(_Counting)


@endpoint
def view(params: Params) -> dict[str, Any]:
    """Call again until ``done``. Only then are there ``points``."""
    setup = read_setup(params, layout="gcc")
    workload = params.choice("workload", "random", costs.WORKLOADS)
    n = params.integer("n", 1000, 1, costs.MAX_ELEMENTS)
    seed = params.seed(1)
    counting = _counting(setup, workload, n, seed)
    done = counting.advance()
    return {
        "setup": describe(setup),
        "workload": workload,
        "workloads": list(costs.WORKLOADS),
        "n": n,
        "maxN": costs.MAX_ELEMENTS,
        "built": counting.built,
        "seed": seed,
        "done": done,
        "progress": counting.progress,
        "points": counting.points if done else None,
        "timings": TIMINGS,
    }
