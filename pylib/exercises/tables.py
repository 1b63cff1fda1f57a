"""A table of a TOML file that knows its place, so that a mistake in it can be named."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any, TypeVar, cast

from pylib.errors import InputError
from pylib.languages import ENGLISH
from pylib.messages import LANGUAGES, Message
from pylib.text import excerpt

T = TypeVar("T")
Option = TypeVar("Option", bound=str)


class TomlTable:
    def __init__(self, values: dict[str, Any], place: str) -> None:
        self.values = values
        self._place = place

    def place(self, key: str) -> str:
        """Such as ``deque.toml: step[3].ko.why``."""
        return self._place + excerpt(key)

    def mistake(self, key: str, cause: str, **values: object) -> InputError:
        return InputError(f"lessons.error.{cause}", place=self.place(key), **values)

    def allow(self, *keys: str) -> None:
        """Refuse any other key, which is most likely a misspelling of one of these."""
        for key in self.values:
            if key not in keys:
                raise self.mistake(key, "unknown_key", keys=", ".join(keys))

    def get(self, key: str, kind: type[T]) -> T:
        if key not in self.values:
            raise self.mistake(key, "missing")
        value = self.values[key]
        if type(value) is not kind:
            raise self.mistake(key, f"not_{kind.__name__}")
        return value

    def text(self, key: str) -> str:
        text = self.get(key, str).strip()
        if not text:
            raise self.mistake(key, "missing")
        return text

    def choice(self, key: str, options: Collection[Option]) -> Option:
        text = self.text(key)
        if text not in options:
            raise self.mistake(key, "choice", value=excerpt(text), options=", ".join(options))
        return cast(Option, text)

    def table(self, key: str, optional: bool = False) -> TomlTable:
        values = {} if optional and key not in self.values else self.get(key, dict)
        return TomlTable(values, f"{self.place(key)}.")

    def languages(self) -> list[tuple[str, str]]:
        """Each language, and the one whose words it gets: its own, or else the first there is."""
        first = next((lang for lang in LANGUAGES if lang in self.values), ENGLISH)
        return [(lang, lang if lang in self.values else first) for lang in LANGUAGES]

    def items(self, key: str, optional: bool = False) -> TomlTable:
        """A list, as a table whose keys are ``[1]``, ``[2]`` and so on."""
        items = [] if optional and key not in self.values else self.get(key, list)
        numbered = enumerate(items, start=1)
        return TomlTable({f"[{number}]": item for number, item in numbered}, self.place(key))


def read_toml(text: str, name: str) -> TomlTable:
    """The file called ``name``, as a table."""
    import tomllib  # Only now, since a sandbox with no course has no use for it.

    try:
        return TomlTable(tomllib.loads(text), f"{name}: ")
    except (ValueError, RecursionError) as error:
        raise InputError("lessons.error.toml", place=name, cause=_cause(error, text)) from None


def _cause(error: Exception, text: str) -> str | Message:
    """The library's own words, and a remedy for the two slips that an editor invites."""
    at = re.search(r"at line (\d+), column (\d+)", str(error))
    line = text.split("\n")[int(at[1]) - 1] if at else ""
    if at and line[int(at[2]) - 1 :].startswith(tuple("“”‘’")):
        return Message("lessons.error.toml.quotes", cause=str(error))
    if "\\" in line:
        return Message("lessons.error.toml.backslash", cause=str(error))
    return str(error)
