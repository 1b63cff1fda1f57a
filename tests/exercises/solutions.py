"""The catalogue's own solutions, each with the verdict that it must get."""

import ast
from functools import cache
from typing import NamedTuple

import pytest

from pylib.exercises import grade, registry


class Solution(NamedTuple):
    slug: str
    name: str
    code: str
    verdict: str


def model(slug):
    return registry.find(slug).model()


@cache
def report_on(slug, code):
    """Several tests ask about the same solution, and a report never changes."""
    return grade(registry.find(slug), code)


def sampled(items, step):
    """Parameters of which the default run takes one in every `step`, and the extra run the rest."""
    return [
        pytest.param(item, marks=[pytest.mark.extra] * (at % step > 0))
        for at, item in enumerate(items)
    ]


def edited(code, *changes):
    """The code with each (old, new) replaced. A change that finds nothing is the test's fault."""
    for old, new in changes:
        assert old in code, old
        code = code.replace(old, new)
    return code


def _listed():
    for slug in registry.BUILT_IN:
        exercise = registry.find(slug)
        yield Solution(slug, "model", exercise.model(), "accepted")
        starts_as = "too-slow" if slug == "mend-the-memo" else "wrong-answer"
        yield Solution(slug, "starter", exercise.starter(), starts_as)
        for path in sorted(exercise.folder.glob("wrong/*.py")):
            code = path.read_text(encoding="utf-8")
            verdict = ast.get_docstring(ast.parse(code)).partition(":")[0]
            yield Solution(slug, path.stem, code, verdict)


LISTED = {f"{solution.slug}/{solution.name}": solution for solution in _listed()}
