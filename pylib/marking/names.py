"""Whose file it is, from its path: as Moodle and Canvas name downloads, or as people do."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from pylib.exercises import registry
from pylib.marking.files import is_zip

# "Kim Seoha_4471_assignsubmission_file", as a folder or before the file's own name.
_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_|$)")
# "kimseoha_LATE_4471_90210_main.py": the name in small letters, the user's id, and the file's.
_CANVAS = re.compile(
    r"(?:LATE_)?(?P<name>[^\sA-Z.]*?)(?:_LATE)?_(?P<id>\d+|(?<=anon_)[^\W_]+)"
    r"_(?:\d{3,}_|(?=(?:text|link)\.html$))"
)
_DATED = re.compile(r"_20[0-9]{2}_?[01][0-9][0-3][0-9]_")
_TOO_MANY_ALIKE = 3
_NOBODYS_WORDS = ("bothends-work", "work", "main", "solution")
_NAME_OR_NUMBER = re.compile(r"[^\W\d]|\d{3}")


class PlatformName(NamedTuple):
    """What a platform calls a student. A group in Moodle may have no ``id``."""

    name: str
    id: str


def split_platform(path: str) -> tuple[PlatformName | None, str]:
    """The student that a platform has put in a path, and the path without them.

    >>> split_platform("hw.zip/Kim Seoha_4471_assignsubmission_file/main.py")
    (PlatformName(name='Kim Seoha', id='4471'), 'hw.zip//main.py')
    >>> split_platform("kimseoha_LATE_4471_90210_main.py")
    (PlatformName(name='kimseoha', id='4471'), 'main.py')
    """
    parts = path.split("/")
    # Students choose the names further in, and the teacher that of what holds them all, which
    # may look like Canvas's by chance.
    for place in [0] if _MOODLE.match(parts[0]) else [*range(1, len(parts)), 0]:
        part = parts[place]
        is_file = place == len(parts) - 1 or is_zip(part)
        if found := _MOODLE.match(part) or (is_file and _from_canvas(part)):
            parts[place] = part[found.end() :]
            return PlatformName(found["name"], found["id"] or ""), "/".join(parts)
    return None, path


def platform_names(paths: Sequence[str]) -> list[PlatformName | None]:
    """The student in each path, unless a teacher's way of naming files only looks like Canvas's.

    It shows when most of such files have one name, and several are one student's for one task.

    >>> platform_names([f"hw_1_2026000{n}_{name}.py" for n, name in enumerate(("a", "b", "c"))])
    [None, None, None]
    """
    students = [split_platform(path)[0] for path in paths]
    uploads = {  # A student's own ZIP is one upload, whatever it holds.
        part: (student, (registry.slug_in(part), PurePosixPath(part).suffix))
        for path, student in zip(paths, students, strict=True)
        for part in path.split("/")
        if (found := _from_canvas(part)) and student and student == found.group("name", "id")
    }
    names = Counter(student.name for student, _ in uploads.values())
    false = {
        student.name
        for (student, _), count in Counter(uploads.values()).items()
        if count >= _TOO_MANY_ALIKE and 2 * names[student.name] > len(uploads)
    }
    return [None if student and student.name in false else student for student in students]


def _from_canvas(name: str) -> re.Match[str] | None:
    """Not hw_2026_1229_kim.py or minimax_1_100_kim.py, which would make a class one student."""
    found = _CANVAS.match(name)
    return (
        None if not found or _DATED.search(found[0]) or registry.slug_in(found["name"]) else found
    )


def owner_in(path: str) -> str:
    """What is left of a path without the words that say what the work is.

    >>> [owner_in(path) for path in ("kim/minimax.py", "kim_number_game.cpp", "minimax/kim.py")]
    ['kim', 'kim', 'kim']
    >>> owner_in("bothends-work (2).json")
    'bothends-work (2).json'
    """
    stem = re.sub(r"(?i)\.zip(?=/)|\.[^./]*$", "", path)
    words = sorted([*registry.slugs(), *_NOBODYS_WORDS], key=len, reverse=True)
    either = "|".join(word.replace("-", "[-_ ]") for word in words)
    left = re.sub(rf"(?i)[-_ ]*(?<![^\W_])(?:{either})(?![^\W_])", "", stem)
    owner = "/".join(filter(None, (part.strip("-_ ") for part in left.split("/"))))
    return owner if _NAME_OR_NUMBER.search(owner) else path


def printable(text: str) -> str:
    r"""Text with no character that could hide itself, break a line or turn the writing round.

    >>> printable("Kim\u202e\n")
    'Kim  '
    """
    return "".join(char if char.isprintable() else " " for char in text)
