"""A screen with its input, written as in a link. Spaces need no escapes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl

# A whole link from Share can be pasted: its site goes, and so do the student's own choices.
_NOT_INPUT = ("lang", "theme", "embed")
_BEFORE_ROUTE = re.compile(r"^[^#]*#(?=/)")


@dataclass(frozen=True, slots=True)
class Route:
    path: str
    params: dict[str, str]

    def changed(self, changes: Mapping[str, str]) -> Route:
        """An empty value removes its parameter."""
        params = {**self.params, **changes}
        return Route(self.path, {name: params[name] for name in params if changes.get(name) != ""})

    def then(self, text: str) -> Route:
        """``/path?a=1`` is another screen, and ``?a=1`` is a change to this one."""
        path, _, query = _BEFORE_ROUTE.sub("", text).partition("?")
        return Route(path, read_params(query)) if path else self.changed(read_params(query))


def read_params(query: str) -> dict[str, str]:
    pairs = parse_qsl(query, keep_blank_values=True)
    return {name: value for name, value in pairs if name not in _NOT_INPUT}
