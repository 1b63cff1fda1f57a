from base64 import b64encode

import pytest

from pylib.board.judging.formats import FORMATS
from pylib.board.judging.inputs import read_cases
from pylib.board.judging.suites import KINDS
from tests.board.brute import brute_force


@pytest.fixture
def solved(api):
    """Drives a job to its end as the page does, and gives every answer on the way."""

    def run(text, **params):
        answers = [api("board.judge.view", job="a", text=text, **params)["answer"]]
        while "output" not in answers[-1]:
            answers.append(api("board.judge.view", job="a", **params)["answer"])
        return answers

    return run


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("kind", [None, *KINDS])
def test_the_example_and_each_test_solve_within_the_judges_limits(api, solved, format, kind):
    text = api("board.judge.source", format=format, test=kind)["answer"]["text"]
    result = solved(text, format=format)[-1]
    assert result["output"].split() == FORMATS[format].answers(read_cases(text, FORMATS[format]))
    assert result["warning"] is None


def test_a_long_board_comes_in_slices_with_rising_progress(solved):
    *slices, result = solved("1\n6001\n" + "1000000 " * 6001)
    progress = [answer["progress"] for answer in slices]
    assert progress == sorted(progress)
    assert 0 < progress[0] <= progress[-1] <= 1
    assert result["output"] == "1000000\n"
    assert result["warning"]["key"] == "judge.past_limits"


def test_a_job_that_is_gone_or_failed_asks_for_its_text(api):
    assert api("board.judge.view", job="new")["answer"] == {"needsText": True}
    assert api("board.judge.view", job="new", text="2 1 5 x")["error"]["key"] == "judge.read.at"
    assert api("board.judge.view", job="new")["answer"] == {"needsText": True}


def test_the_first_difference_turns_to_its_page(solved):
    text = "25\n" + "".join(f"1\n{number}\n" for number in range(25))
    output = "\n".join(str(-1 if number in (13, 22) else number) for number in range(25))
    result = solved(text, output=output)[-1]
    assert (result["page"], result["pages"], result["wrongRow"]["case"]) == (2, 3, 14)
    assert [row["case"] for row in result["rows"] if not row["right"]] == [14]
    assert solved(text, output=output, page="99")[-1]["page"] == 3


def test_a_pasted_output_gets_a_likely_cause(api, solved):
    text = api("board.judge.source", test="short")["answer"]["text"]
    boards = read_cases(text, FORMATS["algospot"])
    output = "\n".join(str(brute_force(board, discards=False)) for board in boards)
    assert solved(text, output=output)[-1]["cause"]["key"] == "judge.cause.other_variant_full"


def test_a_file_is_decoded(api):
    file = b64encode("1\r\n−5".encode("utf-16")).decode()
    assert api("board.judge.read_file", file=file)["answer"] == "1\n−5"


@pytest.mark.parametrize("link", [{"format": "x"}, {"test": "x"}, {"boards": "1,x"}])
def test_a_damaged_link_gets_a_message(api, link):
    assert "x" in api("board.judge.source", **link)["error"]["values"].values()
