"""The layouts against the real libraries: recorded, and live."""

import pytest

from pylib.deque.layouts import LAYOUTS
from pylib.deque.scripts.interpreter import Interpreter, MemorySetup
from pylib.deque.scripts.parsing import parse
from tests.deque import probe


@pytest.mark.parametrize(("layout", "size"), probe.RECORDED)
def test_the_command_prints_the_recorded_trace(command, layout, size):
    done = command("deque", probe.TRACES / f"{layout}-{size}.txt", "--layout", layout, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == (probe.TRACES / f"{layout}-{size}.jsonl").read_text()


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    return tmp_path_factory.mktemp("probe")


@pytest.mark.extra
@pytest.mark.parametrize("size", probe.ELEMENT_SIZES)
@pytest.mark.parametrize("layout", probe.COMPILERS)
def test_a_layout_equals_its_library(programs, layout, size):
    command = probe.build(layout, programs)
    assert probe.first_difference(layout, command, probe.random_script(1, size, 8000)) is None
    short = probe.random_script(2, size, 300)
    assert probe.first_difference(layout, [*command, "--values"], short) is None


@pytest.mark.parametrize(
    ("layout", "slots"),
    [
        ("gcc", {1: 512, 4: 128, 24: 21, 512: 1, 600: 1}),
        ("clang", {1: 4096, 4: 1024, 24: 170, 255: 16, 256: 16, 600: 16}),
        ("msvc", {1: 16, 2: 8, 3: 4, 4: 4, 5: 2, 8: 2, 9: 1, 600: 1}),
    ],
)
def test_chunk_sizes(layout, slots):
    assert {size: LAYOUTS[layout].chunk_slots(size) for size in slots} == slots


def run(setup, text):
    interpreter = Interpreter(setup)
    return interpreter, [interpreter.run(each, each.value) for each in parse(text, 1000).operations]


def test_msvc_wraps_round_its_map_and_frees_only_on_clear():
    interpreter, outcomes = run(MemorySetup("msvc"), "push_back 1; push_front 0")
    assert interpreter.construction.calls == ()
    assert outcomes[0].calls == (("allocate", "map", 64), ("allocate", "chunk", 16))
    assert (interpreter.store.held_slots(), interpreter.store.front_slot) == ([0, 7], 3)

    _, outcomes = run(MemorySetup("msvc"), "push_back 1..29; pop_back x29; push_back 1..29; clear")
    assert outcomes[28].calls == (
        ("allocate", "map", 128),
        ("free", "map", 64),
        ("allocate", "chunk", 16),
    )
    assert not any(outcome.calls for outcome in outcomes[29:-1])
    assert outcomes[-1].calls == (("free", "chunk", 16),) * 8 + (("free", "map", 128),)


@pytest.mark.parametrize(
    ("operation", "end"),
    [("insert 3 0", "front"), ("insert 4 0", "back"), ("erase 2", "front"), ("erase 3", "back")],
)
def test_msvc_picks_its_side(operation, end):
    assert run(MemorySetup("msvc"), f"push_back 1..7; {operation}")[1][-1].end == end


def test_starting_in_the_middle_saves_maps():
    def new_maps(fill):
        _, outcomes = run(MemorySetup(chunk_size=2, fill=fill), "push_back 1; push_front 1..40")
        return sum(outcome.find("new_map") is not None for outcome in outcomes)

    assert (new_maps("first"), new_maps("middle")) == (20, 2)
