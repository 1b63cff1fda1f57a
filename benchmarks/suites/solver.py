"""The solver screen on 50 numbers: from a jump on the slider to the redrawn page."""

from __future__ import annotations

from statistics import median, quantiles

from benchmarks.bench import Bench
from benchmarks.redraw import time_jump, time_link
from pylib.board.boards.seeded import random_board
from pylib.board.walkthrough.descriptions import METHODS
from pylib.chance import Chance

JUMPS_PER_ROUND = 8


def run(bench: Bench) -> None:
    numbers = ",".join(map(str, random_board(1, 50)))
    chance = Chance(1)
    rows = []
    with bench.page("/board/solver") as page:
        for method in METHODS:
            first = time_link(page, f"/board/solver?method={method}&numbers={numbers}")
            jumps = [
                time_jump(page, chance.random()) for _ in range(JUMPS_PER_ROUND * bench.rounds)
            ]
            steps = page.get_by_role("slider").get_attribute("max")
            times = (first, median(jumps), quantiles(jumps, n=10)[-1])
            rows.append([method, steps, *(f"{time:.0f} ms" for time in times)])
    bench.table(["Method, n = 50", "Steps", "Trace, once", "Jump, median", "90th centile"], rows)
