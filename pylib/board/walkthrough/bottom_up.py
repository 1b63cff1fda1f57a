"""The walk through the table, which differs from our other methods as it makes no calls."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property

from pylib.board.rules import Rules
from pylib.board.walkthrough.descriptions import METHODS, Role
from pylib.board.walkthrough.method import Bound, MethodWalkthrough
from pylib.board.walkthrough.views import TreeNode, Write, signed, span
from pylib.tracing.tree import MOST_CHILDREN, Folding


class TableWalkthrough(MethodWalkthrough):
    """The bottom-up table. A cell stands in for a call, and the cells it reads for its children."""

    def _writes(self) -> list[Write]:
        """Ranges that no move fits are worth 0 from the start."""
        size = len(self.numbers)
        stuck = [
            Write(0, 0, start, start + length, 0, "0")
            for length in range(1, self.rules.shortest_move)
            for start in range(size - length + 1)
        ]
        return stuck + super()._writes()

    def _option_bounds(self, step: int) -> list[Bound]:
        return [Bound.EXACT] * self.states[step].known

    def _over_and_out(self, step: int) -> tuple[int, int]:
        """Over finishes a cell, and out finishes a row."""
        last = len(self.states) - 1
        finished = self._steps_by_role[Role.CHOOSE]
        later = finished[bisect_right(finished, step) :]
        row_ends = (step for step in later if self.states[step].end == len(self.numbers))
        return later[0] if later else last, next(row_ends, last)

    def _tree(self, step: int, folding: Folding) -> list[TreeNode]:
        state = self.states[step - (self.states[step].role is Role.FINISH)]
        value = signed(state.best) if state.role is Role.CHOOSE else ""
        read = self._options(state)[: state.known]
        hidden = max(len(read) - MOST_CHILDREN, 0)
        nodes = [TreeNode(0, None, span(state.start, state.end), "current", value, hidden=hidden)]
        for index, option in enumerate(read[hidden:], hidden + 1):
            label = span(*option.leaves[1:])
            written = self._written_at.get(option.leaves[1:], 0)
            nodes.append(TreeNode(index, 0, label, "done", signed(option.rest), step=written))
        return nodes

    @cached_property
    def _written_at(self) -> dict[tuple[int, int], int]:
        return {(write.start, write.end): write.step for write in self.overview.writes}


def walk_through(name: str, numbers: tuple[int, ...], rules: Rules) -> MethodWalkthrough:
    """Run a method once, at a cost in proportion to its steps. Any step can then be viewed.

    >>> walk_through("negamax", (4, -7), Rules()).view(2, Folding()).sentence.text()
    '“Take left” on 0..2 gains 4 and leaves 1..2. What is that worth?'
    """
    kind = MethodWalkthrough if METHODS[name].is_recursive else TableWalkthrough
    return kind(name, numbers, rules)
