"""Sentences as a key and values, and the catalogues that turn them into English or Korean.

The first word of a key names its catalogue: ``board.won`` is in ``locales/en/board.json``.
``docs/architecture.md`` describes the placeholders. ``web/ui/format.js`` fills them the same way
on the page, which has to speak before Python has started.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

LANGUAGES = ("en", "ko")

Entry = str | dict[str, str]

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]+))?\}")


class Message:
    """Something to say, in no language yet. Values may be messages or lists themselves."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"

    def to_json(self) -> dict[str, Any]:
        return {"key": self.key, "values": self.values}

    def text(self, lang: str = "en") -> str:
        return fill(catalogue(lang, self.key.partition(".")[0])[self.key], self.values, lang)


@cache
def catalogue(lang: str, name: str) -> dict[str, Entry]:
    # Imported here because the page translates for itself, and each import is start-up time.
    from pathlib import Path

    path = Path(__file__).parent / "locales" / lang / f"{name}.json"
    entries: dict[str, Entry] = json.loads(path.read_text(encoding="utf-8"))
    return entries


def fill(entry: Entry, values: Mapping[str, object], lang: str) -> str:
    """Put values into a catalogue entry, choosing its singular or plural by ``count``."""
    if isinstance(entry, dict):
        entry = entry["one" if values["count"] == 1 else "other"]
    return _PLACEHOLDER.sub(lambda found: _show(values[found[1]], found[2] or "", lang), entry)


def _show(value: object, styles: str, lang: str) -> str:
    style, _, particles = styles.partition(":")
    if "/" in style:
        style, particles = "", style
    text = _styled(value, style, lang)
    return text + _particle(text, particles) if particles else text


def _styled(value: object, style: str, lang: str) -> str:
    if isinstance(value, Message):
        return value.text(lang)
    if isinstance(value, list | tuple):
        items = [_styled(item, style, lang) for item in value]
        if lang == "en" and len(items) > 1:
            return f"{', '.join(items[:-1])} and {items[-1]}"
        return ", ".join(items)
    if isinstance(value, int | float):
        if style == "signed" and value > 0:
            return f"+{value}"
        if style == "grouped":
            return f"{value:,}"
        if style == "percent":
            return f"{value:.1%}"
    return str(value)


def _particle(text: str, particles: str) -> str:
    """Choose a Korean particle, such as 을 or 를, by the last sound of ``text``."""
    after_consonant, after_vowel = particles.split("/")
    last = text.rstrip(")]'\"’” ")[-1:].upper()
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
        has_final, is_rieul = final != 0, final == 8
    else:
        has_final, is_rieul = last in set("013678LMNR"), last in set("178LR")
    if is_rieul and after_vowel == "로":
        return after_vowel
    return after_consonant if has_final else after_vowel
