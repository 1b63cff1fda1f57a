"""The solver screen on 50 numbers: from a jump on the slider to the redrawn page."""

from __future__ import annotations

from statistics import median, quantiles

from benchmarks.bench import Bench
from pylib.board.boards import random_board
from pylib.board.methods import METHODS
from pylib.chance import Chance

JUMPS_PER_ROUND = 8

# Until Python's answer is drawn and the browser has painted the frame that holds it.
_TIMED = """async (act) => {
  const stage = document.querySelector("[data-stage]");
  const drawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (stage.hasAttribute("aria-busy")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(resolve));
    });
    observer.observe(stage, { attributeFilter: ["aria-busy"] });
  });
  const slider = stage.querySelector("input[type=range]");
  const start = performance.now();
  if (act.hash) location.hash = act.hash;
  else {
    const step = Math.floor(act.share * slider.max);
    slider.value = step === slider.valueAsNumber ? step + 1 : step;
    slider.dispatchEvent(new Event("input"));
  }
  await drawn;
  return performance.now() - start;
}"""


def run(bench: Bench) -> None:
    numbers = ",".join(map(str, random_board(1, 50)))
    chance = Chance(1)
    rows = []
    with bench.page("/board/solver") as page:
        for method in METHODS:
            link = f"#/board/solver?method={method}&numbers={numbers}"
            first = page.evaluate(_TIMED, {"hash": link})
            jumps = [
                page.evaluate(_TIMED, {"share": chance.random()})
                for _ in range(JUMPS_PER_ROUND * bench.rounds)
            ]
            steps = page.get_by_role("slider").get_attribute("max")
            times = (first, median(jumps), quantiles(jumps, n=10)[-1])
            rows.append([method, steps, *(f"{time:.0f} ms" for time in times)])
    bench.table(["Method, n = 50", "Steps", "Trace, once", "Jump, median", "90th centile"], rows)
