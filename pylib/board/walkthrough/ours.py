"""The walk through each of our methods. The table differs from the rest, as it makes no calls."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property

from pylib.board.walkthrough.moments import Role
from pylib.board.walkthrough.recursive import MethodWalkthrough
from pylib.board.walkthrough.views import Node, signed, span
from pylib.tracing.tree import Folding


class TableWalkthrough(MethodWalkthrough):
    """The bottom-up table. A cell stands in for a call, and the cells it reads for its children."""

    def _option_bounds(self, step: int) -> list[str]:
        return [""] * self.moments[step].known

    def _over_and_out(self, step: int) -> tuple[int, int]:
        """Over finishes a cell, and out finishes a row."""
        last = len(self.moments) - 1
        finished = self._steps_by_role[Role.CHOOSE]
        later = finished[bisect_right(finished, step) :]
        row_ends = (step for step in later if self.moments[step].end == len(self.numbers))
        return later[0] if later else last, next(row_ends, last)

    def _tree(self, step: int, folding: Folding) -> list[Node]:
        moment = self.moments[step - (self.moments[step].role is Role.FINISH)]
        value = signed(moment.best) if moment.role is Role.CHOOSE else ""
        nodes = [Node(0, None, span(moment.start, moment.end), "current", value)]
        for index, option in enumerate(self._options(moment)[: moment.known], 1):
            label = span(*option.leaves[1:])
            written = self._written_at.get(option.leaves[1:], 0)
            nodes.append(Node(index, 0, label, "done", signed(option.rest), step=written))
        return nodes

    @cached_property
    def _written_at(self) -> dict[tuple[int, int], int]:
        return {(write.start, write.end): write.step for write in self.overview.writes}


def walk_through(method: str, numbers: tuple[int, ...], discards: bool) -> MethodWalkthrough:
    kind = TableWalkthrough if method == "table" else MethodWalkthrough
    return kind(method, numbers, discards)
