"""Links to ``#/board`` show what they showed in release 1.0.0.

``1.0.0/board.json`` holds what ``shown`` gave for each of its links, with that release on the path.
"""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from pylib.api import handle

RECORDED = json.loads((Path(__file__).parent / "1.0.0" / "board.json").read_text(encoding="utf-8"))


def words(value):
    """A message as its key and its values, so that the test outlives a better wording."""
    if not isinstance(value, dict):
        return str(value)
    values = [words(item) for _, item in sorted(value.get("values", {}).items())]
    return value["key"] + (f"({', '.join(values)})" if values else "")


def shown(link):
    reply = json.loads(
        handle(json.dumps({"call": "board.play.view", "params": dict(parse_qsl(link))}))
    )
    if "error" in reply:
        return {"error": words(reply["error"])}
    view = reply["answer"]
    ending = view.get("ending")
    said = view["said"] + ([ending["result"], *ending["possible"]] if ending else [])
    seen = {name: view.get(name) for name in ("numbers", "moves", "step", "undo", "redo", "retry")}
    seen |= {name: view[name] for name in ("remaining", "mover", "scores", "leads", "mistakes")}
    seen["costs"] = [turn["cost"] for turn in view["turns"]]
    seen["options"] = [
        (option["move"], option["tiles"], option["lead"]) for option in view["options"]
    ]
    seen["line"] = "".join(turn["move"] for turn in view["line"])
    seen["said"] = " ".join(map(words, said))
    return {name: str(value) for name, value in seen.items() if value not in (None, "", [])}


@pytest.mark.parametrize("link", RECORDED)
def test_a_link_shows_what_it_showed(link):
    assert shown(link) == RECORDED[link]
