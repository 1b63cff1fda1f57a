import pytest


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["dance"], "invalid choice: 'dance'"),
        (["--port", "70000"], "from 0 to 65,535"),
        (["export"], "is required"),
        (["solve", "no-such-file.txt"], "Can't read no-such-file.txt"),
        (["solve", "no-such-file.txt", "--lang", "ko"], "읽을 수 없습니다"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(bothends, args, cause):
    done = bothends(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1
