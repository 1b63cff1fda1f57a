"""The solver screen says what release 1.0.0 said, at every step of a link.

``1.0.0/solver.txt`` is what this file prints when it is run with that release on ``PYTHONPATH``.
It has, for each link, the last step in words and digests of all else that the screen shows.
"""

import json
import re
from hashlib import sha256
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from pylib.api import handle
from pylib.messages import Message
from tests.board.student_styles import OPAQUE, RECURSIVE, right, wrong

METHODS = ("plain", "minimax", "negamax", "alpha-beta", "table")
BOARDS = ("5", "-1,0,0", "2,2,2,2", "4,-7,9,2,-3,8")
LONG_BOARD = ",".join(str(index * 37 % 23 - 11) for index in range(24))
STYLES = RECURSIVE | OPAQUE
MOST_VIEWS = 120

LINKS = [
    *(
        f"method={method}&variant={variant}&numbers={numbers}"
        for method in METHODS
        for variant in ("full", "take-only")
        for numbers in BOARDS
    ),
    *(f"method={method}&numbers={LONG_BOARD}" for method in METHODS),
    *(f"method={method}&numbers=3,9,1,2&open=2,3&shut=4" for method in METHODS),
    "method=alpha-beta&numbers=3,9,1,2,7&unfold=1",
    *(
        f"method=mine&numbers=7,-1,0,0&{kind}={name}"
        for name in STYLES
        for kind in ("right", "wrong")
    ),
]


def call(name, params):
    module = "watch" if "code" in params and __name__ != "__main__" else "solver"
    request = {"call": f"board.{module}.{name}", "params": params}
    return json.loads(handle(json.dumps(request)), object_hook=as_message)["answer"]


def as_message(value):
    return Message(value["key"], **value["values"]) if set(value) == {"key", "values"} else value


def digest(shown):
    text = json.dumps(shown, default=lambda message: [message.text("en"), message.text("ko")])
    return sha256(text.encode()).hexdigest()[:10]


def fields(records, names):
    return [[record[name] for name in names.split()] for record in records]


def seen_at(view, source):
    """Of our own source only the running line counts, and not the line that starts a run."""
    line = source[view["line"] - 1].partition("#")[0].strip() if view["step"] > 0 else ""
    calls = [node for node in view["tree"] if node["state"] != "skipped"]
    return [
        "" if line.startswith("return lead(0") else line,
        fields([view], "sentence cell reads reading heading counts over out"),
        fields(view["rows"], "name working value state"),
        fields(view["tree"], "parent label state value mark table fold hidden callers step"),
        fields(calls, "id"),
    ]


def observe(link):
    params = dict(parse_qsl(link))
    for kind in (right, wrong):
        if kind.__name__ in params:
            params["code"] = kind(STYLES[params.pop(kind.__name__)])
    run = call("run", params)
    run.setdefault("wrong_step", (run.get("wrong") or {}).get("step"))
    steps = [*range(0, run["steps"], run["steps"] // MOST_VIEWS + 1), run["steps"] - 1]
    views = [call("view", params | {"step": step}) for step in steps]
    source = run["source"].splitlines()
    lines = [
        link,
        f"{run['steps']} steps {digest([seen_at(view, source) for view in views])}",
        f"{len(run['writes'])} writes {digest(fields([run], 'writes title tables wrong_step'))}",
        views[-1]["counts"].text(),
        views[-1]["sentence"].text(),
        *(note.text() for note in run["notes"]),
    ]
    if "code" not in params:
        for seed in (1, 7):
            asked = call("questions", params | {"seed": seed})
            wording = digest(fields(asked, "prompt answers explanation choices"))
            lines.append(f"seed {seed} asks at {[one['step'] for one in asked]} {wording}")
    return "\n  ".join(lines)


def is_quick(link):
    return (
        "numbers=-1,0,0" in link
        or "wrong=" in link
        or link == f"method=negamax&variant=full&numbers={BOARDS[-1]}"
    )


@pytest.mark.parametrize(
    "link",
    [pytest.param(link, marks=() if is_quick(link) else pytest.mark.extra) for link in LINKS],
)
def test_a_link_shows_what_it_showed(link):
    recorded = (Path(__file__).parent / "1.0.0/solver.txt").read_text(encoding="utf-8")
    (then,) = [part for part in recorded.strip().split("\n\n") if part.startswith(f"{link}\n")]
    now = observe(link)
    if "mine" in link:  # What is said of a student's code has grown, and its steps must not move.
        then, now = (re.findall(r"\d+ steps|Calls: .*", text) for text in (then, now))
    assert now == then


def test_every_method_has_the_steps_that_it_had():
    recorded = (Path(__file__).parent / "1.0.0/solver.txt").read_text(encoding="utf-8")
    for link in LINKS:
        if "mine" not in link and LONG_BOARD not in link:
            assert f"{link}\n  {call('run', dict(parse_qsl(link)))['steps']} steps" in recorded


if __name__ == "__main__":
    print("\n\n".join(map(observe, LINKS)))
