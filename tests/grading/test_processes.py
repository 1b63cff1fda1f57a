import os
import signal
import subprocess
import sys

import pytest

from pylib.grading.processes import ProcessEnd, run
from tests.conftest import ROOT


def python(source, stdin=b"", **limits):
    return run([sys.executable, "-S", "-c", source], stdin, **{"time_limit": 30, **limits})


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def test_gives_back_both_streams_and_the_status():
    outcome = python("import sys; print(input()[::-1]); sys.exit('no')", b"abc\n")
    assert (outcome.end, outcome.status) == (ProcessEnd.EXITED, 1)
    assert (outcome.stdout.strip(), outcome.stderr.strip()) == (b"cba", b"no")


def test_input_is_a_file_whose_size_can_be_asked_and_which_need_not_be_read():
    assert int(python("import os; print(os.fstat(0).st_size)", b"1" * 300_000).stdout) == 300_000


@pytest.mark.parametrize("source", ["while True: pass", "import time; time.sleep(600)"])
def test_a_hang_times_out(source):
    assert python(source, time_limit=0.2).end is ProcessEnd.TIMED_OUT


def test_a_flood_is_cut_off():
    outcome = python("while True: print('x' * 99)", output_limit=5000)
    assert outcome.end is ProcessEnd.FLOODED
    assert len(outcome.stdout) <= 5000


def test_much_debugging_output_is_allowed_and_its_end_is_kept():
    outcome = python("import sys; sys.stderr.write('x' * 3_000_000 + 'end')")
    assert outcome.end is ProcessEnd.EXITED
    assert outcome.stderr.endswith(b"end")
    assert len(outcome.stderr) < 10_000


def test_runaway_memory_is_stopped():
    source = "import time; data = b'x' * 80_000_000; time.sleep(600)"
    assert python(source, memory_limit=50_000_000).end is ProcessEnd.OUT_OF_MEMORY


@pytest.mark.parametrize("own_session", [False, True])
@pytest.mark.parametrize("then", ["", "time.sleep(600)"])
def test_no_descendant_is_left_behind(own_session, then):
    outcome = python(
        "import subprocess, time\n"
        f"child = subprocess.Popen(['sleep', '600'], start_new_session={own_session})\n"
        f"print(child.pid, flush=True)\n{then}",
        time_limit=0.6,
    )
    assert not is_running(int(outcome.stdout))


def test_our_other_children_are_left_alone():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as bystander:
        python("pass")
        assert bystander.poll() is None


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_the_program_ends_when_we_are_told_to(number, tmp_path):
    pipe = tmp_path / "pid"
    os.mkfifo(pipe)
    command = ["sh", "-c", f"sleep 0.2; echo $$ > '{pipe}'; exec sleep 600"]
    source = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"from pylib.grading.processes import run; run({command}, time_limit=60)"
    )
    with subprocess.Popen([sys.executable, "-c", source], cwd=ROOT) as parent:
        pid = int(pipe.read_text())
        parent.send_signal(number)
    assert not is_running(pid)


def test_a_missing_program_raises(tmp_path):
    with pytest.raises(FileNotFoundError):
        run([str(tmp_path / "missing")], time_limit=1)
