"""Row games under other rules, beside a memoised recursion, and at ten times the size"""

from __future__ import annotations

from benchmarks.bench import Bench
from pylib.board.settings import GAMES, link_params

_SIZES = {"one-or-two": 150, "uva-10891": 150, "leetcode-1690": 150, "leetcode-1406": 5000}


def run(bench: Bench) -> None:
    rows = []
    for game, size in _SIZES.items():
        one = bench.in_pyodide("row_games.compare", game=game, size=size, rounds=bench.rounds)
        settings = " ".join(f"{name}={text}" for name, text in link_params(GAMES[game]).items())
        rows.append(
            [
                f"`{settings}`",
                f"{size:,}",
                f"{one['solve'] * 1000:.2f} ms",
                f"{one['baseline'] / one['solve']:.0f}" if "baseline" in one else "",
                f"× {one['longer'] / one['solve']:.0f}",
                f"× {one['longer bytes'] / one['bytes']:.0f}",
            ]
        )
    bench.table(["Rules", "n", "`solve`", "Times as fast", "Time at 10n", "Memory at 10n"], rows)
