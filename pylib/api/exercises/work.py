"""Loading a student's own file back into the page. Nothing here runs the code in it."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.api.endpoints import Params, endpoint, share
from pylib.errors import InputError
from pylib.exercises import registry
from pylib.exercises.hand_ins import (
    SOURCE_SUFFIXES,
    WORK_FORMAT,
    WORK_VERSION,
    HandIn,
    in_work,
    slug_in,
)
from pylib.grading.python.module import refuse_if_too_long
from pylib.messages import LANGUAGES
from pylib.text import excerpt

share(WORK_FORMAT=WORK_FORMAT, WORK_VERSION=WORK_VERSION)


@dataclass(frozen=True, slots=True)
class LoadedCode:
    slug: str
    title: str
    code: str


@dataclass(frozen=True, slots=True)
class LoadedWork:
    found: list[LoadedCode]
    skipped: list[str]


@endpoint
def read(params: Params) -> LoadedWork:
    """The code in a work file, or in a source file for the exercise ``slug``."""
    lang = params.choice("lang", "en", LANGUAGES)
    found, skipped = [], []
    for hand_in in _hand_ins(params.file("file"), params.text("name"), params.text("slug")):
        if hand_in.problem or hand_in.slug not in registry.slugs():
            skipped.append(excerpt(hand_in.slug))
            continue
        refuse_if_too_long(hand_in.code)
        title = registry.find(hand_in.slug).statement(lang).title
        code = hand_in.code.replace("\r\n", "\n").replace("\r", "\n")
        found.append(LoadedCode(hand_in.slug, title, code))
    return LoadedWork(found, skipped)


def _hand_ins(text: str, name: str, slug: str) -> list[HandIn]:
    stem, _, suffix = name.lower().rpartition(".")
    if suffix == "json" or (text.lstrip().startswith("{") and WORK_FORMAT in text):
        return in_work(text, None, name)
    if f".{suffix}" not in (*SOURCE_SUFFIXES, ".txt"):
        raise InputError("grader.error.file_type")
    if not text.strip():
        raise InputError("exercises.files.empty")
    # A file that is named after an exercise goes there, whichever one is open.
    slug = slug_in(stem) or slug
    if not slug:
        raise InputError("exercises.files.which")
    return [HandIn(name, slug, text)]
