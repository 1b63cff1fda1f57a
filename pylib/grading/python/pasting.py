"""Code as it was typed, before a web page or a word processor changed its characters."""

from __future__ import annotations

from pylib.grading.python.slips import parse
from pylib.text import normalise

_QUOTES = {**dict.fromkeys(map(ord, "“”"), '"'), **dict.fromkeys(map(ord, "‘’"), "'")}


def as_typed(source: str) -> str:
    r"""Plain spaces, minus signs and quotes, in O(n). Code that Python can read stays as it is.

    >>> print(as_typed("if x:\n\u00a0\u00a0y = \u22121, “take\u00a0left”"))
    if x:
      y = -1, "take left"
    """
    source = source.removeprefix("\ufeff")
    if source.isascii() and "\x1a" not in source:
        return source
    plain = normalise(source)
    # Curly quotes may be meant, inside a string, so they are changed only if nothing else helps.
    return next(filter(is_readable, (source, plain, plain.translate(_QUOTES))), plain)


def is_readable(source: str) -> bool:
    """Whether Python can parse it."""
    try:
        parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
