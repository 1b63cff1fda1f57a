import pytest

from pylib.chance import Chance
from tests.api.test_deque import shown


def press(api, operation, **link):
    return api("deque.edits.add", operation=operation, **link)["answer"]


@pytest.mark.parametrize(
    ("script", "step", "edited"),
    [
        ("", 0, "push_front 9"),
        ("8 // bytes", 0, "8 // bytes\npush_front 9"),
        ("8\nclear", 0, "8\npush_front 9\nclear"),
        ("oops", 0, "push_front 9\noops"),
        ("  d.clear(); // ｘ\noops", 1, "  d.clear(); // ｘ\n  d.push_front(9);\noops"),
        ("push_back 5..1 # down", 3, "push_back 5..3\npush_front 9\npush_back 2..1 # down"),
        ("clear x3; insert end() 4", 1, "clear; push_front 9; clear x2; insert end() 4"),
        ("d.clear(); d.clear( ); // two", 1, "d.clear(); d.push_front(9); d.clear( ); // two"),
        ("deque<int> d; d.clear();", 0, "deque<int> d; d.push_front(9); d.clear();"),
        ("deque<int> d;", 0, "deque<int> d;\nd.push_front(9);"),
        ("push_back 1 /* a\nb */", 1, "push_back 1; push_front 9 /* a\nb */"),
        ("a.clear();\nb.clear();", 1, "a.clear();\na.push_front(9);\nb.clear();"),
        ("a.clear x2\nb.clear", 1, "a.clear\na.push_front 9\na.clear\nb.clear"),
    ],
)
def test_a_button_adds_its_operation_and_keeps_the_rest_as_typed(api, script, step, edited):
    link = press(api, "push_front", script=script, step=step, value="9")
    assert (link["script"], link["step"]) == (edited, step + 1)


def test_a_button_works_on_the_container_that_is_shown(api):
    link = press(api, "insert", script="a.push_back(1);\nb.push_back(2);", container="b", at=1)
    assert link["script"].endswith("b.push_back(2);\nb.insert(b.begin() + 1, 3);")


def test_only_an_operation_that_takes_a_value_minds_a_bad_one(api):
    assert press(api, "pop_back", script="push_back 1", value="abc")["step"] == 2
    assert "error" in api("deque.edits.add", operation="push_back", value="abc")
    assert press(api, "pop_back", script="") is None


def pinned_value(api, script, pin):
    _, index, step = pin.split("-")
    answer = api("deque.explore.view", script=script, step=step, at=index)["answer"]
    return shown(answer, "deque")[int(index)]


@pytest.mark.parametrize("seed", range(40))
def test_a_pin_stays_on_its_element_or_its_loss_is_told(api, seed):
    chance, script = Chance(seed), "push_back 11..16\npush_front 17..18"
    pin = f"reference-{chance.below(7)}-7"
    operation = chance.pick(["push_front", "insert", "erase", "pop_front", "pop_back"])
    link = press(api, operation, script=script, pins=pin, step=chance.between(1, 8))
    value, kept = pinned_value(api, script, pin), link["kept"]
    if kept["pins"]:
        assert (pinned_value(api, link["script"], kept["pins"]), kept["loss"]) == (value, None)
    else:
        assert (
            value
            not in shown(
                api("deque.explore.view", script=link["script"])["answer"], "deque"
            ).values()
        )
        assert kept["loss"]["key"] == "deque.pin.dropped"


@pytest.mark.parametrize(
    ("after", "pins"),
    [
        ("push_back 1..3\npop_back\nclear", "iterator-1-3"),
        ("// note\npush_front 0\npush_back 1..3\npop_back", "iterator-2-4"),
        ("push_back 2..3", "iterator-0-2"),
        ("push_back 1\npush_back 20\npush_back 3", "iterator-1-3"),
        ("push_back 1\npush_bak 2\npush_back 3", "iterator-1-3"),
        ("push_back 1\npush_back 3\npop_back", None),
    ],
)
def test_pins_outlast_an_edit(api, after, pins):
    before = {"script": "push_back 1..3\npop_back\noops", "pins": "iterator-1-3"}
    kept = api("deque.edits.repin", before=before, after={"script": after})["answer"]
    assert (kept["pins"], kept["loss"] is None) == (pins, pins is not None)
