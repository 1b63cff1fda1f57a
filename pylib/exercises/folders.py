"""An exercise from a course's folder: a row game's settings, or a teacher's own class."""

from __future__ import annotations

import json
import sys
import traceback
from ast import literal_eval
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import module_from_spec, spec_from_file_location
from inspect import isabstract
from pathlib import Path
from typing import Any

from pylib.board.rules import Rules, RulesError
from pylib.board.settings import SETTINGS, read_settings
from pylib.errors import InputError
from pylib.exercises import course
from pylib.exercises.exercise import Exercise, Words
from pylib.exercises.row_game import RowGame
from pylib.exercises.tables import TomlTable, read_toml

RULES = "exercise.toml"
MODULES = ("exercise.py", "__init__.py")
ANSWERS = "model-answers.json"  # An export without solutions writes this in place of model.py.


class UnknownCaseError(LookupError):
    """The model was left out, and its answer to this case wasn't recorded."""


def load(folder: Path) -> Exercise:
    """The exercise in a folder. A mistake raises an ``InputError`` that names its file."""
    module = next((folder / name for name in MODULES if (folder / name).is_file()), None)
    place = course.place(folder / RULES)
    if not module and not (folder / RULES).is_file():
        raise InputError("authoring.no_exercise", place=place)
    table = read_toml(course.read(folder / RULES) if (folder / RULES).is_file() else "", place)
    if not module:
        return RowGame(_rules(table), folder)
    for key in table.values:
        raise InputError("authoring.rules_and_class", place=table.place(key), module=module.name)
    with blaming(module):
        exercise = _instance(module)
        exercise.folder = folder
        if (folder / ANSWERS).is_file():
            _answer_from(exercise, json.loads((folder / ANSWERS).read_bytes()))
    return exercise


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn a failure of a teacher's code into a message, with their own file and line."""
    try:
        yield
    except InputError:
        raise
    except (Exception, SystemExit) as error:  # It may fail in any way, and they need to hear how.
        lines = [(at.filename, at.lineno) for at in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or "", error.lineno))
        root = course.folder() or path
        own = [f"{course.place(Path(name))}:{n}" for name, n in lines if root in Path(name).parents]
        place, reason = own[-1] if own else course.place(path), f"{type(error).__name__}: {error}"
        raise InputError("authoring.at", place=place, cause=reason) from error


def _rules(table: TomlTable) -> Rules:
    """Each setting is a list of counts, or else is written as in a link."""
    table.allow(*SETTINGS)
    texts = {
        key: ",".join(map(str, value)) or "none" if isinstance(value, list) else str(value)
        for key, value in table.values.items()
    }
    try:
        return read_settings(texts)
    except RulesError as error:
        place = table.place(error.setting)
        raise InputError("authoring.at", place=place, cause=error.cause) from None


def _instance(path: Path) -> Exercise:
    name = f"{course.PACKAGE}_{path.parent.name}"
    spec = spec_from_file_location(name, path, submodule_search_locations=[str(path.parent)])
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    # Not the loader's own reading, which refuses what Notepad saves as "ANSI" or "Unicode".
    exec(compile(course.read(path), path, "exec", dont_inherit=True), vars(module))
    own = [
        kind
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Exercise) and kind.__module__ == name
    ]
    if not own:
        raise InputError("authoring.no_class", place=course.place(path))
    # A class comes after any that it builds on. An unfinished one says what it lacks.
    exercise: Exercise = ([kind for kind in own if not isabstract(kind)] or own)[-1]()
    return exercise


def _answer_from(exercise: Exercise, answers: dict[str, str]) -> None:
    """Only the recorded cases can be tried, so nothing is shrunk and a cause may go unfound."""
    cause_in = exercise.cause_in

    def answer(*arguments: object) -> object:
        if (key := repr(arguments)) not in answers:
            raise UnknownCaseError(key)
        return literal_eval(answers[key])

    def cause_if_known(*evidence: Any) -> Words | None:
        with suppress(UnknownCaseError):
            return cause_in(*evidence)
        return None

    vars(exercise).update(
        _model_function=answer, cause_in=cause_if_known, shrink=lambda case, fails: None
    )
