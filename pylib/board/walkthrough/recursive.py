"""The walk through one of our recursive methods."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property

from pylib.board.walkthrough import predictions
from pylib.board.walkthrough.costs import cost
from pylib.board.walkthrough.moments import Moment, Role, listing, record
from pylib.board.walkthrough.options import Option, cell_of, mover, options_at
from pylib.board.walkthrough.views import (
    Node,
    Overview,
    Row,
    View,
    Write,
    call_node,
    roughly,
    signed,
    span,
)
from pylib.messages import Message
from pylib.questions import Question
from pylib.tracing.trace import Call
from pylib.tracing.tree import Folding, visible

_ENTRIES = (Role.OPEN, Role.HIT, Role.EMPTY)
_RESULTS = (Role.CHOOSE, Role.CUT)


class MethodWalkthrough:
    """A recursive method. The table, which makes no calls, is a subclass."""

    def __init__(self, method: str, numbers: tuple[int, ...], discards: bool) -> None:
        self.method = method
        self.numbers = numbers
        self.discards = discards
        self.trace = record(method, numbers, discards)
        self.moments = [step.note for step in self.trace.steps]
        self._first_line, self._source = listing(method)
        self._has_memo = method in ("minimax", "negamax")

    @cached_property
    def overview(self) -> Overview:
        writes = [
            Write(step, *cell_of(moment), moment.best, self._result(step))
            for step, moment in enumerate(self.moments)
            if moment.role in _RESULTS
        ]
        tables = 2 if self.method in ("plain", "minimax") else 1
        title = Message(f"solver.table.{self.method}")
        steps = len(self.moments)
        return Overview(self.numbers, self._source, steps, title, tables, writes, self._notes())

    def questions(self, seed: int) -> list[Question]:
        return predictions.questions(self.moments, self._options, self._is_exact, seed)

    def view(self, step: int, folding: Folding) -> View:
        moment = self.moments[step]
        # A call that answers at once has no moves to list, so its caller's stay in view.
        weighed = step - 1 if moment.role in (Role.HIT, Role.EMPTY) else step
        if moment.role is Role.FINISH:
            weighed -= 1
        options = self._options(self.moments[weighed])
        active = self._active(moment)
        over, out = self._over_and_out(step)
        return View(
            step=step,
            line=self.trace.steps[step].line - self._first_line + 1,
            sentence=self._sentence(step),
            cell=cell_of(moment),
            reads=[
                option.leaves
                for option in options
                if weighed == step and (option.lead is not None or moment.role is not Role.CUT)
            ],
            reading=None if active is None else options[active].leaves,
            tree=self._tree(step, folding),
            heading=self._heading(weighed),
            rows=self._rows(weighed),
            counts=self._counts(step),
            over=over,
            out=out,
        )

    def _options(self, moment: Moment) -> list[Option]:
        if moment.role is Role.START and self.overview.tables == 2:
            moment = replace(moment, turn=1)
        return options_at(moment, self.numbers, self.discards)

    @staticmethod
    def _active(moment: Moment) -> int | None:
        """The index of the move that this step is about."""
        return {Role.TRY: moment.known, Role.OPTION: moment.known - 1}.get(moment.role)

    def _notes(self) -> list[Message]:
        if self.trace.finished:
            return []
        whole = cost(self.method, self.numbers, self.discards)
        shown = len(self.moments)
        if whole.exact and whole.steps < 10**9:
            return [Message("solver.too_long.exact", shown=shown, steps=f"{whole.steps:,}")]
        return [Message("solver.too_long.about", shown=shown, steps=roughly(whole.steps))]

    def _bound(self, step: int) -> str:
        """≥ or ≤ if alpha-beta has only a bound on the value found at this step."""
        if self.method != "alpha-beta":
            return ""
        moment = self.moments[step]
        if moment.role is Role.OPTION:
            return {"≥": "≤", "≤": "≥", "": ""}[self._bound(step - 1)]
        if moment.role is Role.CUT:
            return "≥"
        alpha = self.moments[self.trace.steps[step].call.first].alpha
        return "≤" if moment.role is Role.CHOOSE and moment.best <= alpha else ""

    def _is_exact(self, step: int) -> bool:
        is_choice = self.moments[step].role is Role.CHOOSE
        return not (self._bound(step) or (is_choice and any(self._option_bounds(step))))

    def _result(self, step: int) -> str:
        return self._bound(step) + signed(self.moments[step].best)

    def _sentence(self, step: int) -> Message:
        moment, call = self.moments[step], self.trace.steps[step].call
        role = moment.role.value
        values: dict[str, object] = {
            "range": span(moment.start, moment.end),
            "player": mover(moment).label,
            "alpha": signed(moment.alpha),
            "beta": signed(moment.beta),
        }
        if moment.role is Role.START:
            role += f".{self.method}"
        elif moment.role is Role.FINISH:
            values["lead"] = signed(self.moments[step - 1].best)
        elif moment.role is Role.HIT:
            assert call.original and call.original.last is not None
            values["lead"] = self._result(call.original.last)
        elif moment.role is Role.OPEN:
            role += ".again" if call.original else f".{self.method}"
        elif (active := self._active(moment)) is not None:
            option = self._options(moment)[active]
            values.update(move=option.move.label, gain=option.gain, rest=span(*option.leaves[1:]))
            if option.lead is not None:
                values.update(working=option.working, lead=signed(option.lead))
                role += {"≥": ".at_least", "≤": ".at_most", "": ""}[self._bound(step)]
        elif moment.role in _RESULTS:
            options = self._options(moment)
            best = next(option for option in options if option.lead == moment.best)
            values.update(
                move=best.move.label,
                lead=signed(moment.best),
                leads=[signed(lead) for lead in moment.options],
                count=len(options) - moment.known,
            )
            if moment.role is Role.CUT:
                role += "" if values["count"] else ".last"
            elif self._bound(step):
                role += ".at_most"
            elif moment.turn:
                role += f".{mover(moment).value}"
        return Message(f"solver.say.{role}", **values)

    def _heading(self, step: int) -> Message:
        moment = self.moments[step]
        where = span(moment.start, moment.end)
        if moment.role in _RESULTS:
            return Message("solver.why.known", range=where, lead=self._result(step))
        if self.method == "alpha-beta":
            window = {"alpha": signed(moment.alpha), "beta": signed(moment.beta)}
            return Message("solver.why.window", range=where, **window)
        return Message("solver.why.unknown", range=where)

    def _rows(self, step: int) -> list[Row]:
        moment = self.moments[step]
        bounds = self._option_bounds(step)
        rows = []
        for index, option in enumerate(self._options(moment)):
            state = "now" if index == self._active(moment) else ""
            if moment.role in _RESULTS:
                state = {None: "skipped", moment.best: "best"}.get(option.lead, "")
                if state == "best" and bounds[index] == "≤":
                    state = ""  # It may really be worse.
            value = "" if option.lead is None else bounds[index] + signed(option.lead)
            rows.append(Row(option.move.label, option.working, value, state))
        return rows

    def _option_bounds(self, step: int) -> list[str]:
        calls = self.trace.steps[step].call.children[: self.moments[step].known]
        return [self._bound(call.last + 1) for call in calls if call.last is not None]

    def _over_and_out(self, step: int) -> tuple[int, int]:
        return self.trace.step_over(step), self.trace.step_out(step)

    @cached_property
    def _steps_by_role(self) -> dict[Role, list[int]]:
        steps: dict[Role, list[int]] = {role: [] for role in Role}
        for step, moment in enumerate(self.moments):
            steps[moment.role].append(step)
        return steps

    def _count(self, step: int, *roles: Role) -> int:
        return sum(bisect_right(self._steps_by_role[role], step) for role in roles)

    def _counts(self, step: int) -> Message:
        return Message(
            f"solver.counts.{'memo' if self._has_memo else self.method}",
            calls=self._count(step, *_ENTRIES),
            hits=self._count(step, Role.HIT),
            cuts=self._count(step, Role.CUT),
            reads=self._count(step, Role.OPTION),
            stored=self._count(step, Role.CHOOSE),
        )

    def _tree(self, step: int, folding: Folding) -> list[Node]:
        root = self.trace.calls[1]  # The first call is the method itself, which only starts it.
        nodes, skipped = [], []
        for branch in visible(self.trace, step, root, folding):
            call = branch.call
            entry = self.moments[call.first]
            label = span(entry.start, entry.end)
            node = call_node(branch, self.trace, step, label, self._returned(call))
            node = replace(node, table=cell_of(entry).table if entry.turn else None)
            if node.value and call.last and self.moments[call.last].role is Role.CUT:
                node = replace(node, mark="cut")
                if branch.is_open:
                    skipped += self._skipped(call, self.moments[call.last])
            nodes.append(node)
        return nodes + skipped

    def _returned(self, call: Call) -> str:
        if not isinstance(call.result, int) or call.last is None:
            return ""
        return self._bound(call.last) + signed(call.result)

    def _skipped(self, call: Call, cut: Moment) -> list[Node]:
        return [
            Node(-4 * call.id - index, call.id, span(*option.leaves[1:]), "skipped")
            for index, option in enumerate(self._options(cut))
            if option.lead is None
        ]
