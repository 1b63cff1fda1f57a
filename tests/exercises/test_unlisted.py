"""Solutions that the catalogue doesn't know. Style must not matter, and subtlety must not hide."""

from itertools import product

import pytest

from pylib.exercises import grade, registry
from tests.exercises.solutions import LISTED, edited, model, sampled
from tests.exercises.styles import RIGHT, WRONG

DEQUE = model("build-a-deque")
_STALEMATE = model("card-round").partition("\n\n\n")[2]


def verdict(slug, code):
    return grade(registry.find(slug), code).verdict.value


@pytest.mark.parametrize("style", sampled(RIGHT, 3))
def test_any_right_solver_passes(style):
    assert verdict("number-game", RIGHT[style]) == "accepted"


@pytest.mark.parametrize("slip", sampled(WRONG, 4))
def test_a_subtly_wrong_solver_fails(slip):
    code, expected = WRONG[slip]
    assert verdict("number-game", code) == expected


@pytest.mark.parametrize(
    ("slug", "code"),
    [
        ("player", edited(model("player"), ("max(moves, key", "max(reversed(moves), key"))),
        (
            "player",
            "from enum import Enum\nM = Enum('M', {f'{a} {b}': f'{a} {b}' for a in ('take', "
            "'discard') for b in ('left', 'right')}, type=str)\n"
            + edited(
                model("player"), ("max(moves, key=moves.get)", "M(max(moves, key=moves.get))")
            ),
        ),
        ("find-element", "def locate(first, i, size): return list(divmod(first + i, size))"),
        ("find-element", "def locate(f, i, size): return int((f + i) / size), (f + i) % size"),
        (
            "card-round",
            "def leaving(r): return {s for s in range(4) if r.count(r[s]) // 2 * 2 > "
            "r[:s].count(r[s])}\n" + _STALEMATE,
        ),
        (
            "card-round",
            "def leaving(r): yield from (s for s in range(4) if r.count(r[s]) // 2 * 2 > "
            "r[:s].count(r[s]))\n" + _STALEMATE,
        ),
        (
            "card-round",
            edited(LISTED["card-round/starter"].code, ("def leaving", "def old"))
            + model("card-round"),
        ),
        ("card-strategy", "def choose_card(hand, gone): return min(hand, key=hand.count)"),
        (
            "card-strategy",
            "from random import choices\ndef choose_card(hand, gone):\n"
            "    return choices(hand, [4.01 - (hand + gone).count(rank) for rank in hand])[0]",
        ),
    ],
)
def test_other_right_answers_pass(slug, code):
    assert verdict(slug, code) == "accepted"


def test_seats_that_never_end_are_a_wrong_answer():
    code = "from itertools import count\ndef leaving(r): return count()\n" + _STALEMATE
    assert verdict("card-round", code) == "wrong-answer"


@pytest.mark.parametrize(
    "changes",
    [
        [("index < self.size - index", "index < self.size // 2")],
        [("index < self.size - 1 - index", "index <= self.size // 2")],
        [("push_front(None)", "push_front(value)"), ("push_back(None)", "push_back(0)")],
        [("self[at] = self[at + 1]", "self[at], self[at + 1] = self[at + 1], self[at]")],
        [
            (
                "value = self[0]",
                "value, self[0] = self[0], None\n        print(self.map, [*self.map[0]])",
            )
        ],
        [("self.map.pop()", "pass")],
    ],
)
def test_a_deque_may_differ_in_its_details(changes):
    assert verdict("build-a-deque", edited(DEQUE, *changes)) == "accepted"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (("index < self.size - index", "index < self.size // 3"), "too-slow"),
        (("index < self.size - 1 - index", "True"), "too-slow"),
        (("range(self.size - 1, index, -1)", "range(index + 1, self.size)"), "wrong-answer"),
        (("self.first_slot = self.chunk_size", "self.first_slot = 4"), "crashed"),
        (
            ("self.map.append(self.new_chunk())", "self.map.append([0] * self.chunk_size)"),
            "wrong-answer",
        ),
        (("value = self[0]", "value = self[self.size - 1]"), "wrong-answer"),
        (("self.chunk_size = chunk_size", "self.chunk_size = 1"), "wrong-answer"),
    ],
)
def test_a_deque_with_one_slip_fails(change, expected):
    assert verdict("build-a-deque", edited(DEQUE, change)) == expected


@pytest.mark.parametrize("salt", sampled(range(4), 4))
def test_luck_does_not_beat_random_play(salt):
    code = f"from random import Random\npick = Random({salt}).choice\n"
    assert (
        verdict("card-strategy", code + "choose_card = lambda hand, gone: pick(hand)") != "accepted"
    )


def test_a_chain_in_a_helper_is_still_a_chain():
    code = edited(LISTED["card-round/keeps_the_chain"].code, ("def leaving", "def helper"))
    assert verdict("card-round", code + "def leaving(r): return helper(r)") == "wrong-answer"


def test_a_better_player_scores_more():
    code = LISTED["player/looks_four_ahead"].code
    scores = [
        grade(registry.find("player"), edited(code, ("numbers, 4", f"numbers, {depth}"))).score
        for depth in (1, 2, 4)
    ]
    assert 0 == scores[0] < scores[1] < scores[2] < 1


def test_the_cards_that_leave_are_those_of_the_starters_chain():
    chain, short = {}, {}
    exec(registry.find("card-round").starter(), chain)
    exec(model("card-round"), short)
    for ranks in product(range(4), repeat=4):
        assert short["leaving"](ranks) == chain["leaving"](ranks)


@pytest.mark.parametrize("mark", sampled([-1001, 1001, -2000, 3456, -5000, -10000, 10000], 9))
def test_a_mark_above_any_one_number_is_still_a_value(mark):
    code = LISTED["mend-the-memo/another_number"].code.replace("-999", str(mark))
    assert verdict("mend-the-memo", code) == "too-slow"
