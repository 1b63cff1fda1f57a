"""What students hand in: source files, and the work files that the page lets them download."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pylib.errors import InputError
from pylib.exercises import registry
from pylib.exercises.work_file import SavedCode, read_work
from pylib.messages import Message
from pylib.text import decode

SOURCE_SUFFIXES = (".py", ".cpp", ".cc", ".cxx")

_MAX_FILE_BYTES = 16_000_000
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True, slots=True)
class HandIn:
    """One solution to grade, or the ``problem`` that leaves none. ``claimed`` may be forged."""

    file: str
    slug: str
    code: str = ""
    claimed: float | None = None
    problem: Message | None = None


def in_folder(folder: Path, slug: str | None) -> Iterator[HandIn]:
    """The solutions to one exercise, or to all. A file that can't be graded is listed, not lost."""
    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder)
        is_clutter = any(part.startswith(".") or part in _CLUTTER for part in inner.parts)
        if is_clutter or path.is_dir() or path.suffix.lower() == ".csv":
            continue
        name = unicodedata.normalize("NFC", inner.as_posix())  # macOS takes Hangul apart.
        suffix = path.suffix.lower()
        if suffix not in (*SOURCE_SUFFIXES, ".json", ".zip") or not path.is_file():
            yield HandIn(name, slug or "", problem=Message("grader.error.file_type"))
        elif slug is None or suffix not in SOURCE_SUFFIXES or slug_in(path.stem) in (slug, None):
            yield from in_file(path, slug, name)
        else:
            other = Message("grader.error.other_exercise", slug=slug_in(path.stem))
            yield HandIn(name, slug, problem=other)


def in_file(path: Path, slug: str | None, name: str) -> Sequence[HandIn]:
    try:
        if path.suffix.lower() == ".zip":
            raise InputError("grader.error.zip")
        text = _read(path)
        if path.suffix.lower() == ".json":
            return in_work(text, slug, name)
        slug = slug or slug_in(path.stem)
        if slug is None:
            raise InputError("grader.error.which_exercise")
        return [HandIn(name, slug, text)]
    except InputError as error:
        return [HandIn(name, slug or "", problem=error.message)]


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError("core.error.unreadable", path=str(path), reason=error.strerror) from error
    if len(data) > _MAX_FILE_BYTES:
        raise InputError("core.error.too_large", limit=_MAX_FILE_BYTES)
    return decode(data)


def slug_in(name: str) -> str | None:
    """The exercise that a file is named after. Platforms add a student's name and number to it."""
    words = f"-{re.sub(r'[^a-z0-9]+', '-', name.lower())}-"
    return max((slug for slug in registry.slugs() if f"-{slug}-" in words), key=len, default=None)


def in_work(text: str, slug: str | None, name: str) -> list[HandIn]:
    """The solution to one exercise in a work file, or to all that it holds."""
    saved = read_work(text).exercises
    if slug is None and not saved:
        raise InputError("grader.error.no_code")
    return [_saved(saved.get(each), each, name) for each in ([slug] if slug else saved)]


def _saved(entry: SavedCode | None, slug: str, name: str) -> HandIn:
    if entry is None:
        return HandIn(name, slug, problem=Message("grader.error.no_code"))
    return HandIn(name, slug, entry.code, entry.claimed)
