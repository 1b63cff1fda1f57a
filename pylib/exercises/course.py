"""The teacher's folder that is in use, if there is one. Both registries look here.

A command calls ``use``. In the page, the folder is unpacked inside ``pylib``, in every worker.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pylib.errors import InputError
from pylib.exercises.tables import TomlTable, read_toml
from pylib.messages import LANGUAGES
from pylib.text import read_source

SETTINGS = "course.toml"
IN_PAGE = "bothends-course"
PACKAGE = "bothends_course"  # Begins the name of each module that is loaded from the folder.
SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")

# In the environment, so that the child process that grades a solution has the course too.
_VARIABLE = "BOTHENDS_COURSE"

on_change: list[Callable[[], None]] = []
"""What ``use`` calls, so that nothing that was read from another folder is remembered."""


@dataclass(frozen=True, slots=True)
class CourseSettings:
    """What ``course.toml`` says. Words are keyed by language, and a list left out is None."""

    title: dict[str, str]
    summary: dict[str, str]
    lessons: list[str] | None
    exercises: list[str] | None


def use(path: Path | None) -> None:
    """Take lessons and exercises from this folder too, and read them afresh."""
    if path is None:
        os.environ.pop(_VARIABLE, None)
    elif (path / SETTINGS).is_file():
        os.environ[_VARIABLE] = str(path.resolve())
    else:
        raise InputError("authoring.no_course", path=str(path))
    for name in [name for name in sys.modules if name.startswith(PACKAGE)]:
        del sys.modules[name]
    for forget in on_change:
        forget()


def folder() -> Path | None:
    """The course's folder, or None if there is no course."""
    path = Path(os.environ.get(_VARIABLE) or Path(__file__).parents[1] / IN_PAGE)
    return path if path.is_dir() else None


def lesson_files() -> dict[str, Path]:
    """The teacher's own lessons, by slug."""
    return {path.stem: path for path in _inside("lessons") if path.suffix.lower() == ".toml"}


def exercise_folders() -> dict[str, Path]:
    """The teacher's own exercises, by slug."""
    return {path.name: path for path in _inside("exercises") if path.is_dir()}


def _inside(part: str) -> list[Path]:
    root = folder()
    return sorted(root.glob(f"{part}/[!._~#]*")) if root else []


def place(path: Path) -> str:
    """A file of the course as a message names it, such as ``lessons/first.toml``."""
    root = folder()
    return path.relative_to(root).as_posix() if root and path.is_relative_to(root) else path.name


def read(path: Path) -> str:
    """A file's text, however it was saved."""
    try:
        return read_source(path).replace("\r\n", "\n").replace("\r", "\n")
    except InputError:
        raise InputError("lessons.error.not_text", place=place(path)) from None
    except OSError as error:
        raise InputError("core.error.unreadable", path=place(path), reason=error.strerror) from None


def settings() -> CourseSettings | None:
    """Read ``course.toml``. With no course, it gives None."""
    root = folder()
    if root is None:
        return None
    file = read_toml(read(root / SETTINGS), SETTINGS)
    file.allow("title", "summary", "lessons", "exercises")
    summary = _words(file, "summary") if "summary" in file.values else {}
    lessons, exercises = _slugs(file, "lessons"), _slugs(file, "exercises")
    return CourseSettings(_words(file, "title"), summary, lessons, exercises)


def is_bare() -> bool:
    """Whether the folder has nothing of its own to list, so that ours are listed."""
    return not lesson_files() and not exercise_folders()


def _words(file: TomlTable, key: str) -> dict[str, str]:
    if not isinstance(file.values.get(key), dict):
        return dict.fromkeys(LANGUAGES, file.text(key))
    table = file.table(key)
    table.allow(*LANGUAGES)
    return {lang: table.text(source) for lang, source in table.languages()}


def _slugs(file: TomlTable, key: str) -> list[str] | None:
    if key not in file.values:
        return None
    items = file.items(key)
    return [items.text(number) for number in items.values]
