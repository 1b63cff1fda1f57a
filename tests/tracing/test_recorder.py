import sys

import pytest

from pylib.tracing.recorder import Recorder
from pylib.tracing.trace import Event
from pylib.tracing.tree import MOST_CHILDREN, MOST_LEVELS, MOST_NODES, Folding, visible
from pylib.tracing.values import Summary, describe, snapshot

FIBONACCI = """\
def f(n):
    if n < 2:
        return n
    return f(n - 1) + f(n - 2)
"""

MEMOISE = """\
def memoise(function):
    memo = {}
    def wrapper(*args, **kwargs):
        key = (*args, *kwargs.values())
        if key not in memo:
            memo[key] = function(*args, **kwargs)
        return memo[key]
    return wrapper
"""


def record(source, *arguments, limit=10**6, patience=0):
    namespace = {}
    exec(compile(source, "<traced>", "exec"), namespace)
    with Recorder("<traced>", lambda frame, event: event, limit, patience) as trace:
        namespace["f"](*arguments)
    return trace


def test_records_calls_lines_and_results():
    trace = record(FIBONACCI, 2)
    assert [(call.arguments["n"], call.result) for call in trace.calls] == [(2, 1), (1, 1), (0, 0)]
    base_case = ["call 1", "line 2", "line 3", "return 3", "resume 4"]
    assert [f"{step.event.value} {step.line}" for step in trace.steps] == [
        *["call 1", "line 2", "line 4"],
        *base_case,
        *base_case,
        "return 4",
    ]
    assert trace.finished


def test_over_and_out_move_as_a_debugger_does():
    trace = record(FIBONACCI, 6)
    depths = [step.call.depth for step in trace.steps]
    last = len(depths) - 1
    for step, depth in enumerate(depths):
        later = range(step + 1, last + 1)
        assert trace.step_over(step) == next((i for i in later if depths[i] <= depth), last)
        assert trace.step_out(step) == next((i for i in later if depths[i] < depth), last)


def test_repeated_work_is_marked_but_repeated_base_cases_are_not():
    calls = record(FIBONACCI, 5).calls
    assert [call.arguments["n"] for call in calls if call.is_wasted] == [2, 3, 2]
    assert not any(call.is_memo_hit for call in calls)


@pytest.mark.parametrize("first", ["f(n - 1)", "f(n=n - 1)"])
def test_a_decorator_is_hidden_and_its_answers_are_memo_hits(first):
    calls = record(MEMOISE + "@memoise\n" + FIBONACCI.replace("f(n - 1)", first), 5).calls
    assert {call.name for call in calls} == {"f"}
    hits = [(call.arguments, call.result) for call in calls if call.is_memo_hit]
    assert hits == [({"n": 1}, 1), ({"n": 2}, 1), ({"n": 3}, 2)]


def test_comprehensions_and_generators_are_not_calls():
    source = "def g():\n yield 1\n yield 2\ndef f():\n return [x for x in g()], sum(x for x in g())"
    trace = record(source)
    assert [(call.name, call.returned) for call in trace.calls] == [("f", True)]
    assert {2, 3} <= {step.line for step in trace.steps}


def test_a_call_that_raises_has_no_result():
    source = "def g():\n 1 / 0\ndef f():\n try:\n  g()\n except Exception:\n  pass"
    assert [call.returned for call in record(source).calls] == [True, False]


def test_a_long_run_is_counted_beyond_what_is_kept():
    whole = record(MEMOISE + "@memoise\n" + FIBONACCI, 12)
    part = record(MEMOISE + "@memoise\n" + FIBONACCI, 12, limit=50, patience=10**4)
    assert (len(part.steps), part.length, part.finished) == (50, whole.length, True)
    assert not part.calls[0].returned


def test_an_endless_run_is_stopped_and_the_earlier_tracer_is_back():
    before = sys.gettrace()
    source = "def f():\n while True:\n  try:\n   x = 1\n  except Exception:\n   pass"
    trace = record(source, limit=100, patience=100)
    assert (len(trace.steps), trace.finished) == (100, False)
    assert sys.gettrace() is before


def test_the_tree_opens_the_calls_in_progress_and_whatever_is_asked_for():
    trace = record(FIBONACCI, 4)
    root, three, two = trace.calls[0], *trace.calls[0].children

    def shown(**folding):
        branches = visible(trace, two.last, root, Folding(**folding))
        return [branch.call.arguments["n"] for branch in branches]

    assert trace.steps[two.last].event is Event.RETURN
    assert shown() == [4, 3, 2, 1, 0]
    assert shown(opened={three.id}) == [4, 3, 2, 2, 1, 1, 0]
    assert shown(shut={two.id}) == [4, 3, 2]
    assert len(shown(everything=True)) == 9


def test_the_tree_stays_small_enough_to_draw():
    trace = record(FIBONACCI, 15)
    everything = visible(trace, trace.length - 1, trace.calls[0], Folding(everything=True))
    assert MOST_NODES <= len(everything) <= MOST_NODES + 2
    deepest = trace.calls[14]
    top, *below = visible(trace, deepest.first, trace.calls[0], Folding())
    assert (top.callers, len(below), below[-1].call) == (14 - MOST_LEVELS, MOST_LEVELS, deepest)
    trace = record("def g():\n pass\ndef f():\n for _ in range(99):\n  g()")
    root, *children = visible(trace, trace.length - 1, trace.calls[0], Folding())
    assert (len(children), root.hidden) == (MOST_CHILDREN, 99 - MOST_CHILDREN)


def test_snapshots_are_copies_that_never_run_the_programs_code():
    class Awkward:
        def __repr__(self):
            raise AssertionError

    row = [1, 2]
    looped = [row]
    looped.append(looped)
    copy = snapshot(looped, 5, depth=2)
    row.append(3)
    assert describe(copy) == "[[1, 2], <list len=2>]"
    assert describe(snapshot(Awkward(), 5)) == "<Awkward>"
    assert describe(10**9999) == "<int>"
    assert snapshot({1: 2}, 5) == snapshot({}, 5) == Summary("dict")
