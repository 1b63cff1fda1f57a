"""The moves from one range as a method weighs them, and the arithmetic of each."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.board.methods import moves
from pylib.board.rules import Move, Player
from pylib.board.walkthrough.moments import Moment
from pylib.board.walkthrough.views import Cell, signed, span


@dataclass(frozen=True, slots=True)
class Option:
    """One move. ``lead`` is the method's own result for it, or None until it has one."""

    move: Move
    gain: int
    turn: int
    leaves: Cell
    lead: int | None

    @property
    def rest(self) -> int:
        """What the method found the remaining range to be worth."""
        assert self.lead is not None
        return self.lead - self.turn * self.gain if self.turn else self.gain - self.lead

    @property
    def working(self) -> str:
        """Such as −7 − (+4), or −7 − [2..5] while the rest is unknown."""
        _, start, end = self.leaves
        if self.lead is None:
            rest = f"[{span(start, end)}]"
        else:
            rest = f"({signed(self.rest)})" if self.rest else "0"
        gain = str(self.gain).replace("-", "−")
        if self.turn < 0 and self.gain:
            gain = f"−({gain})" if self.gain < 0 else f"−{gain}"
        return f"{gain} {'+' if self.turn else '−'} {rest}"


def options_at(moment: Moment, numbers: tuple[int, ...], discards: bool) -> list[Option]:
    leads: list[int | None] = [*moment.options[: moment.known], *[None] * len(Move)]
    next_table = int(moment.turn > 0)
    legal = moves(numbers, moment.start, moment.end, discards)
    return [
        Option(move, gain, moment.turn, Cell(next_table, i, j), lead)
        for move, (gain, i, j), lead in zip(Move, legal, leads, strict=False)
    ]


def cell_of(moment: Moment) -> Cell:
    return Cell(int(moment.turn < 0), moment.start, moment.end)


def mover(moment: Moment) -> Player:
    return Player.SEOHA if moment.turn < 0 else Player.HYUNWOO
