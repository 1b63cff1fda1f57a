import pytest


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["dance"], "invalid choice: 'dance'"),
        (["--port", "70000"], "from 0 to 65,535"),
        (["export"], "is required"),
        (["solve", "no-such-file.txt"], "Can't read no-such-file.txt"),
        (["solve", "no-such-file.txt", "--lang", "ko"], "읽을 수 없습니다"),
        (["--lang", "ko", "solve", "no-such-file.txt"], "읽을 수 없습니다"),
        (["export", "app.html"], "--single-file"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(command, args, cause):
    done = command(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--version"], "bothends"),
        (["--lang", "ko", "--help"], "commands:"),
        (["--lang=ko", "cards", "play", "--seed", "1"], "플레이어"),
    ],
)
def test_options_may_come_before_the_command(command, args, words):
    done = command(*args)
    assert (done.returncode, words in done.stdout) == (0, True)
