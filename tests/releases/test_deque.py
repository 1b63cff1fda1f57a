"""The deque gives what release 1.0.0 gave.

`1.0.0/deque.json` holds what `on_screen`, `asked`, `pressed`, `charted` and `printed` returned at
commit af3d12a, and containers that were pickled there. Long results are kept as digests.
One wrong result is corrected there: a pin that a push_front moved to another element.
"""

import base64
import hashlib
import inspect
import json
import pickle
from functools import lru_cache
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import pylib.deque
from pylib.deque.explore.timeline import Timeline
from pylib.deque.layouts import Msvc
from pylib.messages import Message

RECORDED = json.loads((Path(__file__).parent / "1.0.0" / "deque.json").read_text("utf-8"))
SIDES = ("deque", "vector")


@pytest.fixture(autouse=True)
def doubling_msvc_vector(monkeypatch):
    """It wrongly doubled in 1.0.0. Putting that back lets everything else be compared."""
    monkeypatch.setattr(Msvc, "vector_growth", 2)
    monkeypatch.setattr("pylib.api.deque.link._timeline", lru_cache(Timeline))


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def revived(value):
    if isinstance(value, dict):
        return Message(value["key"], **{name: revived(v) for name, v in value["values"].items()})
    return value


def say(message):
    return revived(message).text()


def params_of(link):
    return dict(parse_qsl(link, keep_blank_values=True))


def drawn(answer, side):
    picture = answer[f"{side}_picture"]
    rows = picture["map"] + picture["chunks"] if side == "deque" else [picture]
    cells = [cell for row in rows for cell in row["cells"]]
    return [[cell[name] for name in ("slot", "count", "mark", "index", "value")] for cell in cells]


def on_screen(api, link):
    """The step that a link opens at, its sentences, and a digest of up to 60 steps."""
    params = params_of(link)
    opening = api("deque.explore.view", **params)["answer"]
    steps = []
    for step in range(0, opening["last"] + 1, opening["last"] // 60 + 1):
        answer = api("deque.explore.view", **{**params, "step": step})["answer"]
        for side in SIDES:
            shown = answer[side]
            steps += [
                say(shown["sentence"]),
                drawn(answer, side),
                sorted(shown["counters"].items()),
            ]
            steps += [[call["action"], call["operation"]] for call in shown["log"]]
            steps += [[pin[side]["state"], say(pin[side]["why"])] for pin in answer["pins"]]
    return {
        "opens at": f"{opening['position']} of {opening['last']}",
        **{side: say(opening[side]["sentence"]) for side in SIDES},
        "steps": digest(steps),
    }


def asked(api, link):
    questions = api("deque.explore.view", **params_of(link), predict="1")["answer"]["questions"]
    return [f"{each['step']}: {say(each['prompt'])} {each['answers']}" for each in questions]


def pressed(api, link):
    changes = api("deque.edits.add", **params_of(link))["answer"]
    return [changes["script"], changes["step"], changes["at"], changes["kept"]["pins"]]


def charted(api, link):
    charts = api("deque.costs.charts", **params_of(link))["answer"]
    return {
        name: digest([[p["x"], p["moves"], p["allocations"], p["memory"]] for p in points])
        for name, points in charts.items()
    }


def printed(command, options):
    done = command("deque", *options.split(), stdin=RECORDED["script"])
    return [done.returncode, done.stdout.splitlines()[-1], digest(done.stdout)]


@pytest.mark.parametrize(
    ("observe", "link"),
    [
        (observe, link)
        for observe in (on_screen, asked, pressed, charted)
        for link in RECORDED[observe.__name__]
    ],
)
def test_links(api, observe, link):
    assert observe(api, link) == RECORDED[observe.__name__][link]


@pytest.mark.parametrize("options", RECORDED["printed"])
def test_the_command(command, options):
    assert printed(command, options) == RECORDED["printed"][options]


@pytest.mark.parametrize("name", RECORDED["arguments"])
def test_a_documented_name_takes_the_same_arguments(name):
    arguments = list(inspect.signature(getattr(pylib.deque, name)).parameters)
    assert arguments == RECORDED["arguments"][name]


@pytest.mark.parametrize("call", RECORDED["pickles"])
def test_a_pickle_opens_as_the_container_that_its_call_makes(call):
    counters, pickled = RECORDED["pickles"][call]
    opened, made = pickle.loads(base64.b64decode(pickled)), eval(call, vars(pylib.deque))
    assert (opened, opened.maxlen) == (made, made.maxlen)
    assert list(opened.counters) == list(made.counters) == counters
