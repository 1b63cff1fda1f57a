"""Replies that a build or an export works out, so that a lesson needn't wait for Python."""

from __future__ import annotations

import json

from pylib.api import handle
from pylib.lessons import registry
from pylib.messages import LANGUAGES


def replies() -> dict[str, str]:
    """The lists, and each lesson in them, by the request exactly as the page writes it."""
    calls = [
        ("lessons.catalog.index", {}),
        ("exercises.catalog.index", {}),
        *(("lessons.catalog.show", {"slug": slug}) for slug in registry.listed()),
    ]
    requests = [
        json.dumps({"call": name, "params": {**params, "lang": lang}}, separators=(",", ":"))
        for name, params in calls
        for lang in LANGUAGES
    ]
    return {request: handle(request) for request in requests}
