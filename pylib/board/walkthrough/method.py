"""The walk through one of our recursive methods."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace
from enum import StrEnum
from functools import cached_property

from pylib.board.methods import HYUNWOO
from pylib.board.rules import Rules
from pylib.board.settings import link_params
from pylib.board.walkthrough import predictions
from pylib.board.walkthrough.costs import cost
from pylib.board.walkthrough.descriptions import COMMENTS, METHODS, Role
from pylib.board.walkthrough.recurrence import recurrence, term_of
from pylib.board.walkthrough.states import MethodState, Option, options_at, record
from pylib.board.walkthrough.views import (
    Detail,
    Highlight,
    Overview,
    StepView,
    TreeNode,
    Write,
    call_node,
    listed,
    roughly,
    signed,
    span,
)
from pylib.messages import Message
from pylib.questions import Question
from pylib.tracing.trace import Call
from pylib.tracing.tree import MOST_CHILDREN, Folding, visible

_ENTRIES = (Role.OPEN, Role.HIT, Role.BASE_CASE)
_RESULTS = (Role.CHOOSE, Role.CUT)


class Bound(StrEnum):
    """What alpha-beta knows about a value, as the sign that is written before it."""

    EXACT = ""
    AT_LEAST = "≥"
    AT_MOST = "≤"

    @property
    def negated(self) -> Bound:
        """If x is at least 3, then −x is at most −3."""
        return {Bound.AT_LEAST: Bound.AT_MOST, Bound.AT_MOST: Bound.AT_LEAST}.get(self, self)


class MethodWalkthrough:
    """A recursive method. The table, which makes no calls, is a subclass."""

    def __init__(self, name: str, numbers: tuple[int, ...], rules: Rules) -> None:
        self.name = name
        self.method = METHODS[name]
        self.numbers = numbers
        self.rules = rules
        self.trace = record(self.method, numbers, rules)
        self.states = [step.note for step in self.trace.steps]
        shown = self.method.source.shown()
        self._shown_line = {line: position for position, line in enumerate(shown, 1)}
        self._source = "\n".join(shown.values())

    @cached_property
    def overview(self) -> Overview:
        turns = (HYUNWOO, -HYUNWOO) if self.method.has_turn else (0,)
        return Overview(
            numbers=self.numbers,
            rules=link_params(self.rules),
            source=self._source,
            steps=len(self.states),
            title=Message(f"solver.table.{self.name}"),
            tables=len(turns),
            writes=self._writes(),
            notes=self._notes(),
            recurrences=[recurrence(self.rules, turn) for turn in turns],
            comments=COMMENTS,
        )

    def questions(self, seed: int) -> list[Question]:
        return predictions.questions(self.states, self._options, self._is_exact, seed)

    def view(self, step: int, folding: Folding) -> StepView:
        state = self.states[step]
        # A call that answers at once has no moves to list, so its caller's stay in view.
        weighed = step - 1 if state.role in (Role.HIT, Role.BASE_CASE) else step
        if state.role is Role.FINISH:
            weighed -= 1
        options = self._options(self.states[weighed])
        active = self._active(state)
        over, out = self._over_and_out(step)
        return StepView(
            step=step,
            line=self._shown_line[self.trace.steps[step].line],
            sentence=self._sentence(step),
            cell=state.cell,
            reads=[
                option.leaves
                for option in options
                if weighed == step and (option.lead is not None or state.role is not Role.CUT)
            ],
            reading=None if active is None else options[active].leaves,
            tree=self._tree(step, folding),
            heading=self._heading(weighed),
            rows=self._rows(weighed),
            counts=self._counts(step),
            over=over,
            out=out,
            term=None if active is None else term_of(self.rules, options[active].move),
        )

    def _writes(self) -> list[Write]:
        return [
            Write(step, *state.cell, state.best, self._result(step))
            for step, state in enumerate(self.states)
            if state.role in _RESULTS or (state.role is Role.BASE_CASE and state.start < state.end)
        ]

    def _options(self, state: MethodState) -> list[Option]:
        return options_at(state, self.numbers, self.rules)

    @staticmethod
    def _active(state: MethodState) -> int | None:
        """The index of the move that this step is about."""
        return {Role.TRY: state.known, Role.OPTION: state.known - 1}.get(state.role)

    def _notes(self) -> list[Message]:
        if self.trace.finished:
            return []
        whole = cost(self.name, self.numbers, self.rules)
        shown = len(self.states)
        if whole.exact and whole.steps < 10**9:
            return [Message("solver.too_long.exact", shown=shown, steps=f"{whole.steps:,}")]
        return [Message("solver.too_long.about", shown=shown, steps=roughly(whole.steps))]

    def _bound(self, step: int) -> Bound:
        """Whether the value found at this step is the true one, or only a bound on it."""
        if not self.method.has_window:
            return Bound.EXACT
        state = self.states[step]
        if state.role is Role.OPTION:
            # The step before gave the opponent's lead, and this one subtracts it from the gain.
            return self._bound(step - 1).negated
        if state.role is Role.CUT:
            return Bound.AT_LEAST  # A move that was skipped might have been better still.
        alpha_on_entry = self.states[self.trace.steps[step].call.first].alpha
        if state.role is Role.CHOOSE and state.best <= alpha_on_entry:
            return Bound.AT_MOST  # Each move was followed only until it was seen not to beat alpha.
        return Bound.EXACT

    def _is_exact(self, step: int) -> bool:
        is_choice = self.states[step].role is Role.CHOOSE
        return not (self._bound(step) or (is_choice and any(self._option_bounds(step))))

    def _result(self, step: int) -> str:
        return self._bound(step) + signed(self.states[step].best)

    def _sentence(self, step: int) -> Message:
        state, call = self.states[step], self.trace.steps[step].call
        role = state.role.value
        values: dict[str, object] = {
            "range": span(state.start, state.end),
            "player": state.mover.label,
            "alpha": signed(state.alpha),
            "beta": signed(state.beta),
        }
        if state.role is Role.START:
            role += f".{self.name}"
            if not self.method.is_recursive and self.rules.shortest_move > 1:
                role += ".stuck"
        elif state.role is Role.BASE_CASE and state.start < state.end:
            role += ".stuck"
        elif state.role is Role.FINISH:
            values["lead"] = signed(self.states[step - 1].best)
        elif state.role is Role.HIT:
            assert call.original and call.original.last is not None
            values["lead"] = self._result(call.original.last)
        elif state.role is Role.OPEN:
            role += ".again" if call.original else f".{self.name}"
        elif (active := self._active(state)) is not None:
            option = self._options(state)[active]
            values.update(move=option.move.label, gain=option.gain, rest=span(*option.leaves[1:]))
            if option.lead is not None:
                values.update(working=option.working, lead=signed(option.lead))
                if bound := self._bound(step):
                    role += f".{bound.name.lower()}"
        elif state.role in _RESULTS:
            options = self._options(state)
            best = next(option for option in options if option.lead == state.best)
            values.update(
                move=best.move.label,
                lead=signed(state.best),
                leads=listed(state.leads),
                count=len(options) - state.known,
            )
            if state.role is Role.CUT:
                role += "" if values["count"] else ".last"
            elif self._bound(step):
                role += ".at_most"
            elif state.turn:
                role += f".{state.mover.value}"
        return Message(f"solver.say.{role}", **values)

    def _heading(self, step: int) -> Message:
        state = self.states[step]
        where = span(state.start, state.end)
        if state.role in _RESULTS:
            return Message("solver.why.known", range=where, lead=self._result(step))
        if self.method.has_window:
            window = {"alpha": signed(state.alpha), "beta": signed(state.beta)}
            return Message("solver.why.window", range=where, **window)
        return Message("solver.why.unknown", range=where)

    def _rows(self, step: int) -> list[Detail]:
        state = self.states[step]
        bounds = self._option_bounds(step)
        rows = []
        for index, option in enumerate(self._options(state)):
            highlight: Highlight = "now" if index == self._active(state) else ""
            if state.role in _RESULTS and option.lead is None:
                highlight = "skipped"
            elif state.role in _RESULTS and option.lead == state.best:
                highlight = "" if bounds[index] is Bound.AT_MOST else "best"  # It may be worse.
            value = "" if option.lead is None else bounds[index] + signed(option.lead)
            rows.append(Detail(option.move.label, option.working, value, highlight))
        return rows

    def _option_bounds(self, step: int) -> list[Bound]:
        calls = self.trace.steps[step].call.children[: self.states[step].known]
        return [self._bound(call.last + 1) for call in calls if call.last is not None]

    def _over_and_out(self, step: int) -> tuple[int, int]:
        return self.trace.step_over(step), self.trace.step_out(step)

    @cached_property
    def _steps_by_role(self) -> dict[Role, list[int]]:
        steps: dict[Role, list[int]] = {role: [] for role in Role}
        for step, state in enumerate(self.states):
            steps[state.role].append(step)
        return steps

    def _count(self, step: int, *roles: Role) -> int:
        return sum(bisect_right(self._steps_by_role[role], step) for role in roles)

    def _counts(self, step: int) -> Message:
        return Message(
            f"solver.counts.{'memo' if self.method.has_memo else self.name}",
            calls=self._count(step, *_ENTRIES),
            hits=self._count(step, Role.HIT),
            cuts=self._count(step, Role.CUT),
            reads=self._count(step, Role.OPTION),
            stored=self._count(step, Role.CHOOSE),
        )

    def _tree(self, step: int, folding: Folding) -> list[TreeNode]:
        root = self.trace.calls[1]  # The first call is the method itself, which only starts it.
        nodes, skipped = [], []
        for branch in visible(self.trace, step, root, folding):
            call = branch.call
            entry = self.states[call.first]
            label = span(entry.start, entry.end)
            node = call_node(branch, self.trace, step, label, self._returned(call))
            node = replace(node, table=entry.cell.table if entry.turn else None)
            if node.value and call.last and self.states[call.last].role is Role.CUT:
                node = replace(node, mark="cut")
                if branch.is_open:
                    skipped += self._skipped(call, self.states[call.last])
            nodes.append(node)
        return nodes + skipped

    def _returned(self, call: Call) -> str:
        if not isinstance(call.result, int) or call.last is None:
            return ""
        return self._bound(call.last) + signed(call.result)

    def _skipped(self, call: Call, cut: MethodState) -> list[TreeNode]:
        """Nodes for the moves that were never tried. Their ids are negative, unlike any call's."""
        most_moves = len(self.rules.effects(len(self.numbers)))
        return [
            TreeNode(-most_moves * call.id - index, call.id, span(*option.leaves[1:]), "skipped")
            for index, option in enumerate(self._options(cut))
            if option.lead is None
        ][:MOST_CHILDREN]
