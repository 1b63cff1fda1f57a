import json

import pytest


def test_json_with_values_is_the_probes(command):
    done = command("deque", "--layout", "clang", "--json", "--values", stdin="1\npush_front -1\n")
    assert done.stdout == (
        '{"op":"construct","events":[],"moved":0,"size":0,"front_slot":null,"values":[]}\n'
        '{"op":"push_front","events":[["allocate","map",8],["allocate","chunk",4096]],'
        '"moved":0,"size":1,"front_slot":2047,"values":[255]}\n'
    )


def test_prose_from_a_utf16_file(command, tmp_path):
    script = tmp_path / "script.txt"
    script.write_text("d.push_back(3);\r\nd.push_front(4);\r\n", encoding="utf-16")
    english = command("deque", script, "--layout", "vector", "--values").stdout
    assert "moved its 1 element to a new buffer of 2 slots" in english
    assert "[4, 3]" in english
    assert "새 청크를 할당해" in command("deque", script, "--lang", "ko").stdout


def test_a_refusal_is_reported_and_the_script_goes_on(command):
    done = command("deque", "--json", "--budget", 80, stdin="push_back 1..5\npop_back")
    *_, refused, last = map(json.loads, done.stdout.splitlines())
    assert (refused["refused"], refused["size"], last["size"]) == (True, 4, 3)


@pytest.mark.parametrize(
    ("script", "cause", "printed"),
    [
        ("4\npush_back 1\npop_back\npop_front", "Line 4: pop_front has nothing to remove", 3),
        ("push_back 1\nerase 1", "Line 2: index 1 is out of range", 2),
        ("push_back 1\nshove 2", "Line 2: “shove” isn't an operation", 2),
        ("clear x1000001", "Line 1: the script goes past the limit", 0),
        ("// nothing\n", "The script is empty", 0),
    ],
)
def test_a_bad_script_stops_with_one_message(command, script, cause, printed):
    done = command("deque", "--json", stdin=script)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
    assert len(done.stdout.splitlines()) == printed


TWO = "deque<int> left; deque<short> right; left.push_back(7); right.push_back(-8); left.pop_back()"


def test_each_name_is_its_own_container(command):
    records = map(json.loads, command("deque", "--json", "--values", stdin=TWO).stdout.splitlines())
    held = [(record["container"], record["values"]) for record in records]
    assert held[2:] == [("left", [7]), ("right", [-8]), ("left", [])]
    assert "right: push_back(-8)" in command("deque", stdin=TWO).stdout
    alone = command("deque", "--container", "right", "--json", "--values", stdin=TWO).stdout
    assert [json.loads(line)["values"] for line in alone.splitlines()] == [[], [-8]]
    assert "left and right" in command("deque", "--container", "x", stdin=TWO).stderr


def test_too_many_lines_are_refused_before_any_is_read(command):
    done = command("deque", stdin="oops // pop\n" + "clear\n" * 1_000_000 + "CLEAR")
    assert "Line 1000002: the script goes past the limit" in done.stderr
