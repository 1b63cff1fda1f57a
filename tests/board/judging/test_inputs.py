import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib.board.judging.formats import FORMATS
from pylib.board.judging.inputs import MAX_CASES, read_cases
from pylib.board.judging.links import pack, unpack
from pylib.board.rules import MAX_SIZE, MAX_VALUE
from pylib.errors import InputError
from tests.board.brute import brute_force, row_game

formats = st.sampled_from(list(FORMATS.values()))
boards = st.lists(st.integers(-MAX_VALUE, MAX_VALUE) | st.integers(-1, 1), min_size=1, max_size=7)
inputs = st.lists(boards.map(tuple), min_size=1, max_size=4)


@given(formats, inputs)
def test_what_is_written_reads_back(format, cases):
    cases = cases[: format.most_cases]
    assert read_cases(format.write(cases), format) == cases


@given(boards.map(tuple))
def test_each_format_answers_its_own_question(board):
    lead = brute_force(board, discards=False)
    answers = {name: format.answers([board])[0] for name, format in FORMATS.items()}
    assert int(answers["algospot"]) == brute_force(board)
    assert int(answers["atcoder"]) == lead
    assert answers["cses"] == answers["boj"]
    assert int(answers["cses"]) - (sum(board) - int(answers["cses"])) == lead
    assert answers["leetcode"] == str(lead >= 0).lower()
    usual = {"take": (1,), "discard": (), "ends": "both", "score": "taken"}
    assert int(answers["uva-10891"]) == row_game(board, **usual | {"take": "any"})
    assert int(answers["leetcode-1690"]) == row_game(board, **usual | {"score": "rest"})
    lead = row_game(board, **usual | {"take": (1, 2, 3), "ends": "left"})
    assert answers["leetcode-1406"] == ("Alice" if lead > 0 else "Bob" if lead < 0 else "Tie")


@pytest.mark.parametrize(
    "text",
    [
        "2 \n3 \n7 -5 800 \n1 \n4 ",
        "\n\n2\n\n3\n7\n-5 800\n\n1\n4\n\n",
        "2 3 7 -5 800 1 4",
        "2\n3 7 -5 800\n1 4",
        "2\n3\n7\n-5\n800\n1\n4",
        "2\n3\n7 -5\n800\n1\n4",
        "\ufeff2\r\n3\r\n[7, \u22125,\t800]\r\n1\r\n[4]\r\n",
        "２\n３\n７　－５　８００\n１\n４",
        "2\n3\n7,-5,800\n1\n4",
    ],
)
def test_counted_input_is_read_however_it_was_pasted(text):
    assert read_cases(text, FORMATS["algospot"]) == [(7, -5, 800), (4,)]


@pytest.mark.parametrize(
    "text",
    [
        "[1,500,2]\n[3]",
        "\n[1, 500, 2] \r\n\r\n[3]\r\n",
        "Input: nums = [1,500,2]\nnums = [3]",
        "[1,\n 500,\n 2]\n[3]",
        "Input: stoneValue = [1,500,2]\nstones = [3]",
        "1 500 2\n3",
        "[1,500,2], [3]",
        "［１，５００，２］\n［３］",
    ],
)
def test_lists_are_read_however_they_were_pasted(text):
    assert read_cases(text, FORMATS["leetcode"]) == [(1, 500, 2), (3,)]


@pytest.mark.parametrize(
    ("name", "text", "case", "line", "cause"),
    [
        ("algospot", "", 1, 1, "empty"),
        ("leetcode", " \n", 1, 1, "empty"),
        ("algospot", "2\n1\n5\n2\n1 five", 2, 5, "“five”"),
        ("algospot", "1\n2\n1 2.5", 1, 3, "fraction"),
        ("algospot", "1\n2\n1,000 5", 1, 3, "ambiguous"),
        ("algospot", "1\n3\n1 2", 1, 3, "n is 3, but 2 follow"),
        ("algospot", "1\n5\n1 2 3\n4", 1, 4, "n is 5, but 4 follow"),
        ("algospot", "2\n3\n1 2\n2\n4 5", 1, 3, "n is 3, but 2 follow"),
        ("algospot", "2\n3\n1 2\n2\n1 5", 1, 3, "n is 3, but 2 follow"),
        ("algospot", "2\n2\n1 2 -3\n2\n4 5", 1, 3, "n is 2, but 3 follow"),
        ("algospot", "1\n2 1 2 3", 1, 2, "Too many"),
        ("algospot", "3\n1\n5\n2\n1 2", 3, 5, "ends before this case"),
        ("algospot", "1\n1\n5\n2\n1 2", 1, 4, "number of cases is 1"),
        ("algospot", "1\n0\n", 1, 2, "not 0"),
        ("algospot", "-1", 1, 1, "number of cases"),
        ("boj", f"{MAX_CASES + 1}\n1\n1", 1, 1, "limit of 20,000"),
        ("boj", f"1\n{MAX_SIZE + 1}\n1", 1, 2, "limit of 10,000"),
        ("cses", f"1\n{MAX_VALUE + 1}", 1, 2, "past the limit"),
        ("cses", "2\n1 2\n3", 1, 3, "Too many"),
        ("algospot", "4\n4 5 1 3", 1, 2, "another format: cses and atcoder"),
        ("leetcode", "[1]\n\n[1,\nx]", 2, 4, "“x”"),
        ("leetcode", "[1]\n[1,5", 2, 2, "brackets"),
        ("algospot", "[1,5,2]\n[1,5,233,7]\n", 1, 1, "leetcode"),
        ("leetcode", "4\n4 5 1 3\n", 1, 1, "cses"),
        ("uva-10891", "0\n", 1, 1, "not 0"),
        ("uva-10891", "3\n1 2\n0\n", 1, 2, "n is 3, but 2 follow"),
        ("uva-10891", "3\n1 2\n2\n1 5\n0", 1, 2, "n is 3, but 2 follow"),
        ("uva-10891", "1\n5\n2\n1 x\n0", 2, 4, "“x”"),
        ("uva-10891", "1\n5\n0\n2\n1 2\n0", 1, 4, "more follows"),
        ("uva-10891", "2 1 2", 1, 1, "ends with a 0"),
        ("uva-10891", "2001\n1", 1, 1, "limit of 2,000"),
        ("algospot", "2\n4 -5\n1\n7\n0\n", 2, 5, "uva-10891"),
        ("leetcode", "[1]\n[]", 2, 2, "empty"),
        ("leetcode-1406", "[1]\n[1,,3]", 2, 2, "missing between"),
        ("leetcode", "[1,000]", 1, 1, "ambiguous"),
        pytest.param("leetcode", "1 " * (MAX_SIZE + 1), 1, 1, "too many", id="long-list"),
        pytest.param("leetcode", "[1]\n" * 20_001, 20_001, 20_001, "limit", id="many-lists"),
    ],
)
def test_an_error_names_the_case_the_line_and_the_cause(name, text, case, line, cause):
    with pytest.raises(InputError) as caught:
        read_cases(text, FORMATS[name])
    assert str(caught.value).startswith(f"Case {case}, line {line}: ")
    assert cause in str(caught.value)
    assert caught.value.message.text("ko").startswith(f"{case}번 케이스, {line}번째 줄: ")


@pytest.mark.parametrize(
    "text",
    ["3\n7 -5 0\n1\n4\n0\n", "3\r\n7 -5 0\r\n1\r\n4", "3 7 -5 0 1 4 0", "3\n7\n-5 0\n1\n4\n0"],
)
def test_cases_are_read_until_a_zero(text):
    assert read_cases(text, FORMATS["uva-10891"]) == [(7, -5, 0), (4,)]


def test_a_board_may_go_on_over_lines_that_begin_with_any_number():
    assert read_cases("1\n4\n4 -10\n-20 7", FORMATS["algospot"]) == [(4, -10, -20, 7)]
    assert read_cases("1\n3\n4 -10\n-20", FORMATS["algospot"]) == [(4, -10, -20)]


@pytest.mark.parametrize(
    ("name", "size", "count", "place"),
    [
        ("boj", 10_000, 101, "Case 101, line 203"),
        ("uva-10891", 2000, 501, "Case 501, line 1002"),
        ("leetcode-1406", 50_000, 21, "Case 21, line 21"),
        ("leetcode-1406", 50_001, 1, "Case 1, line 1"),
    ],
)
def test_too_many_numbers_are_refused_before_any_is_read(name, size, count, place, monkeypatch):
    monkeypatch.delattr("pylib.board.judging.inputs.tokens")
    text = FORMATS[name].write([(-1,) * size] * count)
    with pytest.raises(InputError, match=f"^{place}: "):
        read_cases(text, FORMATS[name])


@settings(max_examples=40)
@given(formats, st.text("0123 \n\n,[]-.x") | st.text())
def test_any_text_gives_boards_or_a_message(format, text):
    try:
        assert all(read_cases(text, format))
    except InputError as error:
        assert str(error).startswith("Case ")


@given(inputs)
def test_boards_survive_a_link(cases):
    assert unpack(pack(cases)) == cases


@pytest.mark.parametrize("text", ["", "1,,2", "1x0", "1x9999999", "1;a"])
def test_a_damaged_link_is_refused(text):
    with pytest.raises(InputError, match="damaged"):
        unpack(text)
