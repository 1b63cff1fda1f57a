"""A ``Report`` as plain data, which is how it comes back from a child process or a sandbox."""

from __future__ import annotations

import json
from dataclasses import fields
from enum import Enum
from typing import Any

from pylib.exercises import registry
from pylib.grading.report import Report, StageState
from pylib.messages import Message

PlainReport = dict[str, Any]
"""Dicts in place of dataclasses, and values in place of enums. Messages are still messages."""


def dumps(report: Report) -> str:
    def plain(value: Any) -> object:
        if isinstance(value, Message):
            return value.to_json()
        if isinstance(value, Enum):
            return value.value
        return {field.name: getattr(value, field.name) for field in fields(value)}

    return json.dumps(report, default=plain)


def loads(text: str) -> PlainReport:
    report: PlainReport = with_messages(json.loads(text))
    return report


def with_messages(value: Any) -> Any:
    """Data from JSON, with each message in it made a ``Message`` again.

    >>> with_messages([{"key": "core.yes", "values": {}}])
    [Message('core.yes', **{})]
    """
    if isinstance(value, list):
        return [with_messages(item) for item in value]
    if not isinstance(value, dict):
        return value
    inner = {name: with_messages(item) for name, item in value.items()}
    is_message = "key" in inner and inner.keys() <= {"key", "values"}
    return Message(inner["key"], **inner.get("values", {})) if is_message else inner


def failing_input(slug: str, report: PlainReport) -> Any:
    """The smallest failing case that was found, or None."""
    if report["failure"]:
        return json.loads(report["failure"]["input_json"])
    if report["stages"][0]["state"] != StageState.FAILED.value:
        return None
    # Code that doesn't load fails on anything.
    return next(case for stage in registry.find(slug).stages() for case in stage.cases)
