"""Asking the card screens' endpoints and jobs, as the page does."""

import json

from pylib.api import handle
from pylib.messages import Message

JOBS = ("watch.find", "watch.chances", "fairness.play", "fairness.exact")


def _send(name, params):
    return json.loads(handle(json.dumps({"call": f"cards.{name}", "params": params})))


def reply_to(name, **params):
    """``{"answer": ...}`` or ``{"error": ...}``."""
    if name not in JOBS:
        return _send(name, params)
    reply = _send(name, {"start": params})
    while "progress" in reply.get("answer", ()):
        reply = _send(name, {})
    return {"answer": reply["answer"]["result"]} if "answer" in reply else reply


def ask(name, **params):
    return reply_to(name, **params)["answer"]


def said(value, lang="en"):
    return _as_message(value).text(lang)


def _as_message(value):
    if isinstance(value, list):
        return [_as_message(item) for item in value]
    if isinstance(value, dict):
        return Message(value["key"], **{k: _as_message(v) for k, v in value["values"].items()})
    return value
