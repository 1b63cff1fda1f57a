"""Card games a second, and the memory that a run needs."""

from __future__ import annotations

import json

from benchmarks.baselines import cards_plain
from benchmarks.timing import interleaved, seconds
from pylib.api import handle
from pylib.cards.rules import RULE_NAMES

GAMES = {"baseline": 1000, "random-draw": 15_000, "top-card": 5000, "as-coded": 5000}


def _as_the_page_does(rules: str, games: int) -> None:
    request = json.dumps({"call": "cards.fairness.play", "params": {"rules": rules, "stop": games}})
    while json.loads(handle(request))["answer"] is None:
        pass


def games_a_second(rounds: int) -> dict[str, float]:
    _as_the_page_does(RULE_NAMES[0], 100)
    measures = {"baseline": seconds(lambda: cards_plain.simulate(GAMES["baseline"], seed=1))}
    for rules in RULE_NAMES:
        measures[rules] = seconds(lambda rules=rules: _as_the_page_does(rules, GAMES[rules]))
    return {name: GAMES[name] / taken for name, taken in interleaved(measures, rounds).items()}


def megabytes_after(runs: list[int]) -> list[float]:
    """WebAssembly's memory never shrinks, so its size is the most that has been needed."""
    from pyodide_js import _module as runtime

    sizes = []
    for games in runs:
        _as_the_page_does(RULE_NAMES[0], games)
        sizes.append(runtime.HEAP8.length / 1e6)
    return sizes
