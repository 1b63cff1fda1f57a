"""Write the app as a folder for any static host, or as one file.

An export never deletes or overwrites a file that it didn't write.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from pylib.cli.console import add_language
from pylib.hosting.export import write_file, write_folder
from pylib.hosting.single_file import SIGNATURE, single_file
from pylib.hosting.site import Site
from pylib.messages import Message


def configure(parser: argparse.ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="write the site here")
    target.add_argument(
        "--single-file", type=Path, metavar="FILE.html", help="write one file that opens from disk"
    )
    add_language(parser)


def run(args: argparse.Namespace) -> int:
    site = Site.load()
    if args.single_file:
        write_file(args.single_file, single_file(site), SIGNATURE)
        done = Message("hosting.wrote_file", path=str(args.single_file))
    else:
        write_folder(site.stamped(), args.folder)
        done = Message("hosting.wrote_folder", path=str(args.folder))
    print(done.text(args.lang))
    return 0
