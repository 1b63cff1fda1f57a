"""Name the cause of a crash, from what the program said and the board that it failed on."""

from __future__ import annotations

import re

from pylib.board.judging.cases import Board
from pylib.board.judging.mistakes import cause
from pylib.grading.report import AccidentKind
from pylib.messages import Message

_FILLS_NO_MEMORY = 100

_ERROR_SIGNS = {
    "recursion": r"RecursionError|StackOverflow|call stack size|stack overflow|stack level too",
    "memory": r"MemoryError|bad_alloc|OutOfMemory|out of memory",
    "index": r"IndexError|out_of_range|OutOfBounds|OutOfRange|out of bounds|buffer-overflow",
    "own_file": r"FileNotFoundError|FileNotFoundException|NoSuchFileException|ENOENT",
    "pasted_spaces": r"invalid non-printable character U\+(00A0|200B|3000|FEFF)",
    "reading": r"EOFError|invalid literal for int|NumberFormat|NoSuchElement|InputMismatch",
}


def crash_cause(board: Board, error: str, kind: AccidentKind | None = None) -> Message | None:
    """Explain a crash from the text of the ``error``, or else from its ``kind``."""
    signs = (name for name, signs in _ERROR_SIGNS.items() if re.search(signs, error))
    name = next(signs, "memory" if kind is AccidentKind.MEMORY else None)
    if name is None and kind is AccidentKind.BAD_ACCESS:
        name = "stack"
    if len(board) <= _FILLS_NO_MEMORY and name:
        name = {"recursion": "base_case", "stack": "bad_access", "memory": None}.get(name, name)
    return cause(name) if name else None
