"""The lessons are those of release 1.0.0, whose links and saved replies must keep their meaning.

A link names a page by its number, and a saved reply names a step by its id and a choice by its
place. `1.0.0/lessons.json` holds what `pages` returned at commit af3d12a. The saved work itself is
in tests/formats/v1.
"""

import hashlib
import json
from pathlib import Path

import pytest

RECORDED = Path(__file__).parent / "1.0.0" / "lessons.json"
# The same questions and answers, in plainer words.
REWORDED = ("bias ", "mend ")


def address(route):
    # A goal of "games" now asks that they were played, which the address says too.
    params = [pair for pair in route["params"].items() if pair[0] != "played"]
    return f"{route['path']}?{'&'.join(map('='.join, params))}"


def letters(tree):
    """The text and the numbers in an answer, however its markup is nested."""
    if isinstance(tree, dict):
        marks = ("kind", "detail")
        return letters([value for key, value in sorted(tree.items()) if key not in marks])
    if isinstance(tree, list):
        return "".join(map(letters, tree))
    return "" if tree is None else "".join(str(tree).split())


def pages(api, slug):
    """A line for each page, with a digest of a step's words in both languages."""
    english, korean = (
        api("lessons.catalog.show", slug=slug, lang=lang)["answer"] for lang in ("en", "ko")
    )
    lines = []
    for both in zip(english["steps"], korean["steps"], strict=True):
        words = [step[part] for step in both for part in ("title", "text", "question", "why")]
        digest = hashlib.sha256(letters(words).encode()).hexdigest()[:12]
        step = both[0]
        if step["id"] in english["bonus_ids"]:
            continue
        task = step["question"]["answers"] if step["question"] else step["goals"]
        screens = f"{address(step['screen'])} then {address(step['revealed'])}"
        lines.append(f"{step['id']} ({step['kind']}) {task} on {screens}, words {digest}")
    return [*lines, "summary", *(exercise["slug"] for exercise in english["exercises"])]


@pytest.mark.parametrize("slug", ["minimax", "deque", "fairness"])
def test_each_page_has_its_number_its_screens_and_its_answer(api, slug):
    now, then = (
        [line.partition(", words")[0] if line.startswith(REWORDED) else line for line in lines]
        for lines in (pages(api, slug), json.loads(RECORDED.read_text(encoding="utf-8"))[slug])
    )
    assert now == then
