"""The rules of the number game and its relatives. Whatever needs the moves asks ``Rules``.

Numbers only leave from the ends, so what is left of a board is a range, ``numbers[start:end]``.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from pylib.errors import InputError
from pylib.messages import Message

# The page holds numbers as doubles. The gap between two leads is at most
# 2 * MAX_SIZE * MAX_VALUE, which is below 2**53, so every figure stays exact.
MAX_SIZE = 10_000
MAX_VALUE = 10**11
MAX_PLAY_SIZE = 200

Kind = Literal["take", "discard"]
End = Literal["left", "right"]


@dataclass(frozen=True, slots=True)
class Move:
    """Take or discard ``count`` numbers from one end."""

    kind: Kind
    end: End
    count: int

    @property
    def takes(self) -> bool:
        return self.kind == "take"

    @property
    def letter(self) -> str:
        """What stands for the move in a link: l and r take, and L and R discard."""
        return self.end[0] if self.takes else self.end[0].upper()

    @property
    def label(self) -> Message:
        return Message(f"board.move.{self.kind}_{self.end}")

    def split(self, start: int, end: int) -> tuple[range, range]:
        """The indices that this move removes from a range, and those that it leaves."""
        if self.end == "left":
            return range(start, start + self.count), range(start + self.count, end)
        return range(end - self.count, end), range(start, end - self.count)


class MoveEffect(NamedTuple):
    """What a move does to a range, as indices counted from the start of that range."""

    move: Move
    scores: range
    leaves: range


@dataclass(frozen=True)
class Rules:
    """A game of the family. The defaults give the number game.

    ``take`` and ``discard`` list how many numbers one move may remove, from ``both`` ends or only
    the ``left``. A take scores the sum of the numbers ``taken``, or of the ``rest``. The game ends
    when no move fits, and numbers that are still on the board count for nobody.

    >>> [move.letter for move in Rules().legal(3)]
    ['l', 'r', 'L', 'R']
    >>> Rules(take="any", discard=(), ends="left").moves([7, -5, 8], 0, 3)
    [(7, 1, 3), (2, 2, 3), (10, 3, 3)]
    """

    take: tuple[int, ...] | Literal["any"] = (1,)
    discard: tuple[int, ...] = (2,)
    ends: Literal["both", "left"] = "both"
    score: Literal["taken", "rest"] = "taken"

    @cached_property
    def shortest_move(self) -> int:
        """The game is over when fewer numbers than this are left."""
        return 1 if self.take == "any" else min((*self.take, *self.discard))

    def legal(self, size: int) -> list[Move]:
        """The moves that fit on ``size`` numbers: takes before discards, and left before right."""
        counts: dict[Kind, Sequence[int]] = {
            "take": range(1, size + 1) if self.take == "any" else self.take,
            "discard": self.discard,
        }
        ends: list[End] = ["left", "right"] if self.ends == "both" else ["left"]
        return [
            Move(kind, end, count)
            for kind in counts
            for end in ends
            for count in counts[kind]
            if count <= size
        ]

    def effect(self, move: Move, size: int) -> MoveEffect:
        """Which of ``size`` numbers ``move`` adds to the mover's score, and which it leaves."""
        removed, rest = move.split(0, size)
        if not move.takes:
            return MoveEffect(move, range(0), rest)
        return MoveEffect(move, removed if self.score == "taken" else rest, rest)

    def effects(self, size: int) -> list[MoveEffect]:
        """The effect of each legal move. Solvers ask again and again, so the answers are kept."""
        if size not in self._effects:
            self._effects[size] = [self.effect(move, size) for move in self.legal(size)]
        return self._effects[size]

    @cached_property
    def _effects(self) -> dict[int, list[MoveEffect]]:
        return {}

    def moves(self, numbers: Sequence[int], start: int, end: int) -> list[tuple[int, int, int]]:
        """What each legal move gains, and the start and end of the range that it leaves.

        It takes one step for each move, and one for each number that a move scores.

        >>> Rules().moves([7, -5, 8], 0, 3)
        [(7, 1, 3), (8, 0, 2), (0, 2, 3), (0, 0, 1)]
        """
        found = []
        for _, scores, leaves in self.effects(end - start):
            gain = 0
            for index in scores:
                gain += numbers[start + index]
            found.append((gain, start + leaves.start, start + leaves.stop))
        return found


FULL = Rules()
TAKE_ONLY = Rules(discard=())
VARIANTS = {"full": FULL, "take-only": TAKE_ONLY}


def as_rules(rules: Rules | bool) -> Rules:
    """The documented functions take ``discards``, a flag that picks one of the two variants."""
    if isinstance(rules, Rules):
        return rules
    return FULL if rules else TAKE_ONLY


class Player(StrEnum):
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


class IllegalMove(InputError):
    """A move that the rules forbid in the position where it was tried."""


@dataclass(frozen=True, slots=True)
class Position:
    """A game in progress: ``numbers[start:end]`` are still on the board.

    ``lead`` is Hyunwoo's score so far minus Seoha's.

    >>> position = Position.opening([7, -5, 8]).after(Move("take", "right", 1))
    >>> position.remaining, position.lead, position.mover.name
    ((7, -5), 8, 'SEOHA')
    """

    numbers: tuple[int, ...]
    start: int
    end: int
    rules: Rules = FULL
    mover: Player = Player.HYUNWOO
    lead: int = 0

    @classmethod
    def opening(cls, numbers: Iterable[int], rules: Rules = FULL) -> Position:
        row = tuple(numbers)
        return cls(row, 0, len(row), rules)

    @property
    def size(self) -> int:
        return self.end - self.start

    @property
    def remaining(self) -> tuple[int, ...]:
        return self.numbers[self.start : self.end]

    @property
    def is_over(self) -> bool:
        return self.size < self.rules.shortest_move

    def moves(self) -> list[Move]:
        return [effect.move for effect in self.rules.effects(self.size)]

    def removed_by(self, move: Move) -> range:
        """The indices of the numbers that ``move`` takes or discards."""
        return move.split(self.start, self.end)[0]

    def gain(self, move: Move) -> int:
        """What ``move`` adds to the mover's score."""
        scores = self.rules.effect(move, self.size).scores
        return sum(self.numbers[self.start + scores.start : self.start + scores.stop])

    def after(self, move: Move) -> Position:
        """The position that ``move`` leads to. It raises ``IllegalMove`` unless that is legal."""
        if move not in self.moves():
            cause = "over" if self.is_over else "one_left" if self.rules.discard else "take_only"
            raise IllegalMove(f"board.illegal.{cause}", move=move.label)
        _, rest = move.split(self.start, self.end)
        lead = self.lead + self.mover.sign * self.gain(move)
        return Position(self.numbers, rest.start, rest.stop, self.rules, self.mover.other, lead)
