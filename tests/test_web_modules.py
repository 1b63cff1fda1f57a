"""State in a module would outlive its screen unseen. It belongs to objects that the host holds."""

import re

import pytest

from tests.conftest import ROOT

# Each of these is a program of its own, which nothing imports.
ENTRY_POINTS = {"main.js", "embed.js", "guard.js", "service-worker.js", "worker.js"}

# Biome's formatting leaves only a module's own statements unindented.
STATE = re.compile(
    r"""^(export\ )?(let|var)\ .*
      | ^(export\ )?const\ \w+\ =\ (\[\]|\{\}|new\ (?!RegExp|Intl\.|(Set|Map)\(\[)).*
      | ^\ +static\ \#?[a-z]\w*(;|\ =\ .*)""",
    re.MULTILINE | re.VERBOSE,
)


def test_no_module_of_the_page_holds_state():
    found = [
        f"{path.relative_to(ROOT)}: {match[0]}"
        for path in (ROOT / "web").rglob("*.js")
        if path.name not in ENTRY_POINTS
        for match in STATE.finditer(path.read_text(encoding="utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("line", "is_state"),
    [
        ("let latest;", True),
        ("export const kept = new Map();", True),
        ("const spares = [];", True),
        ("  static #count = 0;", True),
        ("  let local = 0;", False),
        ('const NAMES = new Set(["a"]);', False),
    ],
)
def test_what_counts_as_state(line, is_state):
    assert bool(STATE.search(line)) == is_state
