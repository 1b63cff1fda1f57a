"""What a lesson states about a screen, such as ``calls(method=plain) = 57``."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from pylib.errors import InputError
from pylib.lessons.routes import read_params
from pylib.text import normalise

Value = int | float | str

_ABOUT = 0.1  # "~" allows a tenth either way.

_CLAIM = re.compile(r"([a-z_]+)(?:\((.*)\))? *(=|!=|<=|>=|<|>|~)(?:(?<==)=)? *\+?([^\s=<>]+)")
_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,15})?")

_ORDERS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "~": lambda found, stated: abs(found - stated) <= _ABOUT * abs(stated),
}


@dataclass(frozen=True, slots=True)
class Claim:
    """``measure`` is taken on a screen once ``changes`` are made to its parameters."""

    measure: str
    changes: dict[str, str]
    relation: str
    stated: str
    place: str

    @property
    def value(self) -> Value:
        number = _NUMBER.fullmatch(self.stated)
        if not number:
            return self.stated
        return float(self.stated) if number[1] else int(self.stated)

    def holds(self, found: Value) -> bool:
        """A fraction equals the figure that it rounds to."""
        stated = self.value
        if isinstance(found, str) or isinstance(stated, str):
            same = str(found) == self.stated
        elif self.relation in _ORDERS:
            return _ORDERS[self.relation](found, stated)
        else:
            decimals = len(self.stated.partition(".")[2])
            same = round(found, decimals) == stated if decimals else found == stated
        return self.relation == ("=" if same else "!=")

    def restated(self, found: Value) -> Claim | None:
        """The same claim about another input, to as many decimals. None if it can't be put so."""
        if isinstance(self.value, str):
            return replace(self, stated=str(found))
        if isinstance(found, str):
            return None
        decimals = len(self.stated.partition(".")[2])
        stated = f"{found:.{decimals}f}" if decimals or isinstance(found, float) else str(found)
        claim = replace(self, stated=stated)
        return claim if claim.holds(found) else None


def read_claim(text: str, place: str) -> Claim | None:
    found = _CLAIM.fullmatch(normalise(text).strip())
    if not found or (found[3] in _ORDERS and not _NUMBER.fullmatch(found[4])):
        return None
    return Claim(found[1], read_params(found[2] or ""), found[3], found[4], place)


def read_properties(text: str, place: str) -> list[Claim]:
    """What ``own`` asks of an input: claims joined by "and". A lone name means that it is "yes".

    >>> [claim.measure for claim in read_properties("greedy-loses and value > 3", "own")]
    ['greedy_loses', 'value']
    """
    properties = []
    for part in [] if text == "1" else text.split(" and "):
        is_name = re.fullmatch("[a-z_-]+", part.strip())
        claim = read_claim(f"{part.strip().replace('-', '_')} = yes" if is_name else part, place)
        if not claim:
            raise InputError("lessons.error.own", place=place)
        properties.append(claim)
    return properties
