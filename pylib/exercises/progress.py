"""Tells whoever watches a check which case is about to run, in case the code never comes back."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

_listeners: list[Callable[[str], object]] = []


def listen(listener: Callable[[str], object]) -> None:
    """Have ``listener``, in place of any earlier one, called with a string before each case."""
    _listeners[:] = [listener]


def announce(stage: int, case: object) -> None:
    for listener in _listeners:
        listener(json.dumps([stage, case]))


def read(announcement: str) -> tuple[int, Any]:
    """The stage and the case in a string that the listener got."""
    stage, case = json.loads(announcement)
    return stage, case
