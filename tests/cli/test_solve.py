import pytest

from tests.board.brute import brute_force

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


@pytest.mark.extra
def test_every_published_sample(bothends, reference):
    samples = sorted((reference / "samples").glob("*.in"))
    assert len({path.stem.partition("-")[0] for path in samples}) == 5
    for path in samples:
        done = bothends("solve", path, "--format", path.stem.partition("-")[0])
        assert done.stdout == path.with_suffix(".out").read_text(), path.name
