"""Compare a program's output with the right one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from pylib.board.judging.formats import WORDS
from pylib.messages import Message
from pylib.text import excerpt, normalise

_INTEGER = re.compile(r"-?[0-9]{1,40}")
_FLOAT = re.compile(r"-?[0-9]+(\.[0-9]+|(\.[0-9]+)?e\+?[0-9]+)", re.IGNORECASE)
_ANSWER_IN_TEXT = re.compile(r"-?[0-9]+|[A-Za-z]+")
_WORDS = {word: answer for words in WORDS.values() for answer, word in words.items()}
_TRUTHS = {"true", "false"}
_TRUTHS_MISSPELT = {*_TRUTHS, "1", "0", "yes", "no"}


@dataclass(frozen=True, slots=True)
class Difference:
    """The first place where an output is wrong. ``case`` counts from 0."""

    case: int
    message: Message


def output_lines(output: str) -> dict[int, str]:
    """The lines that hold something, by number. Spaces around an answer don't matter."""
    lines = enumerate(output.removeprefix("\ufeff").splitlines(), start=1)
    return {number: line.strip() for number, line in lines if line.strip()}


def first_difference(expected: Sequence[str], output: str) -> Difference | None:
    """Where ``output`` first departs from the right lines, if it does. O(its length).

    >>> first_difference(["1", "2"], "1 \\n3").case
    1
    """
    lines = output_lines(output)
    for case, (right, line) in enumerate(zip_longest(expected, lines)):
        if line is None:
            return Difference(case, Message("judge.diff.missing", case=case + 1, expected=right))
        actual = excerpt(lines[line])
        if right is None:
            return Difference(case - 1, Message("judge.diff.extra", line=line, actual=actual))
        if lines[line] != right:
            values = {"case": case + 1, "line": line, "expected": right, "actual": actual}
            return Difference(case, Message("judge.diff.wrong", **values))
    return None


def answers_in(output: str, cases: int) -> list[int] | None:
    """The answers as numbers, even if they are words, if the output is one for each case."""
    lines = list(output_lines(output).values())
    if len(lines) != cases or not all(_is_answer(line) for line in lines):
        return None
    return [_WORDS[line] if line in _WORDS else int(line) for line in lines]


def printing_cause(expected: Sequence[str], output: str) -> Message | None:
    """The likely cause, when the fault lies in how the answers are printed."""
    name = _printing_fault(list(expected), list(output_lines(output).values()))
    return Message(f"judge.cause.{name}") if name else None


def _printing_fault(expected: list[str], lines: list[str]) -> str | None:
    if not lines:
        return "silent"
    if len(lines) < len(expected):
        if lines == expected[: len(lines)]:
            return "stops_early"
        return "one_line" if "".join("".join(lines).split()) == "".join(expected) else "few_lines"
    if len(lines) == len(expected) and (fault := _spelling_fault(expected, lines)):
        return fault
    printed = iter(_ANSWER_IN_TEXT.findall("\n".join(lines)))
    has_labels = not all(map(_is_answer, lines)) and all(right in printed for right in expected)
    return "extra_text" if has_labels or len(lines) > len(expected) else None


def _spelling_fault(expected: list[str], lines: list[str]) -> str | None:
    """There is a line for each case, but a judge wouldn't take it for an answer."""
    if expected[0] in _WORDS:
        folded = [line.strip("\"'").lower() for line in lines]
        if all(line in _WORDS for line in lines):
            return None
        if expected[0] in _TRUTHS:
            return "true_false" if _TRUTHS_MISSPELT.issuperset(folded) else None
        return "winner_words" if folded == [right.lower() for right in expected] else None
    if any(_FLOAT.fullmatch(line) for line in lines):
        return "float"
    plain = [normalise(line).removeprefix("+") for line in lines]
    return "signs" if plain != lines and all(map(_is_answer, plain)) else None


def _is_answer(line: str) -> bool:
    return line in _WORDS or bool(_INTEGER.fullmatch(line))
