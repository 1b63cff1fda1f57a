"""The ``bothends`` command. Exit status: 0 success, 1 a tested program is wrong, 2 bad input."""

from __future__ import annotations

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from pylib.cli import commands
from pylib.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import PackageNotFoundError, version  # Slow, and rarely wanted.

        try:
            print(f"bothends {version('bothends')}")
        except PackageNotFoundError:
            print("bothends, from a clone")
        parser.exit()


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="bothends", description="With no command, serves the app and opens it.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(commands.__path__):
        command = import_module(f"{commands.__name__}.{found.name}")
        summary = (command.__doc__ or "").partition("\n")[0]
        subparser = subparsers.add_parser(found.name, help=summary, description=command.__doc__)
        subparser.set_defaults(run=command.run)
        command.configure(subparser)
    return parser


def _command_first(words: list[str]) -> list[str]:
    """``--lang`` may come before the command, and with no command the options are ``serve``'s."""
    count = 2 if words[:1] == ["--lang"] else int(bool(words) and words[0].startswith("--lang="))
    language, rest = words[:count], words[count:]
    if rest[:1] in (["-h"], ["--help"], ["--version"]):
        return rest
    if not rest or rest[0].startswith("-"):
        return ["serve", *words]
    # After a subcommand's name, but before whatever "--" hands to another program.
    end = rest.index("--") if "--" in rest else 1 if rest[0] == "judge" else len(rest)
    return [*rest[:end], *language, *rest[end:]]


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows has a legacy encoding, in which Korean and card suits would crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    args = _parser().parse_args(_command_first(list(sys.argv[1:] if argv is None else argv)))
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except InputError as error:
        print(f"bothends: {error.message.text(getattr(args, 'lang', 'en'))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python would complain again when it flushes standard output on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status
