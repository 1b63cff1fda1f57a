"""Asking the card screens' endpoints, as the page does."""

import json

from pylib.api import handle
from pylib.messages import Message


def ask(name, **params):
    request = json.dumps({"call": f"cards.{name}", "params": params})
    while (answer := json.loads(handle(request))["answer"]) is None:
        pass
    return answer


def said(value, lang="en"):
    return _as_message(value).text(lang)


def _as_message(value):
    if isinstance(value, list):
        return [_as_message(item) for item in value]
    if isinstance(value, dict):
        return Message(value["key"], **{k: _as_message(v) for k, v in value["values"].items()})
    return value
