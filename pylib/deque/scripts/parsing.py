"""Reads scripts of operations, typed as ``push_back 3`` or as ``d.push_back(3);``."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from pylib.deque.scripts.operations import (
    ARGUMENTS,
    HIGHEST_VALUE,
    LOWEST_VALUE,
    MAX_ELEMENT_SIZE,
    Operation,
    Script,
    Variable,
)
from pylib.errors import InputError
from pylib.text import excerpt, normalise

MAX_VARIABLES = 50

_OTHER_NAMES = {
    "emplace_back": "push_back",
    "emplace_front": "push_front",
    "emplace": "insert",
    "append": "push_back",
    "appendleft": "push_front",
    "pop": "pop_back",
    "popleft": "pop_front",
}
_OTHER_METHODS = re.compile(
    "assign|at|back|capacity|empty|front|reserve|resize|shrink_to_fit|size|swap"
)

_TYPE_SIZES = {"char": 1, "short": 2, "int": 4, "float": 4, "long long": 8, "double": 8}

_COMMENT = re.compile(r"(?://|#)[^\n]*|/\*.*?(?:\*/|(?P<unclosed>\Z))", re.DOTALL)
_DECLARATION = re.compile(
    r"(?:std::)?(?:deque|vector) ?< ?(?P<unsigned>unsigned )?(?P<type>[^<>]*?) ?> ?(?P<name>\w+)"
    r"(?: ?=? ?\{ ?\})?"
)
_STATEMENT = re.compile(r"(?:(?P<variable>\w+) ?(?:\.|->) ?)?(?P<name>[^\W\d]\w*) ?(?P<rest>.*)")
_CPP_SYNTAX = re.compile(r"[=\[{}<:]|\+\+|^\w+ ?\(|^\w+[ *&]+[^\W\d]|\)\.")
_REPEAT = re.compile(r"(?:^|(?<=[ )]))[x×] ?([0-9]{1,12})$")
_ITERATOR = re.compile(r"(?:\w+\.)?c?(begin|end)\(\)([+-][0-9]{1,12})?")
_ITERATOR_OFFSET = re.compile(r"(?<=\(\)) ?([+-]) ?")
_NUMBER = re.compile(r"[+-]?[0-9]{1,40}")
# To C++, 010 is eight, so such a line is left to the compiler.
_OCTAL = re.compile(r"\b0+(?:[89]|[1-7][0-9])")
_LONGEST_STATEMENT = 200


class _Statement(NamedTuple):
    text: str
    line: int
    columns: tuple[int, int]

    def fault(self, cause: str, word: str | None = None, **values: object) -> InputError:
        word = excerpt(self.text if word is None else word)
        return InputError(f"deque.error.{cause}", line=self.line, word=word, **values)


def parse(text: str, limit: int) -> Script:
    """Read at most ``limit`` operations.

    >>> [str(each) for each in parse("d.push_back(3); pop_front x2", limit=10).operations]
    ['push_back(3)', 'pop_front()', 'pop_front()']
    """
    reader = _Reader(limit)
    try:
        for statement in _statements(text):
            reader.read(statement)
    except InputError as fault:
        return Script(reader.variables, reader.operations, fault)
    return Script(reader.variables, reader.operations)


def check_length(text: str, limit: int) -> None:
    """Refuse more than ``limit`` statements of operations, without the time that reading takes."""
    # Only a block comment can hold line breaks, and a call for each comment takes seconds.
    code = _COMMENT.sub(_line_breaks if "/*" in text else "", text).lower()
    names = re.finditer(rf"\b(?:{'|'.join([*ARGUMENTS, *_OTHER_NAMES])})\b", code)
    if extra := next(islice(names, limit, None), None):
        line = code.count("\n", 0, extra.start()) + 1
        raise InputError("deque.error.too_long", line=line, limit=limit)


def _line_breaks(comment: re.Match[str]) -> str:
    return "\n" * comment[0].count("\n")


class _Reader:
    def __init__(self, limit: int) -> None:
        self.variables = [Variable()]
        self.operations: list[Operation] = []
        self._limit = limit
        self._usual_size: int | None = None  # from a first line that is only a number
        self._lowest: dict[int, int] = {}  # the lowest value of each declared variable's type
        self._used: set[int] = set()
        self._declared_last = 0  # the variable for operations that name none

    def read(self, statement: _Statement) -> None:
        if len(statement.text) > _LONGEST_STATEMENT:
            raise _unknown(statement, statement.text)
        if declared := _DECLARATION.match(statement.text):
            self._declare(statement, declared)
        elif _NUMBER.fullmatch(statement.text) and not self.operations:
            self._usual_size = int(statement.text)
            if not 1 <= self._usual_size <= MAX_ELEMENT_SIZE:
                raise statement.fault("element_size", high=MAX_ELEMENT_SIZE)
            self._set_size(0, self._usual_size, statement)
        else:
            room = self._limit - len(self.operations)
            operations = self._operations(statement)
            self.operations += islice(operations, room)
            if next(operations, None):
                raise statement.fault("too_long", limit=self._limit)

    def _variable(self, name: str, statement: _Statement) -> int:
        names = [variable.name for variable in self.variables]
        if names == [""]:
            self.variables[0] = self.variables[0]._replace(name=name)
            return 0
        if name not in names:
            if len(names) == MAX_VARIABLES:
                raise statement.fault("too_many_names", limit=MAX_VARIABLES)
            names.append(name)
            self.variables.append(Variable(name, self._usual_size))
        return names.index(name)

    def _set_size(self, container: int, size: int, statement: _Statement) -> None:
        if self.variables[container].element_size not in (None, size):
            raise statement.fault("two_sizes")
        self.variables[container] = self.variables[container]._replace(element_size=size)

    def _declare(self, statement: _Statement, declared: re.Match[str]) -> None:
        if rest := statement.text[declared.end() :].strip():
            raise statement.fault("cpp" if rest[0] in ",[" or rest == "()" else "initial")
        if declared["type"] not in _TYPE_SIZES:
            raise statement.fault("type", declared["type"], types=", ".join(_TYPE_SIZES))
        container, size = self._variable(declared["name"], statement), _TYPE_SIZES[declared["type"]]
        if container in self._used:
            raise statement.fault("declared_late", declared["name"])
        self._set_size(container, size, statement)
        self._lowest[container] = 0 if declared["unsigned"] else -(256**size) // 2
        self._declared_last = container

    def _held(self, container: int, value: int | None) -> int | None:
        """A value that is out of its type's range wraps round."""
        if value is None or container not in self._lowest:
            return None
        lowest, size = self._lowest[container], self.variables[container].element_size or 0
        return lowest + (value - lowest) % (1 << 8 * size)

    def _operations(self, statement: _Statement) -> Iterator[Operation]:
        found = _STATEMENT.fullmatch(statement.text)
        if not found:
            raise _unknown(statement, statement.text)
        name = _OTHER_NAMES.get(found["name"].lower(), found["name"].lower())
        if name not in ARGUMENTS:
            raise _unknown(statement, found["name"])
        words, times = _arguments(statement, found["rest"])
        if found["variable"] and _OCTAL.search(found["rest"]):
            raise statement.fault("cpp")
        wanted = ARGUMENTS[name]
        if len(words) != len(wanted):
            raise statement.fault(f"arguments.{wanted or 'none'}", name=name)
        at, from_end = _index(words[0], statement) if "I" in wanted else (None, False)
        values = _values(words[-1], statement) if "V" in wanted else None
        named = found["variable"]
        container = self._variable(named, statement) if named else self._declared_last
        self._used.add(container)
        place = statement.line, statement.columns, container
        once = (
            Operation(name, value, at, from_end, *place, self._held(container, value))
            for value in values or [None]
        )
        count = times * (abs(values.stop - values.start) if values else 1)
        return islice(cycle(once), min(count, sys.maxsize))


def _statements(text: str) -> Iterator[_Statement]:
    def blank(comment: re.Match[str]) -> str:
        # What is left of a comment that never ends is reported when its line is reached.
        return re.sub(".", " ", comment[0]) if comment["unclosed"] is None else ";/*"

    for line, code in enumerate(_COMMENT.sub(blank, normalise(text)).split("\n"), start=1):
        for part in re.finditer(r"[^;\s](?:[^;]*[^;\s])?", code):
            statement = _Statement(" ".join(part[0].split()), line, part.span())
            if statement.text == "/*":
                raise statement.fault("comment")
            yield statement


def _unknown(statement: _Statement, word: str) -> InputError:
    if _CPP_SYNTAX.search(statement.text) or _OTHER_METHODS.fullmatch(word):
        return statement.fault("cpp")
    return statement.fault("unknown", word, names=", ".join(ARGUMENTS))


def _arguments(statement: _Statement, rest: str) -> tuple[list[str], int]:
    """The words after an operation's name, and how many times it is repeated."""
    if rest.count("(") != rest.count(")"):
        raise statement.fault("unclosed" if rest.count("(") > rest.count(")") else "unopened")
    if re.search(r"\) ?\w+ ?(\.|->) ?\w+ ?\(", rest) and rest[0] == "(":
        raise statement.fault("semicolon")
    times = 1
    if repeat := _REPEAT.search(rest):
        rest, times = rest[: repeat.start()].strip(), int(repeat[1])
    if rest.startswith("(") and rest.endswith(")"):
        rest = rest[1:-1]
    return _ITERATOR_OFFSET.sub(r"\1", rest).replace(",", " ").split(), times


def _index(word: str, statement: _Statement) -> tuple[int, bool]:
    if iterator := _ITERATOR.fullmatch(word):
        return int(iterator[2] or 0), iterator[1] == "end"
    return _number(word, statement), False


def _values(word: str, statement: _Statement) -> range:
    """One value, or those of ``first..last``, counting up or down."""
    first, dots, last = word.partition("..")
    start = _number(first, statement)
    stop = _number(last, statement) if dots else start
    return range(start, stop + 1) if start <= stop else range(start, stop - 1, -1)


def _number(word: str, statement: _Statement) -> int:
    if not _NUMBER.fullmatch(word) or not LOWEST_VALUE <= int(word) <= HIGHEST_VALUE:
        raise statement.fault("number", word, low=LOWEST_VALUE, high=HIGHEST_VALUE)
    return int(word)
