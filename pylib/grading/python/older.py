"""Runs Python 2, which most of Algospot's Python is, as Python 3. No line moves.

It covers what programs for a judge use: ``print``, reading, lists and whole division.
"""

from __future__ import annotations

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from tokenize import TokenInfo

from pylib.grading.python.pasting import is_readable
from pylib.grading.python.slips import parse

BEFORE = """\
import builtins as _new, functools as _functools, sys as _sys
raw_input, xrange, long, reduce = _new.input, _new.range, int, _functools.reduce
input = lambda *prompt: eval(raw_input(*prompt))
cmp = lambda a, b: (a > b) - (a < b)
range, map, zip, filter = (
    lambda *given, make=make: list(make(*given))
    for make in (_new.range, _new.map, _new.zip, _new.filter)
)
_sys.maxint = _sys.maxsize
"""

_OLD_NAMES = {"raw_input", "xrange", "cmp"}
_SIGNS = re.compile(r"\b(raw_input|xrange|cmp)\b|\bprint[ \t]+[^\s(]")
_READS_TEXT = re.compile(r"\binput\(\)\.")
_HAS_A_FRACTION = re.compile(r"\bfloat\s*\(|\d\.|\.\d")
_ENDS = (tokenize.NEWLINE, tokenize.COMMENT, tokenize.ENDMARKER)

Edit = tuple[int, int, int, str]  # In this line, from one column to another, this text.


def from_python2(code: str) -> str | None:
    """The code to run after ``BEFORE``, or None if it doesn't show that it is Python 2. O(n).

    >>> from_python2("for x in row: print x / 2,"), from_python2("print(x / 2)")
    ('for x in row: print( x // 2, end=" ")', None)
    """
    if not _SIGNS.search(code) or (is_readable(code) and not _needs_old_names(code)):
        return None
    if _READS_TEXT.search(code) and not _OLD_NAMES.intersection(re.findall(r"\w+", code)):
        return None  # It is Python 3, with a slip in a print.
    # Python 2 lets a tab stand for up to eight spaces.
    code = re.sub(r"^[ \t]+", lambda indent: indent[0].expandtabs(), code, flags=re.MULTILINE)
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(code).readline))
    except (tokenize.TokenError, SyntaxError):
        return None
    future = " ".join(re.findall(r"^from __future__ import (.*)", code, re.MULTILINE))
    edits = [
        *([] if "print_function" in future else _prints(tokens)),
        *([] if "division" in future else _divisions(tokens)),
    ]
    lines = code.split("\n")
    for line, start, end, text in sorted(edits, reverse=True):
        lines[line - 1] = lines[line - 1][:start] + text + lines[line - 1][end:]
    newer = "\n".join(lines)
    return newer if is_readable(newer) else None


def _needs_old_names(code: str) -> bool:
    """Code that makes them itself is written for either version."""
    nodes = list(ast.walk(parse(code)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    made = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    made |= {getattr(node, key, None) or "" for node in nodes for key in ("name", "asname", "arg")}
    return bool((_OLD_NAMES - made).intersection(name.id for name in names))


def _prints(tokens: list[TokenInfo]) -> Iterator[Edit]:
    for place, token in enumerate(tokens):
        if token.string != "print" or tokens[place - 1].string == ".":
            continue
        last, depth = token, 0
        for following in tokens[place + 1 :]:
            if depth == 0 and (following.type in _ENDS or following.string == ";"):
                break
            depth += (following.string in ("(", "[", "{")) - (following.string in (")", "]", "}"))
            last = following
        if last is token:
            yield *token.end, token.end[1], "()"
        else:
            yield *token.end, token.end[1], "("
            yield *last.end, last.end[1], ' end=" ")' if last.string == "," else ")"


def _divisions(tokens: list[TokenInfo]) -> Iterator[Edit]:
    for token in tokens:
        if token.string in ("/", "/=") and not _HAS_A_FRACTION.search(token.line.partition("#")[0]):
            yield *token.start, token.start[1], "/"
