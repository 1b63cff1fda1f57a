"""The exercises: from pressing Check on each model solution to its verdict on the page."""

from __future__ import annotations

from statistics import median

from playwright.sync_api import Page

from benchmarks.bench import Bench
from pylib.exercises import registry
from scripts.browser import settle

# A student reads or types for longer than this between checks, while a spare sandbox starts.
PAUSE_MS = 4_000

_TIMED = """async (button) => {
  const outcome = document.querySelector("[data-outcome]");
  const start = performance.now();
  button.click();
  await new Promise((resolve) => {
    const look = () => outcome.dataset.verdict && requestAnimationFrame(() => setTimeout(resolve));
    new MutationObserver(look).observe(outcome, { attributes: true });
  });
  return [outcome.dataset.verdict, performance.now() - start];
}"""


def _milliseconds(page: Page) -> float:
    page.wait_for_timeout(PAUSE_MS)
    verdict, time = page.get_by_role("button", name="Check", exact=True).evaluate(_TIMED)
    assert verdict == "accepted", verdict
    return float(time)


def run(bench: Bench) -> None:
    rows = []
    with bench.page("/exercises") as page:
        for slug in registry.BUILT_IN:
            page.goto(f"{bench.server.url}#/exercises")
            page.locator(f"[data-exercise={slug}] a").click()
            settle(page)
            page.locator(".cm-content").press("ControlOrMeta+a")
            page.keyboard.insert_text(registry.find(slug).model())
            times = [_milliseconds(page) for _ in range(bench.rounds)]
            rows.append([f"`{slug}`", f"{median(times):.0f} ms", f"{max(times):.0f} ms"])
    bench.table(["Check to verdict", "Median", "Slowest"], rows)
