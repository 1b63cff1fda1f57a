"""A real std::deque's insert beside a real std::vector's: the timings that the page quotes."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from pathlib import Path

from benchmarks.bench import Bench
from pylib.deque.costs.timings import PLACES, TIMINGS

SOURCE = Path(__file__).parents[1] / "deque_insert.cpp"
COMPILERS = {"gcc": ["g++"], "clang": ["clang++", "-stdlib=libc++"]}


def run(bench: Bench) -> None:
    rows: list[list[str]] = []
    with tempfile.TemporaryDirectory() as folder:
        for library, compiler in COMPILERS.items():
            program = Path(folder) / library
            build = [*compiler, "-std=c++17", "-O2", str(SOURCE), "-o", str(program)]
            if not shutil.which(compiler[0]) or subprocess.run(build, check=False).returncode:
                print(f"Not measured: {' '.join(compiler)} doesn't work here.")
                continue
            for timing in (each for each in TIMINGS if library in each.libraries):
                output = subprocess.check_output([program, timing.element, str(timing.n)])
                pairs = zip(map(float, output.split()), timing.ratios, strict=True)
                cells = [f"{measured:.2g} ({quoted})" for measured, quoted in pairs]
                rows.append([f"{timing.n:,} {timing.element}s, {library}", *cells])
    bench.table(["Deque time ÷ vector time (as quoted)", *PLACES], rows)
