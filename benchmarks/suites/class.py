"""Marking a class: from dropping a platform's ZIP on the page to the last mark"""

from __future__ import annotations

import io
import json
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from benchmarks.bench import Bench
from pylib.exercises import registry

SIZES = (30, 300)

# The longest time for which the page couldn't have answered a click.
_WATCH_STALLS = """() => {
  let last = performance.now();
  window.longestStall = 0;
  setInterval(() => {
    const now = performance.now();
    window.longestStall = Math.max(window.longestStall, now - last);
    last = now;
  }, 10);
}"""


def class_zip(size: int) -> bytes:
    """Each student has a lesson and a solution. No two are equal, so each is graded."""
    exercise = registry.find("minimax")
    wrong = [path.read_text("utf-8") for path in sorted(exercise.folder.glob("wrong/*.py"))]
    codes = [exercise.model(), *wrong]
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(size):
            name = f"Student {number}"
            code = f"{codes[number % len(codes)]}\n# {name}\n"
            work = {
                "format": "bothends-work",
                "version": 2,
                "student": name,
                "exercises": {"minimax": {"code": code, "score": 1}},
                "lessons": {"deque": {"answers": {"vector": 4 + number % 3}, "best": 0.1}},
            }
            archive.writestr(f"{name}_{number}_assignsubmission_file/work.json", json.dumps(work))
    return data.getvalue()


def _on_the_page(bench: Bench, path: Path, size: int) -> tuple[float, float]:
    with bench.page("/class") as page:
        page.evaluate(_WATCH_STALLS)
        start = time.perf_counter()
        page.locator("input[type=file]").first.set_input_files(path)
        page.locator("[data-marking=done]").wait_for(timeout=0)
        seconds, stall = time.perf_counter() - start, page.evaluate("longestStall")
        assert page.locator(".class-sheet .badge.good").count() == size / 5
        return seconds, stall


def _by_command(path: Path, size: int) -> float:
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "pylib", "check", "all", path], capture_output=True
    )
    assert done.stdout.count(b",accepted,") == size / 5
    return time.perf_counter() - start


def run(bench: Bench) -> None:
    """Each size runs once, since it is itself the sum of many checks."""
    times, stalls = [], []
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            (path := Path(folder, "class.zip")).write_bytes(class_zip(size))
            seconds, stall = _on_the_page(bench, path, size)
            times.append((seconds, _by_command(path, size)))
            stalls.append(f"{stall:.0f} ms")
    rows = [
        [str(size), f"{page:.1f} s", f"{command:.1f} s", stall]
        for size, (page, command), stall in zip(SIZES, times, stalls, strict=True)
    ]
    growth = [f"{large / small:.1f}" for small, large in zip(*times, strict=True)]
    columns = ["Students", "On the page", "`bothends check`", "The page's longest stall"]
    bench.table(columns, [*rows, ["Ratio", *growth, ""]])
