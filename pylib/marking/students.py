"""Which files are one student's, and what to call each student.

Where it can't be told whether two files are one student's, they are listed apart, since joining
them could give someone another's mark.
"""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pylib.marking.hand_ins import HandIn
from pylib.marking.names import PlatformName, owner_in, platform_names, printable

_Key = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Student:
    """``number`` is theirs alone. ``on_platform`` is the platform's name, where it is another."""

    number: int
    name: str
    id: str = ""
    on_platform: str = ""


def identify(hand_ins: Sequence[HandIn], files: Sequence[str]) -> list[Student]:
    """The student of each hand-in, in O(n). ``files`` are their paths within what was given.

    >>> files = [f"Kim_{id}_assignsubmission_file/a.py" for id in (7, 7, 8)]
    >>> [each.name for each in identify([HandIn(file, []) for file in files], files)]
    ['Kim (7)', 'Kim (7)', 'Kim (8)']
    """
    owners = list(map(owner_in, files))
    platforms = platform_names([hand_in.path for hand_in in hand_ins])
    keys = _keys(hand_ins, owners, platforms)
    places = defaultdict(list)
    for place, key in enumerate(keys):
        places[key].append(place)
    students = {
        key: _named(number, [hand_ins[place] for place in own], owners[own[0]], platforms[own[0]])
        for number, (key, own) in enumerate(places.items())
    }
    uses = Counter(student.name.casefold() for student in students.values())
    marks = Counter[tuple[str, str]]()
    for key, student in students.items():
        if uses[name := student.name.casefold()] > 1:
            # A copied file has its author's name, so the platform's says whose mark this is.
            known = ", ".join(filter(None, (student.on_platform, student.id)))
            mark = known or printable(files[places[key][0]])
            marks[name, mark] += 1
            again = f", {marks[name, mark]}" if marks[name, mark] > 1 else ""
            students[key] = replace(student, name=f"{student.name} ({mark}{again})", on_platform="")
    return [students[key] for key in keys]


def _keys(
    hand_ins: Sequence[HandIn], owners: Sequence[str], platforms: Sequence[PlatformName | None]
) -> list[_Key]:
    """A platform's word is best, and then the work file's. Other files follow a work file."""
    keys: list[_Key | None] = []
    work_of = defaultdict(set)
    seen = Counter[str]()
    for hand_in, owner, platform in zip(hand_ins, owners, platforms, strict=True):
        key: _Key | None = None
        seen[hand_in.path] += 1
        if platform:
            key = ("platform", *platform)
        elif seen[hand_in.path] > 1 and not hand_in.student_id:  # Each student's "main.py".
            key = ("again", hand_in.path, str(seen[hand_in.path]))
        elif hand_in.is_work:
            known_by = ("id", hand_in.student_id) if hand_in.student_id else ("path", owner)
            work_of[owner].add(key := (*known_by, hand_in.student.casefold()))
        keys.append(key)
    return [
        key or (min(work_of[owner]) if len(work_of[owner]) == 1 else ("path", owner, ""))
        for key, owner in zip(keys, owners, strict=True)
    ]


def _named(
    number: int, hand_ins: Sequence[HandIn], owner: str, platform: PlatformName | None
) -> Student:
    given = next(filter(None, (printable(each.student).strip() for each in hand_ins)), "")
    given = unicodedata.normalize("NFC", given)  # A name pasted on macOS may be taken apart.
    if platform is None:
        id = next(filter(None, (each.student_id for each in hand_ins)), "")
        return Student(number, given or printable(owner), printable(id))
    listed = printable(platform.name) or platform.id
    is_other = given and given.casefold() != listed.casefold()
    return Student(number, given or listed, platform.id, listed if is_other else "")
