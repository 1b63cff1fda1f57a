"""A game as a list of moves, each marked with what it cost."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pylib.board.players import Strategy
from pylib.board.rules import IllegalMove, Move, Player, Position, read_move
from pylib.board.table import Table
from pylib.errors import InputError


@dataclass(frozen=True, slots=True)
class Turn:
    """A move that was made. Its cost is how much of the mover's final lead it gave away."""

    before: Position
    move: Move
    cost: int


class GameRecord:
    """``positions[k]`` is the position after k moves, and ``turns[k]`` is the move made in it."""

    def __init__(self, opening: Position, table: Table | None = None) -> None:
        self.table = table or Table(opening.numbers, opening.rules)
        self.positions = [opening]
        self.turns: list[Turn] = []

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def notation(self) -> str:
        """The moves so far, as a link has them."""
        return "".join(turn.move.notation for turn in self.turns)

    def play(self, move: Move) -> None:
        before, after = self.position, self.position.after(move)
        change = self.table.final_lead(after) - self.table.final_lead(before)
        self.turns.append(Turn(before, move, cost=-before.mover.sign * change))
        self.positions.append(after)

    def replay(self, notation: str) -> None:
        for word in split_moves(notation):
            try:
                self.play(read_move(word))
            except IllegalMove as error:
                number = len(self.turns) + 1
                raise InputError("board.bad_move", number=number, cause=error.message) from error

    def play_on(self, computers: Mapping[Player, Strategy]) -> None:
        """Let the computers move until the game is over or somebody else must."""
        while not self.position.is_over and self.position.mover in computers:
            self.play(computers[self.position.mover](self.position))

    def leads(self) -> list[int]:
        """Hyunwoo's final lead under perfect play, from each position in turn."""
        return [self.table.final_lead(position) for position in self.positions]

    def score(self, player: Player) -> int:
        return sum(
            turn.before.gain(turn.move) for turn in self.turns if turn.before.mover is player
        )

    def until(self, step: int) -> GameRecord:
        """A copy of the game as it stood after ``step`` moves."""
        earlier = GameRecord(self.positions[0], self.table)
        earlier.positions, earlier.turns = self.positions[: step + 1], self.turns[:step]
        return earlier


def split_moves(notation: str) -> list[str]:
    """A game's notation, cut into its moves.

    >>> split_moves("lr12L")
    ['l', 'r12', 'L']
    """
    return re.findall("(?s).[0-9]*", notation)
