"""What a student's function may return for a range: a lead or a total, and whose."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pylib.board.rules import Rules
from pylib.board.walkthrough.views import signed
from pylib.messages import Message


@dataclass(frozen=True, slots=True)
class Convention:
    measure: Literal["lead", "total"]
    owner: Literal["mover", "first"]

    def result(self, lead: int, total: int, turn: int) -> int:
        """The right result on a range, from its mover's ``lead`` and the ``total`` of its numbers.

        >>> Convention("total", "first").result(lead=3, total=13, turn=1)
        5
        """
        own = self.sign(turn) * lead
        return own if self.measure == "lead" else (total + own) // 2

    def lead(self, result: int, total: int) -> int:
        """The opposite of ``result``, on the first player's turn."""
        return result if self.measure == "lead" else 2 * result - total

    def sign(self, turn: int) -> int:
        """+1 where the mover wants the result high, and -1 where low."""
        return -1 if self.owner == "first" and turn else 1

    def write(self, result: int) -> str:
        return signed(result) if self.measure == "lead" else str(result).replace("-", "−")

    @property
    def label(self) -> Message:
        return Message(f"solver.convention.{self.measure}.{self.owner}")


def conventions(rules: Rules) -> list[Convention]:
    """A total follows from the lead only where every number ends up in somebody's score."""
    found = [Convention("lead", "mover"), Convention("lead", "first")]
    if rules.shortest_move == 1 and not rules.discard and rules.score == "taken":
        found += [Convention("total", "mover"), Convention("total", "first")]
    return found
