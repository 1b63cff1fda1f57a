"""The number game: from a move, or a jump on the slider, to the painted frame"""

from __future__ import annotations

from contextlib import ExitStack
from statistics import median

from benchmarks.bench import Bench
from benchmarks.redraw import time_click, time_jump

_ROUTE = "/board?seed=1&size=50&values=1"


def run(bench: Bench) -> None:
    """With ``--beside``, the two releases take turns, so that a busy moment slows them alike."""
    with ExitStack() as stack:
        pages = [stack.enter_context(bench.page(_ROUTE, site)) for site in bench.sites]
        moves = []
        while not pages[0].locator("[data-final-lead]").count():
            moves.append([time_click(page, "[data-move=l]") for page in pages])
        shares = [0.1, 0.9, 0.3, 0.7, 0, 0.5] * bench.rounds
        jumps = [[time_jump(page, share) for page in pages] for share in shares]
    rows = []
    for name, times in {"A move and its reply": moves, "A jump on the slider": jumps}.items():
        ours, *others = map(median, zip(*times, strict=True))
        beside = [f"{other:.0f} ms (× {ours / other:.2f})" for other in others]
        rows.append([name, f"{ours:.0f} ms", *beside])
    bench.table(["n = 50", "Median", "The other release"][: len(rows[0])], rows)
