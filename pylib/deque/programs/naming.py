"""Gives the containers of a run the names that they have in the source."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from pylib.deque.programs.declarations import Declared, containers, receivers
from pylib.deque.programs.records import fields_of


@dataclass(slots=True)
class _Life:
    """One container of a run: the line that made it, or 0, and the lines that changed it."""

    kind: str
    line: int
    changed_at: set[int] = field(default_factory=set)
    is_filled: bool = False  # by its constructor
    is_temporary: bool = False


def name_records(source: str, records: str) -> str:
    r"""A record for each container worth showing. A name that is used again gets #2, #3…

    >>> made = "".join(f"\x1enew\t{n}\t1\tdeque\n\x1ewrite\t{n}\t1\n" for n in (1, 2, 3))
    >>> [fields[0] for *_, fields in fields_of(name_records("deque<int> a, b;", made))]
    ['a', 'b', 'a#2']
    """
    declared, lines = containers(source), source.split("\n")
    made, given = Counter[tuple[int, str]](), Counter[str]()
    named = []
    for number, life in _lives(records).items():
        if life.is_temporary:
            continue
        name = _declared_name(declared, life, made[life.line, life.kind])
        made[life.line, life.kind] += 1
        if life.changed_at or (life.is_filled and name):
            name = name or _used_name(lines, life)
            given[name] += 1
            suffix = f"#{given[name]}" if given[name] > 1 else ""
            named.append(f"\x1ename\t{number}\t0\t{name}{suffix}\n")
    return "".join(named)


def _lives(records: str) -> dict[int, _Life]:
    lives: dict[int, _Life] = {}
    alive: list[int] = []
    for kind, number, line, fields in fields_of(records):
        if kind == "new":
            lives[number] = _Life("".join(fields[:1]), line)
            alive.append(number)
        elif number not in alive:
            continue
        elif kind == "end":
            # Variables end in the opposite order to their start. An argument ends too early.
            life, later = lives[number], alive[alive.index(number) + 1 :]
            is_early = any(lives[other].line == life.line for other in later)
            life.is_temporary |= is_early and not life.changed_at
            alive.remove(number)
        elif kind == "temporary":
            lives[number].is_temporary = True
        elif fields[:1] == ["construct"] or (kind == "huge" and line == lives[number].line):
            lives[number].is_filled = True
        elif fields[:1] != ["move"]:
            lives[number].changed_at.add(line)
    return lives


def _declared_name(declared: list[Declared], life: _Life, earlier: int) -> str | None:
    """A line makes its containers in order, and ``earlier`` ones have come from this line."""
    here = [each for each in declared if life.line in each.lines and each.kind in (life.kind, None)]
    variables = [each for each in here if not each.is_field]
    names = []
    for each in [each for each in variables if each.kind] or variables or here:
        if each.length is None:
            names.append(each.name)
        else:
            length = min(each.length or earlier + 1, earlier + 1)
            names += (f"{each.name}[{index}]" for index in range(length))
    return names[earlier % len(names)] if names else None


def _used_name(lines: list[str], life: _Life) -> str:
    used = ("".join(lines[line - 1 : line]) for line in sorted(life.changed_at))
    votes = Counter(name for line in used for name in receivers(line))
    return votes.most_common(1)[0][0] if votes else life.kind
