"""The page's one way into Python: ``handle(json) -> json``.

A request is ``{"call": "board.play.view", "params": {...}}``, which runs the endpoint ``view`` of
``pylib.api.board.play``. The reply is ``{"answer": ...}``, or ``{"error": message}`` for bad input.
Modules are imported when first called, so a screen pays only for its own subject.
"""

from __future__ import annotations

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module

from pylib.api.endpoints import ENDPOINTS, Params
from pylib.errors import InputError
from pylib.messages import Message


def handle(request: str) -> str:
    parsed = json.loads(request)
    name = f"{__name__}.{parsed['call']}"
    import_module(name.rpartition(".")[0])
    try:
        reply = {"answer": ENDPOINTS[name](Params(parsed.get("params", {})))}
    except InputError as error:
        reply = {"error": error.message}
    return json.dumps(reply, default=plain, separators=(",", ":"), allow_nan=False)


def plain(value: object) -> object:
    """What ``json`` is to write for a value that it doesn't know."""
    if isinstance(value, Message):
        return value.to_json()
    if isinstance(value, Enum):
        return value.value
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    raise TypeError(f"{type(value).__name__} can't be sent to the page")
