"""Card games a second, and the memory that a run needs."""

from __future__ import annotations

import json
from functools import partial
from importlib import import_module
from typing import Any

from benchmarks.baselines import cards_plain
from benchmarks.timing import interleaved, seconds
from pylib.api import handle

BASELINE_GAMES = 1000
RUNS: dict[str, dict[str, Any]] = {
    "random-draw": {"stop": 15_000},
    "random-draw, one seat counting": {"stop": 5000, "seats": "counting,random,random,random"},
    "as-coded": {"stop": 15_000, "rules": "as-coded"},
}


def _as_the_page_does(params: dict[str, object]) -> None:
    request = {"call": "cards.fairness.play", "params": {"start": params}}
    while "result" not in json.loads(handle(json.dumps(request)))["answer"]:
        request["params"] = {}


def games_a_second(rounds: int) -> dict[str, float]:
    measures = {"baseline": seconds(partial(cards_plain.simulate, BASELINE_GAMES, seed=1))}
    measures |= {name: seconds(partial(_as_the_page_does, run)) for name, run in RUNS.items()}
    interleaved(measures, 1)  # Until the browser has optimised the interpreter, for all.
    games = {"baseline": BASELINE_GAMES} | {name: run["stop"] for name, run in RUNS.items()}
    return {name: games[name] / taken for name, taken in interleaved(measures, rounds).items()}


def megabytes_after(runs: list[int]) -> list[float]:
    """WebAssembly's memory never shrinks, so its size is the most that has been needed."""
    runtime = import_module("pyodide_js")._module
    sizes = []
    for games in runs:
        _as_the_page_does({"stop": games})
        sizes.append(runtime.HEAP8.length / 1e6)
    return sizes
