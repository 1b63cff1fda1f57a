"""Start-up: until #/board is ready, beside a stock loadPyodide() that does nothing else"""

from __future__ import annotations

import gzip
import tempfile
from functools import partial

from playwright.sync_api import BrowserContext

from benchmarks.bench import Bench
from benchmarks.timing import interleaved
from scripts.browser import find_chromium

TEN_MBIT = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 1_250_000,
    "uploadThroughput": -1,
}

# A new window spends about a second of processor time on its own toolbar, which would slow both.
WINDOW_OPENS_MS = 2_000

_NOTE_WHEN_READY = """window.ready = new Promise((resolve) => {
  const look = () =>
    document.documentElement?.dataset.python === "ready" && resolve(performance.now());
  new MutationObserver(look).observe(document, { attributes: true, subtree: true });
});"""


def _seconds_to_ready(context: BrowserContext, url: str, slow: bool = False) -> float:
    with context.new_page() as page:
        page.add_init_script(_NOTE_WHEN_READY)
        if slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", TEN_MBIT)
        page.wait_for_timeout(WINDOW_OPENS_MS)
        page.goto(url)
        return float(page.evaluate("ready")) / 1000


def run(bench: Bench) -> None:
    urls = {"ours": f"{bench.server.url}#/board", "stock": f"{bench.server.url}stock/start.html"}

    def cold(url: str, slow: bool) -> float:
        with bench.browser.new_context() as context:
            return _seconds_to_ready(context, url, slow)

    times = {
        label: interleaved({k: partial(cold, url, slow) for k, url in urls.items()}, bench.rounds)
        for label, slow in (("Cold", False), ("Cold, at 10 Mbit/s", True))
    }
    # A private profile has no disk cache, so the cached start needs a real one.
    launch = bench.browser.browser_type.launch_persistent_context
    with (
        tempfile.TemporaryDirectory() as folder,
        launch(folder, executable_path=find_chromium()) as profile,
    ):
        cached = {name: partial(_seconds_to_ready, profile, url) for name, url in urls.items()}
        interleaved(cached, 2)
        times["Cached"] = interleaved(cached, bench.rounds)
    bench.table(
        ["Start", "Both Ends", "Stock Pyodide", "Ratio"],
        [
            [label, f"{t['ours']:.2f} s", f"{t['stock']:.2f} s", f"{t['ours'] / t['stock']:.2f}"]
            for label, t in times.items()
        ],
    )
    _report_sizes(bench)


def _report_sizes(bench: Bench) -> None:
    with bench.page("/board") as page:
        urls = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    names = {url.removeprefix(bench.server.url) for url in urls} | {"index.html"}
    names |= {name for name in bench.server.files if "pyodide-worker" in name}
    files = {name: bench.server.files[name] for name in names}
    ours = [data for name, data in files.items() if name.endswith(".js") and "pyodide" not in name]
    bench.table(
        ["The first screen", "Size"],
        [
            [
                "Everything, from a host that compresses nothing",
                f"{sum(map(len, files.values())) / 1e6:.2f} MB",
            ],
            [
                "Our own script, gzipped",
                f"{sum(len(gzip.compress(data)) for data in ours) / 1e3:.0f} kB",
            ],
        ],
    )
