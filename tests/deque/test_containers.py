import collections
import copy
import pickle
import weakref
from collections.abc import MutableSequence

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.deque import (
    AllocationRefused,
    BudgetAllocator,
    ChunkedDeque,
    Classroom,
    CountingAllocator,
    PoolAllocator,
    Vector,
)

SMALL = st.integers(-8, 8)
CALLS = st.one_of(
    st.tuples(st.sampled_from(["pop", "popleft", "clear", "reverse", "rotate", "copy"])),
    st.tuples(
        st.sampled_from(
            [
                *("append", "appendleft", "count", "index", "remove", "rotate", "__contains__"),
                *("__getitem__", "__delitem__", "__mul__"),
            ]
        ),
        SMALL,
    ),
    st.tuples(st.sampled_from(["insert", "__setitem__", "index"]), SMALL, SMALL),
    st.tuples(st.just("__imul__"), st.integers(-1, 2)),
    st.tuples(st.just("index"), SMALL, SMALL, SMALL),
    st.tuples(st.sampled_from(["extend", "extendleft", "__iadd__"]), st.lists(SMALL)),
    st.tuples(st.sampled_from(["__getitem__", "rotate"]), st.sampled_from([1.0, "1", slice(1)])),
)


def outcome(container, name, *arguments):
    try:
        result = getattr(container, name)(*arguments)
    except (IndexError, ValueError, TypeError) as error:
        return type(error)
    return (list(result), result.maxlen) if isinstance(result, type(container)) else result


@pytest.mark.parametrize("kind", [ChunkedDeque, Vector])
@given(st.lists(SMALL), st.none() | st.integers(0, 6), st.lists(CALLS, max_size=15))
def test_it_does_what_collections_deque_does(kind, values, maxlen, calls):
    ours, theirs = kind(values, maxlen), collections.deque(values, maxlen)
    for call in calls:
        assert outcome(ours, *call) == outcome(theirs, *call)
        assert list(reversed(ours)) == list(reversed(theirs))


def test_it_has_the_whole_interface():
    assert set(dir(collections.deque)) <= set(dir(ChunkedDeque))
    assert isinstance(ChunkedDeque[int](), MutableSequence)


def test_a_generator_sees_the_window_that_it_extends():
    window = ChunkedDeque([0, 1], maxlen=2)
    window.extend(window[0] + window[1] for _ in range(9))
    assert list(window) == [34, 55]


def test_changing_it_stops_its_iterators():
    items = ChunkedDeque("abc")
    iterator = iter(items)
    items.popleft()
    with pytest.raises(RuntimeError):
        next(iterator)


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda d: pickle.loads(pickle.dumps(d))]
)
def test_copies_keep_the_layout(twin):
    original = ChunkedDeque(range(5), 9, layout="gcc", element_size=4)
    copied = twin(original)
    assert (copied, copied.maxlen, copied.counters.bytes_held) == (original, 9, 64 + 512)


@pytest.mark.parametrize(
    "make",
    [
        lambda: ChunkedDeque(layout="borland"),
        lambda: ChunkedDeque(element_size=0),
        lambda: Vector(maxlen=-1),
        lambda: Classroom(chunk_size=0),
        lambda: Classroom(fill="last"),
        lambda: BudgetAllocator(-1),
    ],
)
def test_impossible_settings_are_refused(make):
    with pytest.raises(ValueError, match="must be"):
        make()


def test_a_pool_saves_a_queue_its_allocations():
    heap = CountingAllocator()
    pool = PoolAllocator(heap)
    queue = ChunkedDeque(range(8), layout=Classroom(4), allocator=pool)
    for value in range(400):
        queue.append(value)
        queue.popleft()
    assert (pool.reused, heap.calls.count(("allocate", "chunk", 32))) == (99, 3)
    del queue
    pool.drain()
    assert heap.held == 0


def test_a_pool_gives_up_its_spares_before_it_refuses():
    vector = Vector(range(8), allocator=PoolAllocator(BudgetAllocator(8 * (8 + 16))))
    vector.append(8)
    assert len(vector) == 9


@pytest.mark.parametrize("kind", [ChunkedDeque, Vector])
def test_a_pool_keeps_no_element_alive(kind):
    element, pool = set(), PoolAllocator()
    watched, container = weakref.ref(element), kind([element] * 100, allocator=pool)
    del element, container
    assert watched() is None
    assert pool.spare_bytes


def test_a_budget_is_exact():
    budget = BudgetAllocator(64 + 2 * 32)
    items = ChunkedDeque(range(8), layout=Classroom(4), allocator=budget)
    with pytest.raises(AllocationRefused):
        items.appendleft(-1)
    assert (list(items), budget.held) == (list(range(8)), 128)
