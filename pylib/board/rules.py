"""The rules of the number game, and the limits on its boards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

from pylib.errors import InputError
from pylib.messages import Message

# The page holds numbers as doubles. The gap between two leads is at most
# 2 * MAX_SIZE * MAX_VALUE, which is below 2**53, so every figure stays exact.
MAX_SIZE = 10_000
MAX_VALUE = 10**11
MAX_PLAY_SIZE = 200

VARIANTS = ("full", "take-only")


class Player(Enum):
    HYUNWOO = "hyunwoo"
    SEOHA = "seoha"

    @property
    def other(self) -> Player:
        return Player.SEOHA if self is Player.HYUNWOO else Player.HYUNWOO

    @property
    def sign(self) -> int:
        """Turns Hyunwoo's lead into this player's, and back."""
        return 1 if self is Player.HYUNWOO else -1

    @property
    def label(self) -> Message:
        return Message(f"board.player.{self.value}")


class Move(Enum):
    """A move, and the letter that stands for it in a link."""

    TAKE_LEFT = "l"
    TAKE_RIGHT = "r"
    DISCARD_LEFT = "L"
    DISCARD_RIGHT = "R"

    @property
    def takes(self) -> bool:
        return self.value in "lr"

    @property
    def from_left(self) -> bool:
        return self.value in "lL"

    @property
    def width(self) -> int:
        """How many numbers leave the board."""
        return 1 if self.takes else 2

    @property
    def label(self) -> Message:
        return Message(f"board.move.{self.name.lower()}")


class IllegalMove(InputError):
    """A move that the rules forbid in the position where it was tried."""


@dataclass(frozen=True, slots=True)
class Position:
    """A game in progress: ``numbers[start:end]`` are still on the board.

    ``lead`` is Hyunwoo's score so far minus Seoha's.
    """

    numbers: tuple[int, ...]
    start: int
    end: int
    discards: bool = True
    mover: Player = Player.HYUNWOO
    lead: int = 0

    @classmethod
    def opening(cls, numbers: Iterable[int], discards: bool = True) -> Position:
        row = tuple(numbers)
        return cls(row, 0, len(row), discards)

    @property
    def size(self) -> int:
        return self.end - self.start

    @property
    def is_over(self) -> bool:
        return self.start == self.end

    def allows(self, move: Move) -> bool:
        return move.width <= self.size and (move.takes or self.discards)

    def moves(self) -> list[Move]:
        return [move for move in Move if self.allows(move)]

    def removed_by(self, move: Move) -> range:
        """The indices of the numbers that ``move`` takes or discards."""
        first = self.start if move.from_left else self.end - move.width
        return range(first, first + move.width)

    def gain(self, move: Move) -> int:
        """What ``move`` adds to the mover's score."""
        return self.numbers[self.removed_by(move)[0]] if move.takes else 0

    def after(self, move: Move) -> Position:
        if not self.allows(move):
            cause = "over" if self.is_over else "one_left" if self.discards else "take_only"
            raise IllegalMove(f"board.illegal.{cause}", move=move.label)
        return replace(
            self,
            start=self.start + move.width if move.from_left else self.start,
            end=self.end if move.from_left else self.end - move.width,
            mover=self.mover.other,
            lead=self.lead + self.mover.sign * self.gain(move),
        )
