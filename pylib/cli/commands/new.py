"""Write a small course to begin from: a lesson and two exercises, with comments on each key."""

from __future__ import annotations

import argparse
from pathlib import Path

from pylib import authoring
from pylib.cli.console import add_language
from pylib.errors import InputError
from pylib.messages import Message
from pylib.saving import explaining, save_all

TEMPLATE = Path(authoring.__file__).parent / "template"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    add_language(parser)


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    sources = [path for path in TEMPLATE.rglob("*.*") if "__pycache__" not in path.parts]
    files = {folder / path.relative_to(TEMPLATE): path.read_bytes() for path in sources}
    with explaining(folder):
        if folder.is_file() or any(folder.glob("[!.]*")):
            raise InputError("authoring.not_empty", path=str(folder))
        for path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
    save_all(files)
    typed = f'"{folder}"' if " " in str(folder) else str(folder)
    print(Message("authoring.wrote", path=typed).text(args.lang))
    return 0
