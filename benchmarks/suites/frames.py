"""Memory: a page with ten frames and one in view, beside a page with one (Linux only)"""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.timing import interleaved
from scripts.browser import settle


def _megabytes(bench: Bench, frames: int) -> float:
    """The proportional set size of the browser's renderer processes."""
    frame = (
        f'<iframe src="{bench.server.url}#/board?embed=1" width="900" height="900"></iframe><br>'
    )
    with bench.browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{bench.server.url}stock/blank.html")
        page.set_content(frame * frames)
        settle(page.frames[1])
        page.wait_for_timeout(2000)
        processes = bench.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        ids = [one["id"] for one in processes["processInfo"] if one["type"] == "renderer"]
        reports = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in ids)
        return sum(int(re.findall(r"Pss: +(\d+)", report)[0]) for report in reports) / 1000


def run(bench: Bench) -> None:
    measures = {"one": partial(_megabytes, bench, 1), "ten": partial(_megabytes, bench, 10)}
    one, ten = interleaved(measures, bench.rounds).values()
    bench.table(
        ["One frame", "Ten", "Ratio"], [[f"{one:.0f} MB", f"{ten:.0f} MB", f"{ten / one:.2f}"]]
    )
