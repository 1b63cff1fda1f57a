"""Runs a script's operations on one container, and reports what each of them did."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from pylib.deque.allocators import (
    Allocator,
    AllocatorCall,
    BudgetAllocator,
    CountingAllocator,
    HeapAllocator,
    PoolAllocator,
)
from pylib.deque.buffer import Buffer
from pylib.deque.chunks import Chunks, Layout
from pylib.deque.layouts import LAYOUTS, Classroom
from pylib.deque.scripts.operations import ADDS, DEFAULT_ELEMENT_SIZE, REMOVES, Operation, Value
from pylib.deque.store import Action, Change, Counters, End, Store
from pylib.errors import InputError

MAX_CHUNK_SIZE = 64
MAX_BUDGET = 1_000_000_000
FILLS = ("middle", "first")
ALLOCATORS = ("counting", "pool", "budget")

CONSTRUCT = Operation("construct")


@dataclass(frozen=True, slots=True)
class MemorySetup:
    """The choices that a link or a command line makes. ``layout`` may be ``"vector"``."""

    layout: str = "classroom"
    element_size: int = DEFAULT_ELEMENT_SIZE
    chunk_size: int = 4
    fill: str = "middle"
    allocator: str = "counting"
    budget: int = 8192
    vector_growth: float = 2

    def for_vector(self) -> MemorySetup:
        return replace(self, layout="vector", vector_growth=self.deque_layout().vector_growth)

    def store(self, allocator: Allocator) -> Store:
        if self.layout == "vector":
            return Buffer(self.element_size, allocator, self.vector_growth)
        return Chunks(self.deque_layout(), self.element_size, allocator)

    def deque_layout(self) -> Layout:
        if self.layout == "classroom":
            return Classroom(self.chunk_size, "first" if self.fill == "first" else "middle")
        return LAYOUTS[self.layout]

    def chunk_slots(self) -> int:
        return self.deque_layout().chunk_slots(self.element_size)

    def held(self, operation: Operation) -> Value:
        """The element that an operation adds. A small one with no type keeps the low bytes."""
        if operation.held is not None:
            return operation.held
        value = int(operation.value or 0)
        return value if self.element_size >= 4 else value % (1 << 8 * self.element_size)


class OperationOutcome(NamedTuple):
    """What one operation did. ``at`` is the index that it worked on, and ``size`` is afterwards."""

    operation: Operation
    at: int
    end: End
    size: int
    moved: int
    calls: tuple[AllocatorCall, ...]
    changes: tuple[Change, ...]
    counters: Counters
    refused: bool = False
    reused: bool = False
    skipped: bool = False  # refused too: it couldn't be done, because of an earlier refusal

    @property
    def size_before(self) -> int:
        if self.refused or self.operation.name not in (*ADDS, *REMOVES, "clear"):
            return self.size
        if self.operation.name == "clear":
            return self.changes[0].amount
        return self.size - 1 if self.operation.name in ADDS else self.size + 1

    def find(self, action: Action) -> Change | None:
        return next((change for change in self.changes if change.action == action), None)


class Interpreter:
    """One container, with the allocators that its setup asks for."""

    def __init__(self, setup: MemorySetup) -> None:
        source: Allocator = HeapAllocator()
        self.pool = PoolAllocator()
        if setup.allocator == "pool":
            source = self.pool
        elif setup.allocator == "budget":
            source = BudgetAllocator(setup.budget)
        self._log = CountingAllocator(source)
        try:
            self.store = setup.store(self._log)
        except MemoryError:
            raise InputError("deque.error.budget", name="budget", budget=setup.budget) from None
        self.store.frees_when_dropped = False  # Its allocators are dropped with it.
        self.construction = OperationOutcome(
            CONSTRUCT, 0, "back", 0, 0, tuple(self._log.calls), (), self.store.counters
        )

    def run(self, operation: Operation, element: object) -> OperationOutcome:
        """Carry out an operation, which adds ``element`` if it adds anything."""
        store, changes = self.store, list[Change]()
        at, end = self.place(operation)
        moves, reused = store.moves, self.pool.reused
        self._log.calls.clear()
        store.observer = changes.append
        done = self.apply(operation, element, at, end)
        store.observer = None
        return OperationOutcome(
            operation,
            at,
            end,
            store.size,
            store.moves - moves,
            tuple(self._log.calls),
            tuple(changes),
            store.counters,
            not done,
            self.pool.reused > reused,
        )

    def record(self, outcome: OperationOutcome, with_values: bool) -> dict[str, object]:
        """The latest outcome, as ``tests/deque/deque_probe.cpp`` reports a real container's."""
        record: dict[str, object] = {
            "op": outcome.operation.name,
            "events": outcome.calls,
            "moved": outcome.moved,
            "size": outcome.size,
            "front_slot": self.store.front_slot if outcome.size else None,
        }
        if outcome.operation.part:
            record["part_of"] = outcome.operation.part.call
        if with_values:
            record["values"] = self.store.values()
        if outcome.refused:
            record["refused"] = True
        return record

    def apply(self, operation: Operation, element: object, at: int, end: End) -> bool:
        """Carry out an operation without a report. False means that memory was refused."""
        try:
            if operation.name in ADDS:
                self.store.expected_size = operation.part.size if operation.part else 0
                self.store.insert(at, element, end)
            elif operation.name == "set":
                self.store.set(at, element)
                self.store.notify("write", target=self.store.start + at)
            elif operation.name == "reserve":
                self.store.reserve(int(operation.value or 0))
            elif operation.name == "shrink_to_fit":
                self.store.shrink_to_fit()
            elif operation.name == "clear":
                self.store.clear()
            else:
                self.store.erase(at, end)
        except MemoryError:
            return False
        return True

    def place(self, operation: Operation) -> tuple[int, End]:
        """The index that an operation works on and the end that moves, if it can be done."""
        name, size = operation.name, self.store.size
        if name == "push_back":
            return size, "back"
        if name in ("push_front", "clear", "reserve", "shrink_to_fit"):
            return 0, "front"
        if not size and name != "insert":
            raise InputError("deque.error.empty", line=operation.line, name=name)
        if operation.at is None:
            return (0, "front") if name == "pop_front" else (size - 1, "back")
        at = operation.at + size if operation.from_end else operation.at
        last = size if name == "insert" else size - 1
        if not 0 <= at <= last:
            raise InputError("deque.error.index", line=operation.line, name=name, at=at, last=last)
        return at, self.store.inserting_end(at) if name == "insert" else self.store.erasing_end(at)
