import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.board.brute import brute_force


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
    assert (right["scores"]["hyunwoo"], right["moves"]) == (1, "llll")


def test_a_puzzle_says_whether_the_first_move_solved_it(view):
    puzzle = {"puzzle": "greedy-loses", "variant": "take-only"}
    assert "board.puzzle.solved" in keys(view(**puzzle, moves="r")["said"])
    assert "board.puzzle.missed" in keys(view(**puzzle, moves="l")["said"])


@pytest.mark.parametrize(
    ("params", "key"),
    [
        ({"numbers": ""}, "board.read.empty"),
        ({"numbers": "1," * 201}, "board.read.on_line"),
        ({"moves": "LLL"}, "board.bad_move"),
        ({"step": "9"}, "core.error.whole_number"),
        ({"seoha": "clever"}, "core.error.choice"),
        ({"seoha-depth": "0"}, "core.error.whole_number"),
        ({"puzzle": "only-discard"}, "board.puzzle.untrue"),
        ({"retry": "1"}, "board.retry.no_mistake"),
        ({"moves": "l", "retry": "1", "try": "lr"}, "board.illegal.unknown"),
    ],
)
def test_a_damaged_link_gets_a_message(api, params, key):
    assert api("board.play.view", **{"numbers": "1,2,3", **params})["error"]["key"] == key


NAMES = "numbers variant moves step hyunwoo seoha seed size puzzle values line retry try"
WORDS = "0 1 2 -1 l L lr 3,-4,9 take-only person random lookahead mine one-move only-discard"


@given(st.dictionaries(st.sampled_from(NAMES.split()), st.sampled_from(WORDS.split()) | st.text()))
def test_any_link_gets_an_answer_or_a_message(api, params):
    assert set(api("board.play.view", **params)) in ({"answer"}, {"error"})
