import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.errors import InputError
from pylib.lessons.claims import read_claim
from pylib.lessons.reading import read_lesson
from pylib.lessons.routes import Route
from tests.exercises.solutions import edited
from tests.lessons.sample import SAMPLE

MISTAKES = [
    ("order = 4", "order = ", "mine.toml isn't valid TOML: Invalid value (at line 1, column 9)"),
    ("order = 4", 'order = "4"', "mine.toml: order must be a whole number"),
    ("order = 4", "ordre = 4", "mine.toml: ordre isn't a key"),
    ('["minimax"]', '["minimax", "maximin"]', "mine.toml: exercises[2] can't be “maximin”"),
    ('kind = "predict"', 'kind = "guess"', "mine.toml: step[1].kind can't be “guess”"),
    ('id = "win"', 'id = "value"', "mine.toml: step[2].id: an earlier step"),
    ("/board?numbers=7", "/bored?numbers=7", "mine.toml: step[1].screen: “/bored” isn't a screen"),
    ('"value = -4"', '"value -4"', "mine.toml: step[1].answer must be a measure"),
    ('"value = -4"', '"value < 0"', "mine.toml: step[1].answer states a value"),
    ('"value = -4"', '"best_move = r"', "mine.toml: step[1].answer isn't a whole number"),
    ("It is {answer}", "It is {anser}", "mine.toml: step[1].en.why uses the figure “anser”"),
    ("It is {answer}", "It is {answer:big}", "mine.toml: step[1].en.why: “{answer:big}”"),
    ('ko.ask = "값은?"', "", "mine.toml: step[1].ko.ask is missing"),
    ('ko.ask = "값은?"', 'ko.ask = "?"\nko.choices.1 = "하나"', "step[1].ko.choices must have"),
    ('ko.goals.won = "이기세요"', "", "mine.toml: step[2].ko.goals is missing"),
    ("ko.goals.won", "ko.goals.lost", "mine.toml: step[2].ko.goals.lost isn't a key"),
    ('\ngoals.won = "won = yes"', "", "mine.toml: step[2].goals is missing"),
]


def test_figures_are_filled_in_with_their_particles():
    step = read_lesson("mine", SAMPLE).steps[0]
    assert (step.words["en"].why, step.words["ko"].why) == ("It is −4.", "−4가 답입니다.")
    assert step.then == Route("/board", {"numbers": "7,-5,8", "lock": "1", "values": "1"})


@pytest.mark.parametrize(("old", "new", "said"), MISTAKES)
def test_a_mistake_is_named_with_its_file_and_place(old, new, said):
    with pytest.raises(InputError) as raised:
        read_lesson("mine", edited(SAMPLE, (old, new)))
    assert said in raised.value.message.text("en")
    assert "mine.toml" in raised.value.message.text("ko")


@pytest.mark.parametrize(
    "link",
    [
        "/deque?script=push_back 1..3&at=2",
        "https://example.org/a?b=c#/deque?script=push_back+1..3&at=2",
        "#/deque?script=push_back%201..3&at=2&lang=ko&theme=dark&embed=1",
    ],
)
def test_a_link_from_share_can_be_pasted(link):
    assert Route("", {}).then(link) == Route("/deque", {"script": "push_back 1..3", "at": "2"})


def test_an_empty_value_removes_a_parameter():
    assert Route("/deque", {"at": "2", "step": "1"}).then("?at=") == Route("/deque", {"step": "1"})


@pytest.mark.parametrize(
    ("claim", "true", "false"),
    [
        ("x = 3", 3, 3.4),
        ("x = 2.7", 2.732, 2.76),
        ("x ~ 20", 18.1, 22.1),
        ("x != tie", "win", "tie"),
        ("x >= -1", -1, -2),
        ("x > 0", 1, "none"),
    ],
)
def test_relations(claim, true, false):
    read = read_claim(claim, "here")
    assert (read.holds(true), read.holds(false)) == (True, False)


VALUES = ["1", "1.5", "true", '""', "[]", "[1]", "{}", "{a = 1}", "[{}]", "2000-01-01", '"{x:/}"']
LINES = SAMPLE.splitlines()


@given(st.sampled_from(range(len(LINES))), st.sampled_from(VALUES) | st.text().map(repr))
def test_any_value_in_any_place_gives_a_lesson_or_a_message(index, value):
    key = LINES[index].partition(" = ")[0]
    text = "\n".join([*LINES[:index], f"{key} = {value}", *LINES[index + 1 :]])
    try:
        lesson = read_lesson("mine", text)
    except InputError as error:
        assert error.message.text().startswith("mine.toml")
    else:
        assert len(lesson.steps) == 2


def test_a_lesson_may_end_in_an_exercise_of_a_pack():
    text = edited(SAMPLE, ('["minimax"]', '["minimax", "mine"]'))
    assert read_lesson("mine", text, added=["mine"]).exercises == ["minimax", "mine"]
