"""A game's random numbers, which depend only on the seed.

A *die* is a random 16-bit number. Dice come in *pages*: page P of seed S is the SHAKE-128 hash of
the text "S/P". Page 0 deals, and each later page serves 16 rounds. Every choice has a fixed place
on its page, used or not: player 2's draw in round 1 is always the second die of page 1. So the fast
path can look up that die for thousands of games together, and each comes out as it does alone.
A die chooses among n as ``die * n >> 16``, evenly to within n parts in 65,536.

Don't change anything here: it would change the game behind every shared link.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import shake_128
from struct import unpack
from typing import TypeVar

T = TypeVar("T")

DIE_BITS = 16
ROUNDS_A_PAGE = 16

DEAL_DICE = 51
DRAW_DICE = 5  # A round of random draw: one for each seat, then the odd one out of three alike.
ODD_ONE_OUT = 4
HAND_DICE = 12  # A round of top card: this many for each seat's shuffle.
SHUFFLE_DICE = 4 * HAND_DICE

DEAL_PAGE = 0  # Rounds follow from page 1.


def page_bytes(seed: int, page: int, dice: int) -> bytes:
    """The first ``dice`` dice of a page, two bytes each, the low byte first."""
    return shake_128(b"%d/%d" % (seed, page)).digest(2 * dice)


def page_and_row(round_number: int) -> tuple[int, int]:
    page, row = divmod(round_number - 1, ROUNDS_A_PAGE)
    return page + 1, row


def roll(die: int, choices: int) -> int:
    """Scale a die down to a number from 0 to ``choices - 1``."""
    return die * choices >> DIE_BITS


def shuffled(items: Iterable[T], dice: Sequence[int]) -> list[T]:
    """Fisher and Yates's shuffle. The same dice move lists of one length in the same way."""
    result = list(items)
    for place in range(1, len(result)):
        other = roll(dice[place - 1], place + 1)
        result[place], result[other] = result[other], result[place]
    return result


class Dice:
    """The dice of one game, which has ``per_round`` of them in every round."""

    def __init__(self, seed: int, per_round: int) -> None:
        self._seed = seed
        self._per_round = per_round
        self._open_page = DEAL_PAGE
        self._dice: Sequence[int] = ()
        self._skipped = 0

    def skip_round(self) -> None:
        """Throw away the next round's dice, because a player has seen what they bring."""
        self._skipped += 1

    def for_deal(self) -> Sequence[int]:
        return self._read(DEAL_PAGE, DEAL_DICE)

    def for_round(self, number: int) -> Sequence[int]:
        page, row = page_and_row(number + self._skipped)
        if page != self._open_page:
            self._open_page, self._dice = page, self._read(page, ROUNDS_A_PAGE * self._per_round)
        return self._dice[row * self._per_round : (row + 1) * self._per_round]

    def _read(self, page: int, count: int) -> Sequence[int]:
        return unpack(f"<{count}H", page_bytes(self._seed, page, count))
