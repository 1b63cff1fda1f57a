"""Scripts of operations for a student's deque: making, shortening and showing them.

An operation is ``[name]``, or ``[name, index]`` for ``insert`` and ``erase``. One that adds may
end with its value. Otherwise the values are 1, 2, 3 and so on, so that each can be told apart.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from pylib.chance import Chance

Operation = list[Any]

ADDING = ("push_back", "push_front", "insert")
BACK = ("push_back", "pop_back")
ENDS = (*BACK, "push_front", "pop_front")
EVERYTHING = (*ENDS, "insert", "insert", "erase", "erase")


def random_script(chance: Chance, names: Sequence[str], peak: int) -> list[Operation]:
    """Grow to ``peak`` elements, drain to none, and grow a little again."""
    script, size = [], 0
    for goal in (peak, 0, min(peak, 4)):
        while size != goal:
            adds = size == 0 or (chance.below(5) > 0) == (size < goal)
            name = chance.pick([name for name in names if (name in ADDING) == adds])
            script.append([name] if name in ENDS else [name, chance.below(size + adds)])
            size += 1 if adds else -1
    return script


def with_values(
    script: Sequence[Operation], chance: Chance, values: Sequence[int]
) -> list[Operation]:
    """The script with most of what it adds picked from ``values``."""
    return [
        [*operation, chance.pick(values)]
        if operation[0] in ADDING and chance.below(4)
        else operation
        for operation in script
    ]


def is_numbered(script: Sequence[Operation]) -> bool:
    """Whether the script leaves every value to be counted up."""
    return not any(map(_has_value, script))


def _has_value(operation: Operation) -> bool:
    return len(operation) > 1 + (operation[0] not in ENDS)


def calls(script: Sequence[Operation]) -> Iterator[tuple[str, list[int]]]:
    """Each method's name and its arguments."""
    values = count(1)
    for operation in script:
        name, *given = operation
        yield (
            name,
            [*given, next(values)] if name in ADDING and not _has_value(operation) else given,
        )


def shorter(script: Sequence[Operation]) -> Iterator[list[Operation]]:
    """The script with its end or a piece cut out, and then with one operation made plainer."""
    width = len(script) // 2
    while width:
        for start in range(len(script) - width, -1, -width):
            if rest := _repaired([*script[:start], *script[start + width :]]):
                yield rest
        width //= 2
    for at, operation in enumerate(script):
        value = operation[-1:] if _has_value(operation) else []
        if operation[0] in ADDING and operation[0] != "push_back":
            yield [*script[:at], ["push_back", *value], *script[at + 1 :]]
        if value:
            yield [*script[:at], operation[:-1], *script[at + 1 :]]


def _repaired(script: Sequence[Operation]) -> list[Operation]:
    """Drop removals from an empty deque, and bring indices back into range."""
    kept, size = [], 0
    for name, *given in script:
        adds = name in ADDING
        if adds or size:
            if name not in ENDS:
                given[0] = min(given[0], size - 1 + adds)
            kept.append([name, *given])
            size += 1 if adds else -1
    return kept
