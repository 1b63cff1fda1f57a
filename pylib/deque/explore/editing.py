"""Adds an operation to a script's text, leaving as much as possible as it was typed."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from pylib.deque.explore.timeline import MAX_OPERATIONS
from pylib.deque.scripts.parsing import Operation, Script, line_of, parse
from pylib.errors import InputError
from pylib.text import normalise


def write(operations: Sequence[Operation]) -> list[str]:
    """Lines for the operations, with ranges and repeats where they fit.

    >>> write(parse("push_back 1; push_back 2; push_back 3; clear; clear", 9).operations)
    ['push_back 1..3', 'clear x2']
    """
    lines = []
    for (name, *index), alike in groupby(operations, lambda each: (each.name, *each.index_words)):
        values = [each.value for each in alike]
        words, first, last = " ".join([name, *index]), values[0], values[-1]
        if len(values) > 1 and len(set(values)) == 1:
            lines.append(f"{words}{'' if first is None else f' {first}'} x{len(values)}")
        elif first is None or last is None:
            lines.append(words)
        elif len(values) > 1 and values == _counted(first, last, len(values)):
            lines.append(f"{words} {first}..{last}")
        else:
            lines += [f"{words} {value}" for value in values]
    return lines


def add(text: str, script: Script, step: int, operation: Operation) -> str:
    """The text, with an operation put in after the first ``step`` of ``script``'s."""
    before, after = script.operations[:step], script.operations[step:]
    lines = normalise(text).split("\n") if text.strip() else []
    if before and after and before[-1].line == after[0].line:
        line = after[0].line
        lines[line - 1 : line] = [
            *write([each for each in before if each.line == line]),
            *write([operation]),
            *write([each for each in after if each.line == line]),
        ]
    else:
        line = before[-1].line if before else _first_line(script, len(lines)) - 1
        lines[line:line] = write([operation])
    edited = "\n".join(lines)
    result = parse(edited, MAX_OPERATIONS + 1)
    if len(result.operations) > MAX_OPERATIONS:
        raise InputError("deque.error.too_long", line=line + 1, limit=MAX_OPERATIONS)
    expected = Script(script.element_size, [*before, operation, *after], script.fault)
    if _without_line_numbers(result) != _without_line_numbers(expected):
        raise InputError("deque.error.crowded_line", line=max(1, line))
    return edited


def _counted(first: int, last: int, length: int) -> list[int]:
    step = 1 if last > first else -1
    return list(range(first, first + step * length, step))


def _first_line(script: Script, line_count: int) -> int:
    if script.operations:
        return script.operations[0].line
    return line_of(script.fault) if script.fault else line_count + 1


def _without_line_numbers(script: Script) -> object:
    operations = [(each.name, each.value, each.at, each.from_end) for each in script.operations]
    return script.element_size, operations, script.fault is None
