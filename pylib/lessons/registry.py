"""Each TOML file in ``catalog`` is a lesson, and its name is the lesson's slug."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from pylib.errors import InputError
from pylib.lessons.lesson import Lesson
from pylib.lessons.reading import read_lesson
from pylib.text import excerpt, read_source

FOLDER = Path(__file__).parent / "catalog"


def slugs() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("[!.]*.toml"))


@cache
def find(slug: str, added: tuple[str, ...] = ()) -> Lesson:
    if slug not in slugs():
        raise InputError("lessons.error.no_lesson", slug=excerpt(slug), slugs=", ".join(slugs()))
    path = FOLDER / f"{slug}.toml"
    try:
        text = read_source(path)
    except InputError:
        raise InputError("lessons.error.not_text", place=path.name) from None
    return read_lesson(slug, text, added)
