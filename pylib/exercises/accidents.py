"""What stopped a student's code, told with their own lines only."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum
from itertools import groupby

from pylib.exercises.counting import FILENAME, OutOfSteps
from pylib.exercises.terminal import TooMuchPrinted
from pylib.messages import Message

MAX_DEPTH = 1000

_LONGEST_TEXT = 300
_FRAMES_AT_EACH_END = 5
# What a program raises when it parses a line that it never got.
_NOTHING_READ = (EOFError, ValueError, IndexError, StopIteration)
_READS_OF_A_WAITING_LOOP = 100


class Kind(Enum):
    SYNTAX = "syntax"
    ERROR = "error"
    RECURSION = "recursion"
    MEMORY = "memory"
    STEPS = "steps"
    PRINTING = "printing"
    INPUT = "input"
    EXIT = "exit"
    IMPORT = "import"


@dataclass(frozen=True, slots=True)
class Frame:
    """A line of a traceback. ``repeats`` counts the identical ones folded into it."""

    line: int
    function: str
    text: str
    repeats: int = 0


@dataclass(frozen=True, slots=True)
class Accident:
    kind: Kind
    message: Message
    error: str | None = None
    line: int | None = None
    column: int | None = None
    frames: tuple[Frame, ...] = ()


class Crash(Exception):
    """A student's code ended with an accident in place of an answer."""

    def __init__(self, accident: Accident) -> None:
        super().__init__(accident.kind.value)
        self.accident = accident


class ImportRefused(ImportError):
    """A checked solution imported something from outside the standard library."""


def unreadable(error: Exception, source: str) -> Accident:
    """The accident of code that can't be compiled."""
    if not isinstance(error, SyntaxError) or not error.lineno:
        return Accident(Kind.SYNTAX, Message("grader.accident.unreadable"), _summary(error))
    frame = Frame(error.lineno, "<module>", _line_of(source, error.lineno))
    message = Message("grader.accident.syntax", line=error.lineno)
    summary = f"{type(error).__name__}: {error.msg}"
    return Accident(Kind.SYNTAX, message, summary, error.lineno, error.offset or None, (frame,))


def explain(error: BaseException, source: str, step_limit: int, reads: int) -> Accident:
    """The accident behind an exception, after ``reads`` attempts to read standard input."""
    frames = _frames(error, source)
    line = frames[-1].line if frames else None
    kind, values = _classify(error, step_limit, reads)
    message = Message(f"grader.accident.{kind.value}", **values)
    shown = _summary(error) if kind is Kind.ERROR else None
    return Accident(kind, message, shown, line, None, frames)


def _classify(error: BaseException, step_limit: int, reads: int) -> tuple[Kind, dict[str, object]]:
    if reads >= _READS_OF_A_WAITING_LOOP or (reads and isinstance(error, _NOTHING_READ)):
        return Kind.INPUT, {}
    match error:
        case OutOfSteps():
            return Kind.STEPS, {"limit": step_limit}
        case TooMuchPrinted():
            return Kind.PRINTING, {}
        case RecursionError():
            return Kind.RECURSION, {"limit": MAX_DEPTH}
        case MemoryError():
            return Kind.MEMORY, {}
        # A length that is a MemoryError elsewhere doesn't even fit in the browser's 32 bits.
        case OverflowError() if "index-sized" in _summary(error):
            return Kind.MEMORY, {}
        case SystemExit():
            return Kind.EXIT, {}
        case ImportRefused():
            return Kind.IMPORT, {"name": error.name}
    return Kind.ERROR, {"name": type(error).__name__}


def _frames(error: BaseException, source: str) -> tuple[Frame, ...]:
    places = []
    link = error.__traceback__
    while link is not None:
        code = link.tb_frame.f_code
        # Since Python 3.12, these comprehensions have no frame of their own.
        is_inlined = code.co_name in ("<listcomp>", "<dictcomp>", "<setcomp>")
        if code.co_filename == FILENAME and link.tb_lineno and not is_inlined:
            places.append((link.tb_lineno, code.co_name))
        link = link.tb_next
    runs = [(place, len(list(same))) for place, same in groupby(places)]
    del runs[_FRAMES_AT_EACH_END:-_FRAMES_AT_EACH_END]
    return tuple(
        Frame(line, function, _line_of(source, line), count - 1) for (line, function), count in runs
    )


def _line_of(source: str, number: int) -> str:
    lines = re.split(r"\r\n|\r|\n", source)
    return _shortened(lines[number - 1].strip()) if number <= len(lines) else ""


def _summary(error: BaseException) -> str:
    try:
        detail = str(error)
    except BaseException:  # The student's own __str__ may fail in any way.
        detail = ""
    return _shortened(f"{type(error).__name__}: {detail}" if detail else type(error).__name__)


def _shortened(text: str) -> str:
    kept = text[:_LONGEST_TEXT].encode(errors="replace").decode()
    return kept + "…" if len(text) > _LONGEST_TEXT else kept
