"""What an endpoint is, and the checked view of the parameters that it gets."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from pylib.chance import MAX_SEED
from pylib.errors import InputError
from pylib.text import decode, excerpt, normalise

# Alone in a field, unlike in a list, "1,000" has only one meaning.
_WHOLE_NUMBER = re.compile(r"[+-]?([0-9]{1,20}|[0-9]{1,3}([,_ ][0-9]{3}){1,6})")


class Params:
    """A request's parameters. Most come straight from a link, as text that may be damaged."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = {name: value for name, value in values.items() if value is not None}

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def data(self, name: str, default: Any = None) -> Any:
        """A value that the page built itself, unchecked."""
        return self._values.get(name, default)

    def text(self, name: str, default: str = "") -> str:
        return str(self._values.get(name, default))

    def file(self, name: str) -> str:
        """The text of a file, whose bytes the page sends in base64 as the parameter ``file``."""
        from binascii import a2b_base64

        return decode(a2b_base64(self.text(name)))

    def integer(self, name: str, default: int, low: int, high: int) -> int:
        if name not in self:
            return default
        text = normalise(self.text(name)).strip()
        digits = re.sub("[,_ ]", "", text)
        if not _WHOLE_NUMBER.fullmatch(text) or not low <= int(digits) <= high:
            raise InputError(
                "core.error.whole_number", name=name, value=excerpt(text), low=low, high=high
            )
        return int(digits)

    def seed(self, default: int) -> int:
        return self.integer("seed", default, 0, MAX_SEED)

    def choice(self, name: str, default: str, options: Collection[str]) -> str:
        text = self.text(name, default)
        if text not in options:
            raise InputError(
                "core.error.choice", name=name, value=excerpt(text), options=", ".join(options)
            )
        return text

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.data(name, default)
        return value if isinstance(value, bool) else self.choice(name, "0", ("0", "1")) == "1"


Endpoint = TypeVar("Endpoint", bound=Callable[[Params], object])

ENDPOINTS: dict[str, Callable[[Params], object]] = {}
SHARED: dict[str, object] = {}


def endpoint(function: Endpoint) -> Endpoint:
    """Let the page call this function. The page's type for its answer follows its annotation."""
    ENDPOINTS[f"{function.__module__}.{function.__name__}"] = function
    return function


def share(**constants: object) -> None:
    """Give the page these limits or choices, in ``web/generated/constants.js``."""
    for name, value in constants.items():
        if SHARED.setdefault(name, value) != value:
            raise ValueError(f"{name} is shared twice, with different values")
