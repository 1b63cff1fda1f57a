"""What the commands share: common options, reading a file, and a progress line."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pylib.errors import InputError
from pylib.languages import ENGLISH
from pylib.messages import LANGUAGES
from pylib.text import decode

MAX_FILE_BYTES = 16_000_000


def add_language(parser: argparse.ArgumentParser) -> None:
    """Add ``--lang``, whose default for the locale pt_BR.UTF-8 is pt-BR, else pt, else English."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    tag = locale.partition(".")[0].partition("@")[0].replace("_", "-")
    spoken = [code for code in (tag, tag.partition("-")[0]) if code in LANGUAGES]
    parser.add_argument(
        "--lang",
        choices=LANGUAGES,
        default=spoken[0] if spoken else ENGLISH,
        help="the language of messages (default: from your locale)",
    )


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argparse ``type`` that takes a whole number from ``low`` to ``high``."""

    def parse(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"expected a whole number from {low:,} to {high:,}, not {text!r}"
        )

    return parse


def read_input(path: str | None, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file, or of standard input when ``path`` is missing or ``-``."""
    try:
        if path is None or path == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise InputError("core.error.unreadable", path=path, reason=error.strerror) from error
    if len(data) > limit:
        raise InputError("core.error.too_large", limit=limit)
    return decode(data)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function that rewrites one line of standard error, on a terminal only."""

    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")
