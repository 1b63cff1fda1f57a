"""The walk through a student's own program, line by line. It reads nothing but the trace."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from pylib.board.rules import Rules
from pylib.board.value import solve
from pylib.board.walkthrough.subproblems import find_subproblems, varying
from pylib.board.walkthrough.views import (
    Detail,
    Overview,
    StepView,
    TreeNode,
    Write,
    call_node,
    signed,
    span,
)
from pylib.messages import Message
from pylib.tracing.trace import Call, Event, Trace
from pylib.tracing.tree import Folding, visible
from pylib.tracing.values import Variables, describe, shorten, snapshot

_LONGEST_LABEL = 22


class StudentWalkthrough:
    """``outcome`` is what ``solve`` returned, or the message of the accident that stopped it."""

    def __init__(
        self,
        source: str,
        trace: Trace[Variables],
        numbers: tuple[int, ...],
        rules: Rules,
        outcome: object,
    ) -> None:
        self.source = source
        self.trace = trace
        self.numbers = numbers
        self._outcome = outcome
        self._value = solve(numbers, rules=rules)
        self._subproblems = find_subproblems(trace.calls, numbers, rules)
        self._is_right = type(outcome) is int and outcome == self._value
        self._wrong = None if self._is_right else self._subproblems.first_wrong()

    @cached_property
    def overview(self) -> Overview:
        cells = self._subproblems.cells
        writes = [
            Write(call.last, *cell, _shade(call.result), _result(call, 8))
            for call, cell in cells.items()
            if call.returned and call.last is not None
            if cell.start < cell.end and not call.is_memo_hit
        ]
        return Overview(
            numbers=self.numbers,
            source=self.source,
            steps=len(self.trace.steps),
            title=Message(f"solver.table.{'mine' if cells else 'unknown'}"),
            tables=1 + any(cell.table for cell in cells.values()),
            writes=sorted(writes),
            notes=self._notes(),
            is_right=self._is_right,
            wrong_step=self._wrong.last if self._wrong else None,
            wrong_cell=cells[self._wrong] if self._wrong else None,
        )

    def view(self, step: int, folding: Folding) -> StepView:
        now = self.trace.steps[step]
        cells = self._subproblems.cells
        placed = next((call for call in now.call.lineage() if call in cells), None)
        made = [c for c in placed.children if c.first <= step and c in cells] if placed else []
        return StepView(
            step=step,
            line=now.line,
            sentence=self._sentence(step),
            cell=cells[placed] if placed else None,
            reads=[cells[call] for call in made],
            reading=None,
            tree=self._tree(step, folding),
            heading=Message("solver.mine.variables"),
            rows=self._rows(step),
            counts=Message(
                "solver.counts.mine",
                **{name: bisect_right(steps, step) for name, steps in self._tallies.items()},
            ),
            over=self.trace.step_over(step),
            out=self.trace.step_out(step),
        )

    def _notes(self) -> list[Message]:
        shown, length = len(self.trace.steps), self.trace.length
        if not self.trace.finished:
            return [Message("solver.too_long.stopped", shown=shown, steps=length - 1)]
        notes = [self._verdict()]
        if length > shown:
            notes.append(Message("solver.too_long.exact", shown=shown, steps=f"{length:,}"))
        return notes

    def _verdict(self) -> Message:
        if isinstance(self._outcome, Message):
            return self._outcome
        values = {"answer": describe(snapshot(self._outcome, 8), 40), "value": self._value}
        if self._is_right:
            return Message("solver.mine.right", **values)
        if self._wrong is None:
            return Message("solver.mine.wrong_somewhere", **values)
        return Message("solver.mine.wrong", **values, call=self._signature(self._wrong))

    def _sentence(self, step: int) -> Message:
        now = self.trace.steps[step]
        call, cell = now.call, self._subproblems.cells.get(now.call)
        values: dict[str, object] = {"call": self._signature(call), "line": now.line}
        key = now.event.value
        if now.event is Event.RETURN:
            values["result"] = describe(call.result, 40)
            if call is self._wrong and cell:
                key = "first_wrong"
                values.update(range=span(*cell[1:]), expected=self._subproblems.expected[call])
            elif call.is_memo_hit:
                key = "hit"
        elif now.event is Event.CALL and call.is_wasted:
            key = "again"
        elif now.event is Event.CALL and cell:
            key, values["range"] = "call_range", span(*cell[1:])
        if step == self.trace.length - 1 and isinstance(self._outcome, Message):
            key, values["accident"] = "accident", self._outcome
        return Message(f"solver.mine.say.{key}", **values)

    def _rows(self, step: int) -> list[Detail]:
        """The variables, with those marked that the last line of the same call changed."""
        now, before = self.trace.steps[step], self.trace.steps[max(step - 1, 0)]
        earlier = before.note if before.call is now.call else now.note
        return [
            Detail(name, describe(value), state="" if earlier.get(name, ...) == value else "now")
            for name, value in now.note.items()
        ]

    def _tree(self, step: int, folding: Folding) -> list[TreeNode]:
        # Where solve is only a decorator's wrapper, several calls may have no caller.
        *_, root = self.trace.steps[step].call.lineage()
        nodes = []
        for branch in visible(self.trace, step, root, folding):
            call = branch.call
            node = call_node(branch, self.trace, step, self._label(call), _result(call, 12))
            is_wrong = call is self._wrong and call.has_ended_by(step)
            nodes.append(replace(node, mark="wrong") if is_wrong else node)
        return nodes

    def _label(self, call: Call) -> str:
        """A recursive call needs no name, which leaves room for its arguments."""
        if call.parent and call.parent.name == call.name:
            return shorten(self._arguments(call) or call.name, _LONGEST_LABEL)
        return shorten(self._signature(call), _LONGEST_LABEL)

    def _signature(self, call: Call) -> str:
        return f"{call.name}({self._arguments(call)})"

    def _arguments(self, call: Call) -> str:
        names = self._shown_parameters[call.name]
        shown = [describe(call.arguments[name], 40) for name in names if name in call.arguments]
        return ", ".join(shown) or ("…" if call.arguments else "")

    @cached_property
    def _shown_parameters(self) -> dict[str, list[str]]:
        """For each function, the parameters worth showing: single values, and any that vary."""
        by_name = defaultdict(list)
        for call in self.trace.calls:
            by_name[call.name].append(call)
        shown = {}
        for function, calls in by_name.items():
            changing = varying(calls)
            shown[function] = [
                name
                for name, value in calls[0].arguments.items()
                if name in changing or isinstance(value, int | float | str)
            ]
        return shown

    @cached_property
    def _tallies(self) -> dict[str, list[int]]:
        def steps(wanted: Callable[[Call], bool]) -> list[int]:
            return [call.first for call in self.trace.calls if wanted(call)]

        return {
            "calls": steps(lambda call: True),
            "hits": steps(lambda call: call.is_memo_hit),
            "wasted": steps(lambda call: call.is_wasted),
        }


def _result(call: Call, width: int) -> str:
    is_lead = type(call.result) is int and abs(call.result) < 10**15
    return signed(_shade(call.result)) if is_lead else describe(call.result, width)


def _shade(result: object) -> int:
    """The number that colours a cell, whatever the student's function returned."""
    return result if type(result) is int and abs(result) < 10**15 else 0
