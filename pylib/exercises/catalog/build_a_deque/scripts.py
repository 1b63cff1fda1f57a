"""Scripts of operations for a student's deque: making, shortening and showing them.

An operation is ``[name]``, or ``[name, index]`` for ``insert`` and ``erase``. The values that it
adds are 1, 2, 3 and so on, in order, so that every element can be told apart.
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


def calls(script: Sequence[Operation]) -> Iterator[tuple[str, list[int]]]:
    """Each method's name and its arguments."""
    values = count(1)
    for name, *index in script:
        yield name, [*index, next(values)] if name in ADDING else index


def shorter(script: Sequence[Operation]) -> Iterator[list[Operation]]:
    """The script with its end or a piece cut out, and then with one operation made plainer."""
    width = len(script) // 2
    while width:
        for start in range(len(script) - width, -1, -width):
            if rest := _repaired([*script[:start], *script[start + width :]]):
                yield rest
        width //= 2
    for at, (name, *_) in enumerate(script):
        if name in ADDING and name != "push_back":
            yield [*script[:at], ["push_back"], *script[at + 1 :]]


def _repaired(script: Sequence[Operation]) -> list[Operation]:
    """Drop removals from an empty deque, and bring indices back into range."""
    kept, size = [], 0
    for name, *index in script:
        adds = name in ADDING
        if adds or size:
            kept.append([name, *(min(at, size - 1 + adds) for at in index)])
            size += 1 if adds else -1
    return kept
