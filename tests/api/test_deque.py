import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.deque.explore.examples import EXAMPLES
from pylib.deque.layouts import LAYOUTS
from pylib.messages import LANGUAGES, Message
from tests.deque.probe import random_script


@pytest.fixture(scope="module")
def explore(api):
    return lambda **params: api("deque.explore.view", **params)["answer"]


def revived(value):
    if isinstance(value, dict):
        return Message(value["key"], **{name: revived(v) for name, v in value["values"].items()})
    return value


def say(message):
    return revived(message).text()


def messages_in(value):
    if isinstance(value, dict) and value.keys() == {"key", "values"}:
        yield revived(value)
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from messages_in(inner)


def cells(answer, side):
    picture = answer[f"{side}_picture"]
    if side == "vector":
        return picture["cells"]
    return [cell for chunk in picture["chunks"] for cell in chunk["cells"]]


def shown(answer, side):
    return {cell["index"]: cell["value"] for cell in cells(answer, side) if cell["element"]}


def test_the_opening_scene(explore):
    answer = explore()
    assert list(shown(answer, "deque").values()) == list(range(20, 31))
    assert say(answer["arithmetic"]["6"][0]) == (
        "Element 6 is at offset 3 + 6 = 9: chunk 9 ÷ 4 = 2, slot 9 mod 4 = 1."
    )
    assert "moved 10 elements" in say(answer["vector"]["sentence"])
    validity = answer["deque"]["validity"]
    assert (validity["reference"], validity["iterator"]) == ("valid", "invalid")
    assert answer["deque"]["counters"]["bytes_wasted"] == 64 + 5 * 4


def contents_by_step(script):
    model, history = [], [[]]
    for line in script.splitlines()[1:]:
        name, *numbers = line.split()
        numbers = [int(number) for number in numbers]
        index = {"front": 0, "back": len(model) - name.startswith("pop")}.get(name.split("_")[-1])
        if name == "clear":
            model = []
        elif name.startswith(("push", "insert")):
            model.insert(numbers[0] if index is None else index, numbers[-1])
        else:
            del model[numbers[0] if index is None else index]
        history.append(model.copy())
    return history


@pytest.mark.parametrize("size", [8, 600])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_pictures_show_what_a_list_holds(explore, layout, size):
    script = random_script(5, size, 560)
    history = contents_by_step(script)
    for step in range(560, 0, -47):
        model = history[step]
        answer = explore(script=script, layout=layout, step=step, at=len(model) // 3)
        for side in ("deque", "vector"):
            visible = shown(answer, side)
            assert all(model[index] == value for index, value in visible.items())
            assert not model or {0, len(model) // 3, len(model) - 1} <= visible.keys()
            assert len(cells(answer, side)) <= 30
        assert (
            sum(run["count"] for run in answer["deque_picture"]["map"])
            == (answer["deque_picture"]["map_size"])
        )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_single_move_can_be_drawn_and_said(explore, layout):
    link = {"script": random_script(2, 600, 24), "layout": layout, "chunk": 2, "by": "move"}
    moves = 0
    for position in range(explore(**link)["last"] + 1):
        answer = explore(**link, step=position, allocator="pool")
        assert answer["deque"]["counters"]["moves"] - moves in (0, 1)
        moves = answer["deque"]["counters"]["moves"]
        assert all(m.text(lang) for m in messages_in(answer["deque"]) for lang in LANGUAGES)
        assert say(answer["vector"]["sentence"])
    # Single moves and moves a block at a time end in the same place.
    whole = explore(**{**link, "by": "operation"}, allocator="pool")
    assert whole["deque"] == answer["deque"]


def test_an_insert_move_by_move(explore):
    link = {"script": "push_back 1..6; insert 2 42", "by": "move"}
    start = explore(script="push_back 1..6")["change"]
    frames = [explore(**link, step=start + done) for done in range(1, 6)]
    assert [list(shown(frame, "deque").items())[:3] for frame in frames[1:]] == [
        [(0, 1), (2, 2), (3, 3)],
        [(0, 1), (1, 2), (3, 3)],
        [(0, 1), (1, 2), (2, 42)],
        [(0, 1), (1, 2), (2, 42)],
    ]
    assert say(frames[0]["vector"]["sentence"]).endswith("6 moved one slot towards the back.")


def test_the_log_keeps_pace_with_single_moves(explore):
    start = explore(script="push_back 1..4")["change"]
    midway = explore(script="push_back 1..5", by="move", step=start + 2)["vector"]
    assert (midway["log"][0]["action"], midway["log"][0]["nbytes"]) == ("allocate", 32)
    assert midway["counters"]["bytes_held"] == 16 + 32


def test_an_edited_script_is_not_confused_with_the_one_before(explore):
    explore(script="push_back 1..600; pop_back x300")
    answer = explore(script="push_back 1..400; push_front 7")
    assert (answer["last"], shown(answer, "deque")[0], shown(answer, "deque")[400]) == (401, 7, 400)


@pytest.mark.parametrize(
    ("operation", "deque", "vector"),
    [
        ("push_back 9", "valid invalid", "valid valid"),
        ("push_front 9", "valid invalid", "invalid invalid"),
        ("insert 6 9", "valid invalid", "valid valid"),
        ("insert 4 9", "invalid invalid", "valid valid"),
        ("insert 2 9", "invalid invalid", "invalid invalid"),
        ("push_back 7..9", "valid invalid", "invalid invalid"),
        ("pop_back x3", "valid valid", "valid valid"),
        ("pop_back x4", "invalid invalid", "invalid invalid"),
        ("erase 0", "valid valid", "invalid invalid"),
        ("pop_front x3", "invalid invalid", "invalid invalid"),
        ("erase 4", "invalid invalid", "valid valid"),
        ("clear", "invalid invalid", "invalid invalid"),
    ],
)
def test_pins_follow_the_standard(explore, operation, deque, vector):
    pins = explore(script=f"push_back 1..6; {operation}", pins="reference-2-6,iterator-2-6")["pins"]
    assert " ".join(pin["deque"]["state"] for pin in pins) == deque
    assert " ".join(pin["vector"]["state"] for pin in pins) == vector


YES, NO = 0, 1
ANSWERS = {
    "ends": [NO, YES, 0, 9],
    "indexing": [1, 3],
    "nearer-side": [0, 3, 6, 1],
    "map-grows": [0, 2],
    "recentre": [1, NO],
    "first-slot": [2, 2],
    "pool": [YES, NO],
    "budget": [NO, YES, NO],
    "ten-thousand": [10_000, 2500, 1],
    "iterators": [NO, YES],
    "erase": [YES, NO, 1],
    "contiguous": [YES, NO, NO],
    "empty": [NO, YES],
    "empty-read": [NO],
    "chunk-size": [YES],
}


@pytest.mark.parametrize("slug", EXAMPLES)
def test_an_example_opens_before_its_questions_and_answers_them(explore, slug):
    answer = explore(example=slug, predict="1")
    assert answer["fault"] is None
    assert answer["questions"][0]["step"] == answer["position"] + 1
    assert [question["answers"][0] for question in answer["questions"]] == ANSWERS[slug]
    assert all(message.text(lang) for message in messages_in(answer) for lang in LANGUAGES)


def test_any_script_gets_questions_from_the_seed(explore):
    def asked(seed):
        return explore(script=random_script(1, 4, 60), predict="1", seed=seed)["questions"]

    assert len(asked(1)) == 10
    assert asked(1) == asked(1) != asked(2)


@pytest.mark.parametrize(
    ("script", "key", "line", "steps"),
    [
        ("push_back 1\npop_back\npop_back\nnonsense", "empty", 3, 2),
        ("push_back 1\ninsert 2 0", "index", 2, 1),
        ("push_back 1\nnonsense", "unknown", 2, 1),
        ("clear x20001", "too_long", 1, 20_000),
        ("push_back 1..4000\ninsert 2000 0 x1000", "too_many_moves", 2, 4500),
    ],
)
def test_the_steps_before_a_fault_still_play(explore, script, key, line, steps):
    answer = explore(script=script, layout="clang")
    assert answer["fault"]["key"] == f"deque.error.{key}"
    assert (answer["fault_line"], answer["last"]) == (line, steps)


def test_a_vector_that_was_refused_skips_what_it_cannot_do(explore):
    answer = explore(script="push_back 1..20; erase 19", allocator="budget", budget=150)
    assert (answer["deque_picture"]["size"], answer["vector_picture"]["size"]) == (19, 16)
    assert "skipped" in say(answer["vector"]["sentence"])


NAMES = "script layout size chunk fill allocator budget step by at pins seed predict example"
WORDS = ["", "0", "1", "-1", "64", "9" * 30, "gcc", "budget", "move", "erase", "iterator-99-1"]


@given(
    st.dictionaries(st.sampled_from(NAMES.split()), st.sampled_from(WORDS) | st.text(), max_size=4)
)
def test_a_damaged_link_gets_an_answer_or_a_message(api, link):
    reply = api("deque.explore.view", **link)
    assert "answer" in reply or say(reply["error"])


def counted(api, **params):
    return api("deque.costs.charts", **params)["answer"]


def test_one_insert_peaks_at_half(api):
    points = counted(api, n=100)["insert"]
    assert [point["moves"] for point in points] == [[min(i, 100 - i), 100 - i] for i in range(101)]


@pytest.mark.parametrize(
    ("workload", "vector_moves"),
    [("front", 63 * 64 // 2), ("stack", 127), ("queue", 64 * 65 // 2 + 127)],
)
def test_end_workloads_move_nothing_in_a_deque(api, workload, vector_moves):
    last = counted(api, n=64, workload=workload)["size"][-1]
    assert (last["x"], last["moves"]) == (64, [0, vector_moves])


def test_random_inserts_move_half_as_many(api):
    deque, vector = counted(api, n=400, workload="random")["size"][-1]["moves"]
    assert (deque, vector) == pytest.approx((400**2 / 8, 400**2 / 4), rel=0.1)


def test_msvcs_vector_grows_by_half(explore):
    link = {"script": "push_back 1..1000", "layout": "msvc"}
    capacities = {explore(**link, step=n)["vector_picture"]["capacity"] for n in range(1, 14)}
    assert sorted(capacities) == [1, 2, 3, 4, 6, 9, 13]
    counters = explore(**link)["vector"]["counters"]
    assert (counters["moves"], counters["allocations"]) == (2137, 18)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_shifting_the_farther_side_is_explained(explore, layout):
    said = say(explore(script="push_back 1..11; insert 5 0", layout=layout)["deque"]["sentence"])
    assert ("farther side" in said) == ("the 6 elements" in said) == (layout == "gcc")


@pytest.mark.parametrize(
    ("first_line", "written", "held"),
    [
        ("std::deque<short> d;", -5, -5),
        ("deque<char> d;", -5, -5),
        ("deque<short> d;", 40_000, 40_000 - 2**16),
        ("deque<unsigned short> d;", -5, 2**16 - 5),
        ("deque<unsigned int> d;", -5, 2**32 - 5),
        ("1", -5, 251),
    ],
)
def test_an_element_holds_what_its_type_would(explore, first_line, written, held):
    answer = explore(script=f"{first_line}\nd.push_back({written});")
    assert shown(answer, "deque") == shown(answer, "vector") == {0: held}
    assert ("wrapped round" in say(answer["deque"]["sentence"])) == (written != held)


def test_each_name_is_its_own_container(explore):
    script = "deque<int> a; deque<char> b; a.push_back(7); b.push_back(8); c.push_front(9)"
    answers = [explore(script=script, container=name) for name in (None, "b", "c")]
    assert [shown(answer, "deque") for answer in answers] == [{0: 7}, {0: 8}, {0: 9}]
    assert [answer["setup"]["element_size"] for answer in answers] == [4, 1, 4]
    assert answers[0]["containers"] == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("name", "value"),
    [("chunk", 100), ("budget", 1), ("size", 0), ("pins", "x"), ("at", -1), ("container", "z")],
)
def test_a_bad_setting_is_named_and_the_script_still_runs(explore, name, value):
    answer = explore(script="push_back 7", allocator="budget", **{name: value})
    assert (list(answer["bad_settings"]), shown(answer, "deque")) == ([name], {0: 7})
    assert str(value) in say(answer["bad_settings"][name])
