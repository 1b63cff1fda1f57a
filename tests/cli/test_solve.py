import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.board.brute import brute_force, row_game
from tests.board.family import SETTINGS

BOARDS = [(4, -7, 9, 2, -3, 8), (-1, 0, 0)]
INPUT = "2\n6\n4 -7 9 2 -3 8\n3\n-1 0 0\n"
OUTPUT = "".join(f"{brute_force(board)}\n" for board in BOARDS)


def test_reads_standard_input_and_prints_only_the_answers(bothends):
    done = bothends("solve", stdin=INPUT)
    assert (done.returncode, done.stdout, done.stderr) == (0, OUTPUT, "")


def test_reads_a_file_from_powershell(command, tmp_path):
    path = tmp_path / "input.txt"
    path.write_bytes(INPUT.replace("\n", "\r\n").encode("utf-16"))
    assert command("solve", path).stdout == OUTPUT


def test_solves_the_full_game_far_past_the_judges_limit(command):
    # The players take in turn, and a discard would only give a point away.
    assert command("solve", stdin="1\n5001\n" + "3 " * 5001).stdout == "3\n"


def test_bad_input_gives_one_message_and_no_answers(command):
    done = command("solve", "--format", "boj", "--lang", "ko", stdin="2\n1\n5\n2\n1 x\n")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("bothends: 2번 케이스, 5번째 줄: ")
    assert done.stderr.count("\n") == 1


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(rules=SETTINGS, board=st.lists(st.integers(-9, 9), min_size=1, max_size=7))
def test_any_rules_give_the_lead_that_brute_force_finds(command, rules, board):
    options = [
        f"--{name}={value if isinstance(value, str) else ','.join(map(str, value)) or 'none'}"
        for name, value in rules.items()
    ]
    done = command("solve", *options, stdin=f"1\n{len(board)}\n{' '.join(map(str, board))}\n")
    assert done.stdout == f"{row_game(board, **rules)}\n"


@pytest.mark.parametrize(
    ("name", "text", "output"),
    [
        ("uva-10891", "4\n4 -10 -20 7\n0\n", "7\n"),
        ("leetcode-1406", "[1,2,3,7]\n", "Bob\n"),
        ("leetcode-1690", "[5,3,1,4,2]\n", "6\n"),
        # Each takes three in turn, and Alice gets the last two.
        pytest.param("leetcode-1406", str([1] * 50_000), "Alice\n", id="largest"),
    ],
)
def test_the_other_games_samples(command, name, text, output):
    assert command("solve", "--format", name, stdin=text).stdout == output


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--take", "0"], "“take”"),
        (["--take", "none", "--discard", "none"], "“take”"),
        (["--ends", "right"], "“ends”"),
        (["--format", "cses", "--take", "1,2"], "Leave out --format"),
    ],
)
def test_bad_rules_are_refused(command, options, said):
    done = command("solve", *options, stdin=INPUT)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


@pytest.mark.extra
def test_every_published_sample(bothends, reference):
    samples = sorted((reference / "samples").glob("*.in"))
    assert len({path.stem.partition("-")[0] for path in samples}) == 5
    for path in samples:
        done = bothends("solve", path, "--format", path.stem.partition("-")[0])
        assert done.stdout == path.with_suffix(".out").read_text(), path.name
