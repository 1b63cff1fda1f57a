"""Run the benchmarks, all or those named, and print medians and ratios."""

from __future__ import annotations

import argparse
import os
import pkgutil
import platform
from importlib import import_module
from pathlib import Path

from benchmarks import suites
from benchmarks.bench import open_bench

names = [found.name for found in pkgutil.iter_modules(suites.__path__)]
parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(names))
parser.add_argument("--rounds", type=int, default=5, help="runs to take each median of")
parser.add_argument("--beside", type=Path, metavar="DIR", help="another release's built site")
args = parser.parse_args()
for unknown in set(args.suites) - set(names):
    parser.error(f"no suite called {unknown}; there are {', '.join(names)}")

with open_bench(args.rounds, args.beside) as bench:
    print(f"Chromium {bench.browser.version}, CPython {platform.python_version()}, ", end="")
    print(f"{os.cpu_count()} cores, {platform.machine()}; medians of {args.rounds}")
    for name in args.suites or names:
        suite = import_module(f"{suites.__name__}.{name}")
        print(f"\n## {(suite.__doc__ or name).splitlines()[0]}", flush=True)
        suite.run(bench)
