"""A script run on a deque and a vector together, that can be rewound to any moment.

Step ``k`` is the state after ``k`` operations. An element is the number of the step that added
it, so that equal values can be told apart.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from pylib.deque.machine import Machine, Outcome, Setup
from pylib.deque.pins import Fate, Pin, follow
from pylib.deque.script import Operation
from pylib.deque.store import Change, Store
from pylib.deque.validity import on_deque, on_vector
from pylib.errors import InputError

Side = Literal["deque", "vector"]
SIDES: tuple[Side, ...] = ("deque", "vector")
RULES = {"deque": on_deque, "vector": on_vector}

MAX_OPERATIONS = 20_000
MAX_MOVES = 1_000_000

# Rewinding replays from a checkpoint, so these bound the work in one frame.
_CHECKPOINT_OPERATIONS = 250
_CHECKPOINT_MOVES = 10_000


def count_changes(outcome: Outcome) -> int:
    """How many changes an operation makes when elements move one at a time."""
    return outcome.moved + sum(each.action not in ("move", "copy") for each in outcome.changes)


class _Paused(Exception):
    """Leaves a throwaway store as it is in the middle of an operation."""


class Timeline:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.operations: Sequence[Operation] = ()
        self.fault: InputError | None = None
        self.outcomes = {side: [self._new_machine(side).construction] for side in SIDES}
        self.moments = [0]  # for each step, the single changes made up to its end
        self._saved_steps = [0]
        self._saved: list[dict[Side, bytes]] = [{}]
        self._fates: dict[tuple[Pin, Side], Fate] = {}

    @property
    def last_step(self) -> int:
        return len(self.moments) - 1

    def load(self, operations: Sequence[Operation]) -> None:
        """Run a script as far as it goes, keeping what it shares with the one before."""
        if operations is self.operations:
            return
        shared = 0
        for old, new in zip(self.operations[: self.last_step], operations, strict=False):
            if old != new:
                break
            shared += 1
        self._forget_after(shared)
        self.operations = operations
        machines = {side: self._machine_at(side, shared) for side in SIDES}
        try:
            for step in range(shared + 1, len(operations) + 1):
                self._record(machines, step)
        except InputError as fault:
            self.fault = fault

    def value(self, element: int) -> int:
        return self.setup.held(self.operations[element - 1].value or 0)

    def fate(self, pin: Pin, side: Side) -> Fate:
        outcomes = self.outcomes[side]
        if pin.step > self.last_step or pin.at >= outcomes[pin.step].size:
            return Fate(None, [], None)
        if (pin, side) not in self._fates:
            element = self.store_at(side, pin.step).get(pin.at)
            self._fates[pin, side] = follow(pin, element, outcomes, RULES[side])
        return self._fates[pin, side]

    def busy_steps(self, side: Side, last: int) -> Iterator[int]:
        """The steps that called the allocator, from ``last`` backwards."""
        outcomes = self.outcomes[side]
        for step in range(last, -1, -1):
            if outcomes[step].calls or (outcomes[step].refused and not outcomes[step].skipped):
                yield step

    def step_of(self, moment: int) -> tuple[int, int | None]:
        """The step that a single change is part of, and its number there unless it is the last."""
        step = bisect_left(self.moments, moment)
        return step, None if moment == self.moments[step] else moment - self.moments[step - 1]

    def store_at(self, side: Side, step: int) -> Store:
        return self._machine_at(side, step).store

    def store_midway(self, side: Side, step: int, count: int) -> tuple[Store, list[Change]]:
        """Run a step one move at a time, and stop after ``count`` of its changes."""
        machine, outcome = self._machine_at(side, step - 1), self.outcomes[side][step]
        changes: list[Change] = []

        def watcher(change: Change) -> None:
            changes.append(change)
            if len(changes) == count:
                raise _Paused

        machine.store.watcher, machine.store.singly = watcher, True
        with suppress(_Paused):
            machine.apply(outcome.operation, step, outcome.at, outcome.end)
        machine.store.watcher = None
        return machine.store, changes

    def _new_machine(self, side: Side) -> Machine:
        return Machine(self.setup if side == "deque" else self.setup._replace(layout="vector"))

    def _record(self, machines: dict[Side, Machine], step: int) -> None:
        operation = self.operations[step - 1]
        deque = machines["deque"].run(operation, step)
        if deque.counters.moves > MAX_MOVES:
            raise InputError("deque.error.too_many_moves", line=operation.line, limit=MAX_MOVES)
        try:
            vector = machines["vector"].run(operation, step)
        except InputError:
            store = machines["vector"].store
            vector = Outcome(
                operation, 0, "back", store.size, 0, (), (), store.counters, True, skipped=True
            )
        self.outcomes["deque"].append(deque)
        self.outcomes["vector"].append(vector)
        self.moments.append(self.moments[-1] + max(1, count_changes(deque), count_changes(vector)))
        saved = self._saved_steps[-1]
        moves = deque.counters.moves - self.outcomes["deque"][saved].counters.moves
        if step - saved >= _CHECKPOINT_OPERATIONS or moves >= _CHECKPOINT_MOVES:
            import pickle  # Only long scripts pay for this import.

            self._saved_steps.append(step)
            self._saved.append({side: pickle.dumps(machines[side]) for side in SIDES})

    def _forget_after(self, step: int) -> None:
        for outcomes in self.outcomes.values():
            del outcomes[step + 1 :]
        del self.moments[step + 1 :]
        kept = bisect_right(self._saved_steps, step)
        del self._saved_steps[kept:], self._saved[kept:]
        self._fates.clear()
        self.fault = None

    def _machine_at(self, side: Side, step: int) -> Machine:
        checkpoint = bisect_right(self._saved_steps, step) - 1
        if checkpoint:
            import pickle

            machine: Machine = pickle.loads(self._saved[checkpoint][side])
        else:
            machine = self._new_machine(side)
        for done in range(self._saved_steps[checkpoint] + 1, step + 1):
            outcome = self.outcomes[side][done]
            if not outcome.refused:
                machine.apply(outcome.operation, done, outcome.at, outcome.end)
        return machine
