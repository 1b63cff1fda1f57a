"""What ``#/board`` is sent: the position, its legal moves and the game so far, as plain data."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.board.boards.seeded import Puzzle
from pylib.board.rules import End, Move, Player, Position
from pylib.messages import Message


@dataclass
class MoveButton:
    """A move that the rules have. ``letter`` is its key."""

    label: Message
    letter: str
    takes: bool
    end: End
    count: int

    @classmethod
    def of(cls, move: Move) -> MoveButton:
        return cls(move.label, move.letter, move.takes, move.end, move.count)


@dataclass
class PlayAction:
    """A move in a position. ``move`` is its notation, and ``tiles`` index the whole board.

    ``cost`` is what it gives away, and ``lead`` is the mover's final lead after it. A move on
    offer has them only when the link asks for values.
    """

    player: Player
    move: str
    tiles: list[int]
    gain: int | None  # Unknown only while Python starts.
    cost: int | None
    lead: int | None

    @classmethod
    def of(
        cls, position: Position, move: Move, cost: int | None, lead: int | None = None
    ) -> PlayAction:
        tiles = list(position.removed_by(move))
        return cls(position.mover, move.notation, tiles, position.gain(move), cost, lead)


@dataclass(frozen=True)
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
    buttons: dict[str, MoveButton]  # By notation.
    picking: bool  # Too many moves for a button each, so they are picked on the tiles.
    puzzles: list[Puzzle]

    # The whole game, with the computers' replies.
    moves: str
    turns: list[PlayAction]
    leads: list[int]  # Hyunwoo's final lead under perfect play, after each number of moves.
    mistakes: list[int]  # The numbers of the moves in which a person gave something away.

    # The position on the stage.
    step: int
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
