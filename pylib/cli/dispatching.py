"""Parse the arguments, run a subcommand, and turn whatever stops it into a line and a status."""

from __future__ import annotations

import argparse
import errno
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn, TextIO

from pylib.cli import commands, interrupts
from pylib.cli.console import system_language
from pylib.errors import InputError
from pylib.messages import Message

FAILED = 2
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
        self.exit(FAILED, f"{self.prog}: {message} (see {self.prog} --help)\n")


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


def dispatch(words: Sequence[str]) -> int:
    """Run the subcommand that these words name, and give its exit status."""
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows has a legacy encoding, in which Korean and card suits would crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    args = argparse.Namespace(lang=system_language())
    try:
        try:
            args = _parser().parse_args(_command_first(list(words)))
            with interrupts.unwinding():
                return int(args.run(args))
        finally:
            _flush(sys.stdout)
    except InputError as error:
        problem = error.message
    except BrokenPipeError:  # The reader has seen enough, as "| head" does.
        return PIPE_CLOSED
    except OSError as error:  # Such as a full disk.
        problem = Message("core.error.system", reason=error.strerror or str(error))
    with suppress(OSError):
        _flush(sys.stderr, f"bothends: {problem.text(args.lang)}\n")
    return FAILED


def _flush(stream: TextIO | None, last_words: str = "") -> None:
    if stream is None:  # The shell closed it.
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    try:
        stream.write(last_words)
        stream.flush()
    except OSError:
        # Python would try again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
