"""Each TOML file in ``catalog``, or in a course's ``lessons``, is a lesson, named by its slug."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from pylib.errors import InputError
from pylib.exercises import course
from pylib.lessons.lesson import Lesson
from pylib.lessons.reading import read_lesson
from pylib.text import excerpt

FOLDER = Path(__file__).parent / "catalog"


def files() -> dict[str, Path]:
    """A teacher's lesson takes the place of ours of the same name."""
    return {**{path.stem: path for path in FOLDER.glob("[!.]*.toml")}, **course.lesson_files()}


def slugs() -> list[str]:
    """Every lesson that a link can open."""
    return sorted(files())


def listed(added: tuple[str, ...] = ()) -> list[str]:
    """The lessons that appear. Unless ``course.toml`` lists them, their ``order`` sorts them."""
    settings = course.settings()
    if settings and settings.lessons is not None:
        return list(dict.fromkeys(settings.lessons))
    found = slugs() if course.is_bare() else course.lesson_files()
    return sorted(found, key=lambda slug: _order(slug, added))


def _order(slug: str, added: tuple[str, ...]) -> int:
    try:
        return find(slug, added).order
    except InputError:  # Whoever opens the lesson reports its mistake.
        return 0


@cache
def find(slug: str, added: tuple[str, ...] = ()) -> Lesson:
    if slug not in slugs():
        raise InputError("lessons.error.no_lesson", slug=excerpt(slug), slugs=", ".join(slugs()))
    path = files()[slug]
    return read_lesson(slug, course.read(path), added, course.place(path))


course.on_change.append(find.cache_clear)
