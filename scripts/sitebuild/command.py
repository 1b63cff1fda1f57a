"""The command line of ``build.py``."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from pylib.errors import InputError
from pylib.hosting.export import write_folder
from scripts.sitebuild.assemble import build_site
from scripts.sitebuild.tools import ROOT, BuildError


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py", description="Write the static site.")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist" / "site", metavar="DIR", help="default: dist/site"
    )
    parser.add_argument("--quiet", action="store_true", help="don't say where the site went")
    args = parser.parse_args()
    try:
        write_folder(build_site().stamped(), args.out)
    except (BuildError, InputError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 2
    if not args.quiet:
        print(f"Wrote the site to {args.out}")
    return 0
