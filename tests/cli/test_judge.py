import json

import pytest

from tests.board.judging.programs import CPP_ALGOSPOT, CPP_CSES, cpp, script


@pytest.mark.extra  # A right program is searched for the whole eight seconds.
def test_a_right_program_is_accepted(command, tmp_path):
    done = command("judge", "--json", "--", *cpp(tmp_path, CPP_ALGOSPOT))
    result = json.loads(done.stdout)
    assert (done.returncode, result["verdict"], done.stderr) == (0, "accepted", "")
    assert result["cases"] > 50
    assert "input" not in result


def test_a_wrong_answer_comes_with_an_input_a_guess_and_a_link(command, tmp_path):
    program = cpp(tmp_path, CPP_ALGOSPOT, {"if (e - s >= 2) ": ""})
    saved = tmp_path / "failing.txt"
    done = command("judge", "--save", saved, "--", *program)
    assert done.returncode == 1
    assert done.stdout.startswith("Wrong answer. Case 1 should give -1")
    assert "(a guess): It seems to discard two numbers when only one is left." in done.stdout
    assert done.stdout.endswith("  http://127.0.0.1:8737/#/board?numbers=-1\n")
    assert saved.read_text() == "1\n1\n-1\n"
    assert command("judge", "--save", saved, "--", *program).returncode == 2


@pytest.mark.extra  # It passes the short boards first, for seconds.
def test_a_long_board_links_to_the_judges_screen_on_any_site(command, tmp_path, api):
    program = cpp(tmp_path, CPP_CSES, {"sum total = 0;": "sum total = 0; if (n > 300) return 1;"})
    site = "https://school.example/games/"
    done = command("judge", "--format", "cses", "--site", site, "--json", "--", *program)
    result = json.loads(done.stdout)
    assert result["link"] == f"{site}#/board/judge?format=cses&boards=0x301"
    opened = api("board.judge.source", format="cses", boards="0x301")
    assert opened["answer"]["text"] == result["input"]


@pytest.mark.parametrize(
    ("program", "verdict", "fault"),
    [
        (["sleep", "600"], "too-slow", "timed-out"),
        (["yes"], "wrong-answer", "flooded"),
        (["./no-such-program"], "crashed", "not-started"),
        ([__file__, "x"], "crashed", "not-started"),
        (script("print(0); raise SystemExit(3)"), "crashed", "crashed"),
        (script("import os; os.write(1, b'\\xff\\0')"), "wrong-answer", "wrong-output"),
    ],
)
def test_accidents_get_a_clear_verdict(command, program, verdict, fault):
    done = command("judge", "--time-limit", 0.3, "--json", "--lang", "ko", "--", *program)
    result = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (1, "")
    assert (result["verdict"], result["fault"], result["input"]) == (verdict, fault, "1\n1\n0\n")


@pytest.mark.parametrize("arguments", [[], ["--time-limit", "nan", "--", "true"]])
def test_bad_arguments_give_one_message(command, arguments):
    done = command("judge", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
