"""Scripts of operations, typed as ``push_back 3`` or as ``d.push_back(3);``."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from pylib.errors import InputError
from pylib.text import excerpt, normalise

MAX_ELEMENT_SIZE = 65_536
DEFAULT_ELEMENT_SIZE = 4
LOWEST_VALUE, HIGHEST_VALUE = -(2**31), 2**31 - 1

# Each operation's arguments: I is an index and V a value.
ARGUMENTS = {
    "push_back": "V",
    "push_front": "V",
    "pop_back": "",
    "pop_front": "",
    "insert": "IV",
    "erase": "I",
    "clear": "",
}

_OTHER_NAMES = {
    "emplace_back": "push_back",
    "emplace_front": "push_front",
    "emplace": "insert",
    "append": "push_back",
    "appendleft": "push_front",
    "pop": "pop_back",
    "popleft": "pop_front",
}

_TYPE_SIZES = {"char": 1, "short": 2, "int": 4, "float": 4, "long long": 8, "double": 8}

_COMMENT = re.compile(r"(?://|#)[^\n]*|/\*.*?(?:\*/|(?P<unclosed>\Z))", re.DOTALL)
_DECLARATION = re.compile(r"(?:std::)?(?:deque|vector) ?< ?(?:unsigned )?([^<>]*?) ?> ?\w+")
_STATEMENT = re.compile(r"(?:\w+ ?(?:\.|->) ?)?(?P<name>[^\W\d]\w*) ?(?P<rest>.*)")
_REPEAT = re.compile(r"(?:^|(?<=[ )]))[x×] ?([0-9]{1,12})$")
_ITERATOR = re.compile(r"(?:\w+\.)?c?(begin|end)\(\)([+-][0-9]{1,12})?")
_ITERATOR_OFFSET = re.compile(r"(?<=\(\)) ?([+-]) ?")
_NUMBER = re.compile(r"[+-]?[0-9]{1,40}")
_LONGEST_STATEMENT = 200


class Operation(NamedTuple):
    name: str
    value: int | None = None
    at: int | None = None  # the index
    from_end: bool = False  # `at` was written as an offset from end()
    line: int = 0

    @property
    def index_words(self) -> tuple[str, ...]:
        if self.at is None:
            return ()
        return (f"end(){self.at:+}".removesuffix("+0") if self.from_end else str(self.at),)

    def __str__(self) -> str:
        value = () if self.value is None else (str(self.value),)
        return f"{self.name}({', '.join(self.index_words + value)})"


class Script(NamedTuple):
    """The operations that could be read, and what stopped the reading, if anything."""

    element_size: int | None
    operations: list[Operation]
    fault: InputError | None = None


def parse(text: str, limit: int) -> Script:
    """Read at most ``limit`` operations.

    >>> [str(each) for each in parse("d.push_back(3); pop_front x2", limit=10).operations]
    ['push_back(3)', 'pop_front()', 'pop_front()']
    """
    element_size = None
    operations: list[Operation] = []
    try:
        for line, statement in _statements(text):
            if not operations and (size := _element_size(statement, line)):
                if element_size not in (None, size):
                    raise InputError("deque.error.two_sizes", line=line)
                element_size = size
                continue
            operations += islice(_operations(statement, line), limit + 1 - len(operations))
            if len(operations) > limit:
                operations.pop()
                raise InputError("deque.error.too_long", line=line, limit=limit)
    except InputError as fault:
        return Script(element_size, operations, fault)
    return Script(element_size, operations)


def line_of(fault: InputError) -> int:
    """Every fault in a script names its line."""
    return int(str(fault.message.values["line"]))


def _statements(text: str) -> Iterator[tuple[int, str]]:
    def blank(comment: re.Match[str]) -> str:
        # What is left of a comment that never ends is reported when its line is reached.
        return " " + "\n" * comment[0].count("\n") if comment["unclosed"] is None else ";/*"

    for line, code in enumerate(_COMMENT.sub(blank, normalise(text)).split("\n"), start=1):
        for part in code.split(";"):
            statement = " ".join(part.split())
            if statement == "/*":
                raise InputError("deque.error.comment", line=line)
            if len(statement) > _LONGEST_STATEMENT:
                raise _unknown(statement, line)
            if statement:
                yield line, statement


def _element_size(statement: str, line: int) -> int | None:
    if declared := _DECLARATION.match(statement):
        if declared.end() < len(statement):
            raise InputError("deque.error.initial", line=line)
        if declared[1] not in _TYPE_SIZES:
            types = ", ".join(_TYPE_SIZES)
            raise InputError("deque.error.type", line=line, word=excerpt(declared[1]), types=types)
        return _TYPE_SIZES[declared[1]]
    if not _NUMBER.fullmatch(statement):
        return None
    if not 1 <= int(statement) <= MAX_ELEMENT_SIZE:
        word = excerpt(statement)
        raise InputError("deque.error.element_size", line=line, word=word, high=MAX_ELEMENT_SIZE)
    return int(statement)


def _operations(statement: str, line: int) -> Iterator[Operation]:
    found = _STATEMENT.fullmatch(statement)
    if not found:
        raise _unknown(statement, line)
    name = _OTHER_NAMES.get(found["name"].lower(), found["name"].lower())
    if name not in ARGUMENTS:
        raise _unknown(found["name"], line)
    rest, times = found["rest"], 1
    if repeat := _REPEAT.search(rest):
        rest, times = rest[: repeat.start()].strip(), int(repeat[1])
    if rest.startswith("(") and rest.endswith(")"):
        rest = rest[1:-1]
    words = _ITERATOR_OFFSET.sub(r"\1", rest).replace(",", " ").split()
    wanted = ARGUMENTS[name]
    if len(words) != len(wanted):
        raise InputError(
            f"deque.error.arguments.{wanted or 'none'}",
            line=line,
            name=name,
            word=excerpt(statement),
        )
    at, from_end = _index(words[0], line) if "I" in wanted else (None, False)
    values = _values(words[-1], line) if "V" in wanted else None
    once = (Operation(name, value, at, from_end, line) for value in values or [None])
    count = times * (abs(values.stop - values.start) if values else 1)
    return islice(cycle(once), min(count, sys.maxsize))


def _unknown(word: str, line: int) -> InputError:
    names = ", ".join(ARGUMENTS)
    return InputError("deque.error.unknown", line=line, word=excerpt(word), names=names)


def _index(word: str, line: int) -> tuple[int, bool]:
    if iterator := _ITERATOR.fullmatch(word):
        return int(iterator[2] or 0), iterator[1] == "end"
    return _number(word, line), False


def _values(word: str, line: int) -> range:
    """One value, or those of ``first..last``, counting up or down."""
    first, dots, last = word.partition("..")
    start = _number(first, line)
    stop = _number(last, line) if dots else start
    return range(start, stop + 1) if start <= stop else range(start, stop - 1, -1)


def _number(word: str, line: int) -> int:
    if not _NUMBER.fullmatch(word) or not LOWEST_VALUE <= int(word) <= HIGHEST_VALUE:
        raise InputError(
            "deque.error.number",
            line=line,
            word=excerpt(word),
            low=LOWEST_VALUE,
            high=HIGHEST_VALUE,
        )
    return int(word)
