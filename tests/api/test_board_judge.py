from base64 import b64encode

import pytest

from pylib.api.board.judge import view
from pylib.api.endpoints import Params
from pylib.board.judging.formats import FORMATS
from pylib.board.judging.inputs import read_cases
from pylib.board.judging.suites import KINDS
from tests.board.brute import brute_force


@pytest.fixture
def solved(api):
    return lambda text, **params: api("board.judge.view", text=text, **params)["answer"]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("kind", [None, *KINDS])
def test_the_example_and_each_test_solve_within_the_judges_limits(api, solved, format, kind):
    text = api("board.judge.source", format=format, test=kind)["answer"]["text"]
    result = solved(text, format=format)
    assert result["output"].split() == FORMATS[format].answers(read_cases(text, FORMATS[format]))
    assert result["warning"] is None


def test_a_long_board_is_solved_once_in_steps_with_rising_progress(solved):
    text = "1\n6001\n" + "1000000 " * 6001
    progress = list(view(Params({"text": text})))
    assert progress == sorted(progress)
    assert 0 < progress[0] < progress[-1] <= 1
    assert list(view(Params({"text": text, "output": "5"}))) == []
    assert solved(text)["output"] == "1000000\n"
    assert solved(text)["warning"]["key"] == "judge.past_limits"


def test_bad_input_is_refused_each_time(api):
    for _ in range(2):
        assert api("board.judge.view", text="2 1 5 x")["error"]["key"] == "judge.read.at"


def test_the_first_difference_turns_to_its_page(solved):
    text = "25\n" + "".join(f"1\n{number}\n" for number in range(25))
    output = "\n".join(str(-1 if number in (13, 22) else number) for number in range(25))
    result = solved(text, output=output)
    assert (result["page"], result["pages"], result["difference"]["row"]["case"]) == (2, 3, 14)
    assert [row["case"] for row in result["rows"] if not row["right"]] == [14]
    assert solved(text, output=output, page="99")["page"] == 3


def test_a_pasted_output_gets_a_likely_cause(api, solved):
    text = api("board.judge.source", test="short")["answer"]["text"]
    boards = read_cases(text, FORMATS["algospot"])
    output = "\n".join(str(brute_force(board, discards=False)) for board in boards)
    assert (
        solved(text, output=output)["difference"]["cause"]["key"]
        == "judge.cause.other_variant_full"
    )


def test_a_file_is_decoded(api):
    file = b64encode("1\r\n−5".encode("utf-16")).decode()
    assert api("board.judge.read_file", file=file)["answer"] == "1\n−5"


@pytest.mark.parametrize("link", [{"format": "x"}, {"test": "x"}, {"boards": "1,x"}])
def test_a_damaged_link_gets_a_message(api, link):
    assert "x" in api("board.judge.source", **link)["error"]["values"].values()


@pytest.mark.parametrize(
    ("link", "params"),
    [
        ({"variant": "take-only"}, {"format": "cses"}),
        ({"variant": "take-only", "format": "algospot"}, {"format": "algospot"}),
        ({"discard": "none"}, {"discard": "none"}),
        ({"take": "any", "discard": "none", "format": "uva-10891"}, {"format": "uva-10891"}),
        ({"take": "2,1", "format": "boj"}, {"take": "1,2"}),
    ],
)
def test_settings_outrank_a_format_that_poses_another_game(api, link, params):
    assert api("board.judge.source", **link)["answer"]["format"]["params"] == params


def test_one_stone_is_outside_the_limits_of_stone_game_vii(solved):
    assert solved("[5]", format="leetcode-1690")["warning"]["key"] == "judge.past_limits"
