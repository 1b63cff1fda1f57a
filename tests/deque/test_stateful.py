"""Every container against a list, with tiny chunks and an allocator that fails at every point."""

import gc
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from pylib.chance import Chance
from pylib.deque import ChunkedDeque, Classroom, PoolAllocator, Vector
from pylib.deque.layouts import Clang, Gcc, Msvc


class Strict:
    """Refuses on demand, hands out dirty blocks, and notices a block that is freed wrongly."""

    def __init__(self):
        self.live = {}
        self.successes_left = None
        self.keeps_refusing = False

    def allocate(self, request):
        if self.successes_left == 0:
            self.successes_left = 0 if self.keeps_refusing else None
            raise MemoryError
        if self.successes_left:
            self.successes_left -= 1
        block = ["dirt"] * request.slots
        self.live[id(block)] = block, request
        return block

    def free(self, block, request):
        assert self.live.pop(id(block))[1] == request
        block[:] = ["freed"]

    @property
    def held(self):
        return sum(request.nbytes for _, request in self.live.values())


def tiny(library, slots):
    return type(library.__name__, (library,), {"chunk_slots": lambda self, size: slots})()


CLASSROOMS = [Classroom(size, fill) for size in (1, 3) for fill in ("middle", "first")]
LIBRARIES = [
    tiny(Gcc, 1),
    tiny(Gcc, 3),
    tiny(Clang, 2),
    tiny(Clang, 3),
    tiny(Msvc, 1),
    tiny(Msvc, 2),
]
KINDS = [None, *CLASSROOMS, *LIBRARIES]


def make(layout, values=(), maxlen=None, **memory):
    if layout is None:
        return Vector(values, maxlen, **memory)
    return ChunkedDeque(values, maxlen, layout=layout, **memory)


class AgainstList(RuleBasedStateMachine):
    @initialize(layout=st.sampled_from(KINDS), maxlen=st.sampled_from([None, None, 9]))
    def start(self, layout, maxlen):
        self.layout, self.maxlen, self.allocator = layout, maxlen, Strict()
        self.real = make(layout, maxlen=maxlen, allocator=self.allocator)
        self.model, self.fresh = [], count()

    def refuse_each_allocation(self, change, single=True, keeps_refusing=False):
        """Refuse the first allocation, then the second and so on, until the change succeeds."""
        for successes in count():
            held = self.allocator.held
            self.allocator.successes_left = successes
            self.allocator.keeps_refusing = keeps_refusing
            try:
                return change()
            except MemoryError:
                self.matches_the_list()
                assert self.allocator.held == held or keeps_refusing or not single
            finally:
                self.allocator.successes_left = None
        raise AssertionError

    def expect(self, values, keep="back"):
        extra = max(0, len(values) - self.maxlen) if self.maxlen else 0
        self.model = values[extra:] if keep == "back" else values[: len(values) - extra]

    def assert_nearer_side_moved(self, before, size):
        if self.layout is not None:
            slack = 0 if isinstance(self.layout, Classroom) else 1
            assert self.real.counters.moves - before <= size / 2 + slack

    @rule(times=st.integers(1, 12), front=st.booleans(), keeps_refusing=st.booleans())
    def push(self, times, front, keeps_refusing):
        add = self.real.appendleft if front else self.real.append
        for _ in range(times):
            value = next(self.fresh)
            self.refuse_each_allocation(lambda v=value: add(v), True, keeps_refusing)
            if front:
                self.expect([value, *self.model], keep="front")
            else:
                self.expect([*self.model, value])

    @rule(times=st.integers(0, 12), front=st.booleans())
    def extend(self, times, front):
        values = [next(self.fresh) for _ in range(times)]
        add = self.real.extendleft if front else self.real.extend
        self.refuse_each_allocation(lambda: add(values), single=False)
        if front:
            self.expect(values[::-1] + self.model, keep="front")
        else:
            self.expect(self.model + values)

    @rule(times=st.integers(1, 12), front=st.booleans())
    def pop(self, times, front):
        for _ in range(min(times, len(self.model))):
            popped = self.real.popleft() if front else self.real.pop()
            assert popped == self.model.pop(0 if front else -1)

    @precondition(lambda self: len(self.model) != self.maxlen)
    @rule(index=st.integers(-30, 30))
    def insert(self, index):
        value, moves = next(self.fresh), self.real.counters.moves
        self.refuse_each_allocation(lambda: self.real.insert(index, value))
        self.assert_nearer_side_moved(moves, len(self.model))
        self.model.insert(index, value)

    @precondition(lambda self: self.model)
    @rule(index=st.integers(0, 100))
    def erase(self, index):
        index, moves = index % len(self.model), self.real.counters.moves
        del self.real[index]
        self.assert_nearer_side_moved(moves, len(self.model))
        del self.model[index]

    @precondition(lambda self: self.model)
    @rule(steps=st.integers(-20, 20))
    def rotate(self, steps):
        self.refuse_each_allocation(lambda: self.real.rotate(steps), single=False)
        cut = -steps % len(self.model)
        self.model = self.model[cut:] + self.model[:cut]

    @precondition(lambda self: len(self.model) < 12)
    @rule()
    def replace_with_twice_itself(self):
        self.real = self.refuse_each_allocation(lambda: self.real * 2)
        self.expect(self.model * 2)

    @rule()
    def clear(self):
        self.real.clear()
        self.model = []

    @invariant()
    def matches_the_list(self):
        self.real.check()
        assert list(self.real) == self.model
        assert self.allocator.held == self.real.counters.bytes_held


TestAgainstList = AgainstList.TestCase
TestAgainstList.settings = settings(max_examples=50, stateful_step_count=25)


@pytest.mark.parametrize("layout", KINDS)
def test_a_refused_construction_leaks_nothing(layout):
    for successes in count():
        allocator = Strict()
        allocator.successes_left = successes
        try:
            built = make(layout, range(20), allocator=allocator)
        except MemoryError:
            assert not allocator.live
        else:
            break
    assert list(built) == list(range(20))
    del built
    gc.collect(0)
    assert not allocator.live


@pytest.mark.parametrize("layout", KINDS)
def test_a_long_drift_keeps_the_order_and_bounds_the_memory(layout):
    chance, model = Chance(1), list(range(12))
    real = make(layout, model, allocator=PoolAllocator())
    for _ in range(30):
        steps = chance.between(-6, 5)
        for _ in range(10):
            real.rotate(steps)
            model = model[-steps:] + model[:-steps]
        real.check()
        assert list(real) == model
        assert real.counters.bytes_held < 1000


@pytest.mark.parametrize("layout", CLASSROOMS + LIBRARIES)
def test_moves_at_every_index(layout):
    slack = 0 if isinstance(layout, Classroom) else 1
    for size in range(1, 12):
        for index in range(size):
            inserted, erased = make(layout, range(size)), make(layout, range(size))
            inserted.insert(index, -1)
            del erased[index]
            assert inserted.counters.moves <= min(index, size - index) + slack
            assert erased.counters.moves <= min(index, size - 1 - index) + slack
