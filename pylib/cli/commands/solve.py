"""Read an online judge's input and print its output."""

from __future__ import annotations

import argparse

from pylib.board.judging.inputs import read_cases
from pylib.cli.console import add_language, progress, read_input
from pylib.cli.formats import add_format, chosen_format
from pylib.messages import Message


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    add_format(parser)
    add_language(parser)


def run(args: argparse.Namespace) -> int:
    format = chosen_format(args)
    cases = read_cases(read_input(args.file), format)
    lines: list[str] = []
    with progress() as show:
        for done, board in enumerate(cases):
            show(Message("judge.progress.solving", case=done + 1, cases=len(cases)).text(args.lang))
            lines += format.answers([board])
    print("\n".join(lines))
    return 0
