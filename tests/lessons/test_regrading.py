"""Lessons and predictions are marked again from a work file, whatever it claims."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.api.lessons.regrading import regrade_answers
from pylib.exercises.work_file import read_work
from pylib.lessons import registry
from tests.conftest import ROOT
from tests.exercises.fuzz import JSON


def marks(**parts):
    about = {"format": "bothends-work", "version": 2, "exercises": {}}
    return list(regrade_answers(read_work(json.dumps({**about, **parts})), "en"))


def notes(mark):
    return " ".join(note.text() for note in mark.notes)


def test_the_sample_file_gets_the_scores_that_the_page_gave_it():
    work = read_work((ROOT / "tests/formats/v2/work.json").read_text("utf-8"))
    found = [(mark.id, mark.score, mark.claimed) for mark in regrade_answers(work, "ko")]
    assert found == [
        ("lessons/deque", 0.1, 0.1),
        ("predictions/cards?rules=top-card&seed=1", 0.25, 0.25),
    ]


def test_a_lesson_is_scored_by_what_was_done_and_goals_are_tried_again():
    ids = [step.id for step in registry.find("minimax").steps]
    start = str(registry.find("minimax").steps[0].screen)
    answers = {
        ids[0]: {"given": 1, "link": f"{start}&moves=rll"},
        ids[2]: {"given": 1, "link": "#/board?numbers=1,2,9"},
        ids[3]: -4,
        ids[4]: 2,
        ids[5]: None,
        ids[6]: 1,
        "new-rule": 0,
        "invented": 1,
    }
    (mark,) = marks(lessons={"minimax": {"answers": answers, "best": 1}})
    assert (mark.score, mark.claimed) == (0.4, 1)
    assert [each.right for each in mark.questions[:7]] == [
        True,
        None,
        False,
        True,
        False,
        None,
        None,
    ]
    assert [each.answered for each in mark.questions[5:7]] == [False, True]
    assert "doesn't meet the goals: Is moving first always better?" in notes(mark)
    assert "how the goals were met: Write the answers down" in notes(mark)


@pytest.mark.parametrize(
    ("link", "call"),
    [
        ("#/board/solver?numbers=4,-7,9,2", {"numbers": "4,-7,9,2"}),
        ("#/board/solver?numbers=4,-7,9,2&from=9&to=60x&step=3", {"numbers": "4,-7,9,2"}),
    ],
)
def test_predictions_are_counted_within_the_links_steps(api, link, call):
    asked = api("board.solver.questions", **call)["answer"]
    keys = [each["answers"][0] for each in asked if "from" not in link or 9 < each["step"] <= 60]
    answers = {"0": keys[0], "1": keys[1] + 99, "77": 0}
    (mark,) = marks(predictions={"board/solver/x": {"answers": answers, "link": link, "best": 1}})
    assert [each.right for each in mark.questions] == [True, False, *[None] * (len(keys) - 2)]
    assert (mark.score, "step=" in mark.id) == (1 / len(keys), False)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (None, "damaged"),
        ({"answers": {"0": 1}}, "doesn't say which screen"),
        ({"answers": {}, "link": "#/nowhere"}, "damaged"),
        ({"answers": {}, "link": "#/board/solver?method=mine"}, "mine"),
        ({"answers": {}, "link": "#/cards?own=nonsense"}, "no measure called “nonsense”"),
        ({"answers": {}, "link": "#/deque?script=int main() { std::deque<int> d; }"}, "C++"),
    ],
)
def test_what_cannot_be_marked_says_why(entry, said):
    unknown, mark = marks(lessons={"other": {"answers": {}}}, predictions={"deque/x": entry})
    assert (unknown.score, mark.score) == (None, None)
    assert "no lesson called “other”" in notes(unknown)
    assert said in notes(mark)


TEXTS = st.text(max_size=9) | st.sampled_from(["#/deque?own=1", "#/cards?own=1&from=\ud800"])
BASES = {"link": TEXTS | JSON, "for": TEXTS, "on": TEXTS}
REPLIES = st.integers() | st.fixed_dictionaries({"given": st.integers()}, optional=BASES)
ANSWERS = st.dictionaries(st.sampled_from(["0", "vector", "grow-map"]), REPLIES)


@given(st.fixed_dictionaries({"answers": ANSWERS}, optional=BASES) | JSON)
def test_any_entry_gets_a_score_or_a_reason(entry):
    for mark in marks(lessons={"deque": entry}, predictions={"deque/x": entry}):
        assert notes(mark) if mark.score is None else 0 <= mark.score <= 1
