"""Read a judge's input as people paste it. Errors name the case, the line and the cause."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, islice

from pylib.board.boards.reading import ReadError, Token, tokens
from pylib.board.judging.cases import Board
from pylib.board.judging.formats import FORMATS, Format, InputLayout
from pylib.board.rules import MAX_SIZE
from pylib.errors import InputError
from pylib.messages import Message
from pylib.text import normalise

MAX_CASES = 20_000
MAX_NUMBERS = 1_000_000

_LONGEST_TO_RECOGNISE = 100_000
_LIST = re.compile(r"\[[^\[\]]*\]|[^\[\]\n]+|[\[\]]")
_TWO_LISTS = re.compile(r"\s*\[[^\[\],]*,[^\[\]]*\][\s,]*\[")
_COUNT_THEN_ROW = re.compile(r"(?:\s*[0-9]+[ \t\r]*\n){1,2}\s*\S+[ \t]+\S")
_LIST_NAME = re.compile(r"^[ \t]*(?:Input:[ \t]*)?nums[ \t]*=", re.MULTILINE)


def read_cases(text: str, format: Format) -> list[Board]:
    """Every board of an input, or an ``InputError``."""
    return [board for board, _line in each_case(text, format)]


def each_case(text: str, format: Format) -> Iterator[tuple[Board, int]]:
    """Yield each board with the line that it ends on. An error can follow the last one."""
    try:
        yield from _within_limits(text, format.layout)
    except InputError as error:
        if names := _formats_that_fit(text):
            raise InputError("judge.read.other_format", cause=error.message, names=names) from error
        raise


def _refuse_lookalike(text: str, layout: InputLayout) -> None:
    """Another format's input may happen to add up in this one, and would get wrong answers."""
    if layout is not InputLayout.LISTS:
        if _TWO_LISTS.match(text):
            raise _error(1, 1, _say("lists"))
    elif "[" not in text and _COUNT_THEN_ROW.match(text) and _formats_that_fit(text):
        raise _error(1, 1, _say("counts"))


def _formats_that_fit(text: str) -> list[str]:
    names = []
    for format in FORMATS.values() if len(text) <= _LONGEST_TO_RECOGNISE else ():
        # Nearly anything can be read as a list a line, so that takes brackets as evidence.
        if format.layout is not InputLayout.LISTS or text.lstrip().startswith("["):
            with suppress(InputError):
                list(_within_limits(text, format.layout))
                names.append(format.name)
    return names


def _within_limits(text: str, layout: InputLayout) -> Iterator[tuple[Board, int]]:
    _refuse_lookalike(text, layout)
    cases = _lists(text) if layout is InputLayout.LISTS else _counted(text, layout)
    case = numbers = 0
    for case, (board, line) in enumerate(cases, start=1):
        numbers += len(board)
        if case > MAX_CASES or numbers > MAX_NUMBERS:
            raise _error(case, line, _say("too_much", cases=MAX_CASES, numbers=MAX_NUMBERS))
        yield board, line
    if not case:
        raise _error(1, 1, _say("empty"))


def _counted(text: str, layout: InputLayout) -> Iterator[tuple[Board, int]]:
    """Read by counting, whatever the lines, and use the lines only to place a miscount."""
    reader = _CountedReader(text)
    try:
        yield from reader.cases(layout)
    except _Miscount:
        if layout is InputLayout.CASES:
            _check_lines(text, None)
        raise
    except ReadError as error:
        raise _error(reader.case, error.line, error.cause) from error
    if layout is InputLayout.CASES and reader.ragged:
        _check_lines(text, reader.case)


class _Miscount(InputError):
    """The counts don't add up. The slip itself may lie in an earlier case."""


class _CountedReader:
    def __init__(self, text: str) -> None:
        self.case = 1
        self.ragged = False  # Some case's numbers don't fill just one line.
        self._line = 1
        self._tokens = tokens(text, counted=True)

    def cases(self, layout: InputLayout) -> Iterator[tuple[Board, int]]:
        first = self._take(1)
        if not first:
            return
        if layout is InputLayout.SINGLE:
            count, board = 1, self._board(first[0])
            yield board, self._line
        else:
            count = first[0].value
            if not 1 <= count <= MAX_CASES:
                raise self._miscount("case_count", found=count, limit=MAX_CASES)
            for self.case in range(1, count + 1):
                size = self._take(1)
                if not size:
                    raise self._miscount("missing_case", count=count)
                board = self._board(size[0])
                yield board, self._line
        last_line = self._line
        if extra := self._take(1):
            if self._line == last_line or layout is InputLayout.SINGLE:
                raise self._miscount("too_many", size=len(board), extra=extra[0].value)
            raise self._miscount("extra_case", count=count, extra=extra[0].value)

    def _board(self, size: Token) -> Board:
        if not 1 <= size.value <= MAX_SIZE:
            raise self._miscount("size", size=size.value, limit=MAX_SIZE)
        numbers = self._take(size.value)
        if len(numbers) < size.value:
            raise self._miscount("too_few", size=size.value, count=len(numbers))
        self.ragged |= not size.line < numbers[0].line == numbers[-1].line
        return tuple(token.value for token in numbers)

    def _take(self, count: int) -> list[Token]:
        taken = list(islice(self._tokens, count))
        if taken:
            self._line = taken[-1].line
        return taken

    def _miscount(self, cause: str, **values: int) -> _Miscount:
        return _Miscount(
            "judge.read.at", case=self.case, line=self._line, cause=_say(cause, **values)
        )


def _check_lines(text: str, cases: int | None) -> None:
    """If the text is laid out as the judge's own, blame the first line of the wrong length.

    Counting alone would borrow a missing number from the next case, and then blame that one,
    or by bad luck notice nothing.
    """
    rows: list[tuple[int, int, int]] = []
    try:
        numbers = islice(tokens(text, counted=True), MAX_NUMBERS)
        for line, group in groupby(numbers, key=lambda token: token.line):
            values = (token.value for token in group)
            first = next(values)
            if rows and len(rows) % 2 == 0:
                rows.append((line, first, 1 + sum(1 for _ in values)))
            elif not 1 <= first <= (MAX_SIZE if rows else MAX_CASES):
                break  # No line after an impossible count is to blame, so read no further.
            elif next(values, None) is not None:
                return  # A count should stand alone here.
            else:
                rows.append((line, first, 1))
    except ReadError:
        return
    pairs = list(zip(rows[1::2], rows[2::2], strict=False))
    if len(rows) % 2 == 0 or cases not in (None, len(pairs)) or all(row[2] == 1 for row in rows):
        return
    for case, ((_, size, _), (line, _, count)) in enumerate(pairs, start=1):
        if case > rows[0][1]:
            return
        if count != size:
            cause = "too_few" if count < size else "long_line"
            raise _error(case, line, _say(cause, size=size, count=count))


def _lists(text: str) -> Iterator[tuple[Board, int]]:
    """A case is a list in brackets, over any number of lines, or a line without brackets."""
    text = _LIST_NAME.sub("", normalise(text))
    case, line, position = 1, 1, 0
    for found in _LIST.finditer(text):
        line += text.count("\n", position, found.start())
        position, piece = found.start(), found[0]
        if piece in ("[", "]"):
            raise _error(case, line, _say("bracket"))
        try:
            board = tuple(token.value for token in islice(tokens(piece), MAX_SIZE + 1))
        except ReadError as error:
            raise _error(case, line + error.line - 1, error.cause) from error
        if len(board) > MAX_SIZE:
            raise _error(case, line, Message("board.read.too_many", limit=MAX_SIZE))
        if board:
            yield board, line + piece.count("\n")
            case += 1
        elif piece.startswith("["):
            raise _error(case, line, _say("empty_list"))


def _say(cause: str, **values: int) -> Message:
    return Message(f"judge.read.{cause}", **values)


def _error(case: int, line: int, cause: Message) -> InputError:
    return InputError("judge.read.at", case=case, line=line, cause=cause)
