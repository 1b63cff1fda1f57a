import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.board import Rules
from pylib.board.settings import write_settings
from pylib.messages import Message
from tests.board.brute import brute_force, choices, row_game
from tests.board.family import SETTINGS


@pytest.fixture(scope="module")
def view(api):
    return lambda **params: api("board.play.view", **{"numbers": "5,100,0,1", **params})["answer"]


def keys(messages):
    return [message["key"] for message in messages]


def test_the_perfect_player_answers_at_once(view):
    answer = view(moves="l")
    assert (answer["moves"], answer["mover"]) == ("ll", "hyunwoo")
    assert answer["scores"] == {"hyunwoo": 5, "seoha": 100}
    assert keys(answer["said"]) == [f"board.said.{k}" for k in ("took", "cost", "took", "turn")]


def test_values_come_only_on_request(view):
    assert {option["lead"] for option in view()["options"]} == {None}
    assert {option["move"]: option["lead"] for option in view(values="1")["options"]} == {
        "l": 5 - brute_force([100, 0, 1]),
        "r": 1 - brute_force([5, 100, 0]),
        "L": -brute_force([0, 1]),
        "R": -brute_force([5, 100]),
    }


def test_values_are_the_movers_own(view):
    options = view(seoha="person", moves="l", values="1")["options"]
    assert max(option["lead"] for option in options) == brute_force([100, 0, 1]) - 5


def test_undo_and_redo_stop_at_a_persons_turns(view):
    answer = view(numbers="1,2,3,4,5,6", moves="llllll", step="2")
    assert (answer["undo"], answer["redo"]) == (0, 4)
    answer = view(numbers="1,2,3,4,5,6", moves="llllll", step="2", seoha="person")
    assert (answer["undo"], answer["redo"]) == (1, 3)
    assert (view()["undo"], view()["redo"]) == (None, None)


def test_there_is_nothing_to_undo_before_a_person_has_moved(view):
    assert view(hyunwoo="greedy", seoha="person")["undo"] is None


def test_two_computers_finish_the_game(view):
    ending = view(hyunwoo="perfect", variant="take-only")["ending"]
    assert ending["lead"] == brute_force([5, 100, 0, 1], discards=False)
    assert keys(ending["possible"]) == ["board.possible.won", "board.flawless"]


def test_a_students_own_player_is_left_for_the_page_to_run(view):
    answer = view(seoha="mine", moves="l")
    assert (answer["moves"], answer["mover"]) == ("l", "seoha")
    assert answer["remaining"] == [100, 0, 1]


def test_a_mistake_comes_back_until_a_best_move_is_found(view):
    game = {"moves": "llll", "variant": "take-only"}
    assert view(**game)["mistakes"] == [1, 3]
    wrong = view(**game, retry="1", **{"try": "l"})
    assert (wrong["step"], wrong["retry"]["found"]) == (0, False)
    right = view(**game, retry="1", **{"try": "r"})
    assert right["retry"] == {"number": 1, "found": True, "next": 3}
    assert (right["scores"]["hyunwoo"], right["moves"]) == (1, "rl")


def retried(view, game, number):
    """Tries every move in turn until one is accepted, to the end of the game."""
    answer = view(**game, retry=number)
    while not answer["ending"]:
        since = "".join(turn["move"] for turn in answer["turns"][number - 1 : answer["step"]])
        tries = [
            view(**game, retry=number, **{"try": since + o["move"]}) for o in answer["options"]
        ]
        refused = [one for one in tries if one["step"] == answer["step"]]
        assert all(keys(one["said"]) == ["board.retry.wrong"] for one in refused)
        answer = next(one for one in tries if one not in refused)
    return answer


@pytest.mark.parametrize("seoha", ["perfect", "person", "mine"])
def test_a_right_answer_is_played_on_to_the_best_result(view, seoha):
    game = {"numbers": "5,12,-4,-6,9,7,3,-1,4", "moves": "llrRrrr", "seoha": seoha}
    assert retried(view, game, 1)["ending"]["lead"] == 4


@given(SETTINGS, st.lists(st.integers(-9, 9), min_size=1, max_size=6), st.integers(0, 99))
def test_values_and_retries_follow_any_rules(view, settings, numbers, seed):
    link = write_settings(Rules(**settings)) | {"numbers": str(numbers)}
    leads = [gain - row_game(rest, **settings) for gain, rest in choices(numbers, **settings)]
    assert sorted(o["lead"] for o in view(**link, values="1")["options"]) == sorted(leads)
    game = link | {"moves": view(**link, hyunwoo="random", seed=seed)["moves"]}
    for number in view(**game)["mistakes"][:1]:
        assert retried(view, game, number)["ending"]["lead"] == row_game(numbers, **settings)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_last_mistake_is_not_said_to_mend_those_skipped(view, lang):
    said = view(moves="llll", variant="take-only", retry="3", **{"try": "r"})["said"]
    assert "board.retry.done" in keys(said)
    assert not re.search("까지|바로잡|all", Message("board.retry.done").text(lang))


def test_seoha_can_move_first(view):
    answer = view(first="seoha", seoha="perfect", hyunwoo="perfect")
    assert answer["turns"][0]["player"] == "seoha"
    assert answer["ending"]["lead"] == -brute_force([5, 100, 0, 1])


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ({"take": "5"}, ["start_buttons"]),
        ({"take": "5", "discard": "none"}, ["stuck"]),
        ({"take": "3", "discard": "none", "moves": "r3"}, ["took_some", "stuck"]),
        ({"score": "rest", "moves": "r", "step": "1"}, ["took_for_rest", "turn"]),
        ({"take": "none", "discard": "4", "moves": "L4"}, ["discarded_some"]),
    ],
)
def test_the_sentence_follows_the_rules(view, link, said):
    found = [key for key in keys(view(**link)["said"]) if key != "board.said.cost"]
    assert found == [f"board.said.{name}" for name in said]


def test_a_puzzle_says_whether_the_first_move_solved_it(view):
    puzzle = {"puzzle": "greedy-loses", "variant": "take-only"}
    assert "board.puzzle.solved" in keys(view(**puzzle, moves="r")["said"])
    assert "board.puzzle.missed" in keys(view(**puzzle, moves="l")["said"])


@pytest.mark.parametrize(
    ("params", "key"),
    [
        ({"numbers": ""}, "board.read.empty"),
        ({"numbers": "1," * 201}, "board.read.on_line"),
        ({"numbers": "1," * 101, "take": "any"}, "board.read.on_line"),
        ({"take": "0"}, "board.rules.bad"),
        ({"moves": "LLL"}, "board.bad_move"),
        ({"step": "9"}, "core.error.whole_number"),
        ({"seoha": "clever"}, "core.error.choice"),
        ({"seoha-depth": "0"}, "core.error.whole_number"),
        ({"puzzle": "only-discard"}, "board.puzzle.untrue"),
        ({"retry": "1"}, "board.retry.no_mistake"),
        ({"moves": "l", "retry": "1", "try": "x"}, "board.illegal.unknown"),
    ],
)
def test_a_damaged_link_gets_a_message(api, params, key):
    assert api("board.play.view", **{"numbers": "1,2,3", **params})["error"]["key"] == key


NAMES = "numbers variant moves step hyunwoo seoha seed size puzzle values line retry try"
NAMES += " take discard ends score first"
WORDS = "0 1 2 -1 l L lr 3,-4,9 take-only person random lookahead mine one-move only-discard"
WORDS += " any none left rest 1,3 l2 seoha"


@given(st.dictionaries(st.sampled_from(NAMES.split()), st.sampled_from(WORDS.split()) | st.text()))
def test_any_link_gets_an_answer_or_a_message(api, params):
    assert set(api("board.play.view", **params)) in ({"answer"}, {"error"})
