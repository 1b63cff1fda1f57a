"""What ``#/board`` is sent: the position, its legal moves and the game so far, as plain data."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.board.rules import End, Move, Player, Position
from pylib.messages import Message


@dataclass
class MoveButton:
    """``tiles`` are the places that the move empties: from 0 at the left, or -1 at the right."""

    label: Message
    takes: bool
    end: End
    tiles: list[int]

    @classmethod
    def of(cls, move: Move) -> MoveButton:
        return cls(move.label, move.takes, move.end, list(move.split(0, 0)[0]))


@dataclass
class PlayAction:
    """A move in a position. ``move`` is its letter, and ``tiles`` index the whole board.

    ``cost`` is what it gives away, and ``lead`` is the mover's final lead after it. A move on
    offer has them only when the link asks for values.
    """

    player: Player
    move: str
    tiles: list[int]
    cost: int | None
    lead: int | None

    @classmethod
    def of(
        cls, position: Position, move: Move, cost: int | None, lead: int | None = None
    ) -> PlayAction:
        return cls(position.mover, move.letter, list(position.removed_by(move)), cost, lead)


@dataclass
class PlaySeat:
    kind: str
    depth: int


@dataclass
class PlayEnding:
    lead: int
    winner: Player | None
    result: Message
    possible: list[Message]


@dataclass
class PlayRetry:
    """A second go at move ``number``. ``next`` is the number of the next mistake."""

    number: int
    found: bool
    next: int | None


@dataclass
class PlayView:
    numbers: tuple[int, ...]
    seats: dict[Player, PlaySeat]
    buttons: dict[str, MoveButton]  # By letter.

    # The whole game, with the computers' replies.
    moves: str
    turns: list[PlayAction]
    leads: list[int]  # Hyunwoo's final lead under perfect play, after each number of moves.
    mistakes: list[int]  # The numbers of the moves in which a person gave something away.

    # The position on the stage.
    step: int
    played: list[PlayAction]
    mover: Player
    remaining: tuple[int, ...]
    scores: dict[Player, int]
    final_lead: int
    options: list[PlayAction]
    line: list[PlayAction]  # The best line from here, on request.

    said: list[Message]
    undo: int | None = None  # The step that Undo goes to.
    redo: int | None = None
    ending: PlayEnding | None = None
    retry: PlayRetry | None = None
