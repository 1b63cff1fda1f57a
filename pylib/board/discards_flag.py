"""Lets a method that is written for ``Rules`` be called as ``solve`` is, with ``discards``."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Protocol

from pylib.board.rules import Rules, as_rules


class PublicMethod(Protocol):
    __name__: str

    def __call__(
        self, numbers: Sequence[int], discards: Rules | bool = True, *, rules: Rules | None = None
    ) -> int: ...


def accepts_discards(method: Callable[[Sequence[int], Rules], int]) -> PublicMethod:
    @wraps(method)
    def public(
        numbers: Sequence[int], discards: Rules | bool = True, *, rules: Rules | None = None
    ) -> int:
        return method(numbers, as_rules(discards, rules))

    return public
