"""The solver screen on 50 numbers: from a jump on the slider to the redrawn page."""

from __future__ import annotations

from contextlib import ExitStack
from statistics import median

from benchmarks.bench import Bench
from benchmarks.redraw import time_jump, time_link
from pylib.board.boards.seeded import random_board
from pylib.board.walkthrough.descriptions import METHODS
from pylib.chance import Chance

JUMPS_PER_ROUND = 8


def run(bench: Bench) -> None:
    """With ``--beside``, the two releases take turns, so that a busy moment slows them alike."""
    numbers = ",".join(map(str, random_board(1, 50)))
    chance = Chance(1)
    rows = []
    with ExitStack() as stack:
        pages = [stack.enter_context(bench.page("/board/solver", site)) for site in bench.sites]
        for method in METHODS:
            route = f"/board/solver?method={method}&numbers={numbers}"
            first, *_ = (time_link(page, route) for page in pages)
            shares = [chance.random() for _ in range(JUMPS_PER_ROUND * bench.rounds)]
            jumps = [[time_jump(page, share) for page in pages] for share in shares]
            ours, *others = map(median, zip(*jumps, strict=True))
            beside = [f"{other:.0f} ms (× {ours / other:.2f})" for other in others]
            steps = pages[0].get_by_role("slider").get_attribute("max")
            rows.append([method, steps, f"{first:.0f} ms", f"{ours:.0f} ms", *beside])
    headings = ["Method, n = 50", "Steps", "Trace, once", "Jump, median", "The other release"]
    bench.table(headings[: len(rows[0])], rows)
