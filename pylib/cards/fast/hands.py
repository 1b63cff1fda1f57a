"""A seat's hand in every game of a batch, and the card that it shows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import accumulate, pairwise
from operator import or_

from pylib.cards.fast import bitslice
from pylib.cards.fast.bitslice import Mask, Number, Packer
from pylib.cards.strategies import Strategy, counting, likeliest

_WEIGHT_DIGITS = 6  # Thirteen cards have at most 39 partners.


class BatchHand:
    """One seat's cards in every game. ``held[depth]`` has the games with a card that deep."""

    def __init__(self, ranks: list[Number], games: Mask) -> None:
        # An empty hand keeps one depth, at which no game has a card.
        self.ranks = ranks or [bitslice.constant(0, games)]
        self.held = [games] * len(ranks) or [0]
        self.size = bitslice.constant(len(ranks), games)

    def rank_at(self, depths: list[Mask]) -> Number:
        chosen = self.ranks[0]
        for games, rank in zip(depths[1:], self.ranks[1:], strict=False):
            chosen = bitslice.either(games, rank, chosen)
        return chosen

    def remove(self, depths: list[Mask], games: Mask) -> None:
        """In these games, take out the card at the given depth and close the gap."""
        closing = 0
        for depth in range(len(self.ranks) - 1):
            closing |= depths[depth] & games
            self.ranks[depth] = bitslice.either(closing, self.ranks[depth + 1], self.ranks[depth])
        below = [*self.held[1:], 0]
        self.held = [a ^ (a ^ b) & games for a, b in zip(self.held, below, strict=True)]
        self.size = bitslice.minus_one(self.size, games)

    def trim(self, live: Mask) -> None:
        """Forget depths that no game still reaches, so that later rounds are quicker."""
        while len(self.held) > 1 and not self.held[-1] & live:
            del self.held[-1], self.ranks[-1]

    def pack(self, packer: Packer) -> None:
        self.ranks = [packer.pack(rank) for rank in self.ranks]
        self.held = packer.pack(self.held)
        self.size = packer.pack(self.size)

    def partners_in(self, other: BatchHand) -> Iterator[tuple[int, int, Mask]]:
        """For each depth here and each depth there, the games in which the two ranks are equal."""
        for depth, (rank, held) in enumerate(zip(self.ranks, self.held, strict=True)):
            for its_depth, its_rank in enumerate(other.ranks):
                both = held & other.held[its_depth]
                yield depth, its_depth, both ^ both & bitslice.differ(rank, its_rank)

    def draw(self, die: Number, games: Mask) -> list[Mask]:
        """For each depth, the games in which a random draw takes the card there."""
        return bitslice.by_value(bitslice.roll(die, self.size), games)

    def choose(self, strategy: Strategy, others: Sequence[BatchHand], die: Number) -> list[Mask]:
        """The same for a strategy, which draws each card in proportion to a weight."""
        # For each depth, how many cards of that rank the others hold, in two binary digits.
        unseen = [[0, 0] for _ in self.ranks]
        for other in others:
            for depth, _, games in self.partners_in(other):
                count = unseen[depth]
                count[1] |= count[0] & games
                count[0] ^= games
        weights = WEIGHTS[strategy](unseen, self.held)
        totals = list(accumulate(weights, bitslice.plus, initial=[0] * _WEIGHT_DIGITS))
        drawn = bitslice.roll(die, totals[-1])
        reached = [bitslice.less(drawn, total) for total in totals]
        return [before ^ after for before, after in pairwise(reached)]


def _counting_weights(unseen: list[Number], held: list[Mask]) -> list[Number]:
    """A card weighs as much as it has partners. In a hand with no partners, each weighs 1."""
    partnered = reduce(or_, (ones | twos for ones, twos in unseen))
    return [
        [ones | here & ~partnered, twos] for (ones, twos), here in zip(unseen, held, strict=True)
    ]


def _likeliest_weights(unseen: list[Number], held: list[Mask]) -> list[Number]:
    """The cards with most partners weigh 1, and the rest 0. The high digit is compared first."""
    best = held
    for digit in (1, 0):
        higher = [games & count[digit] for games, count in zip(best, unseen, strict=True)]
        none_higher = ~reduce(or_, higher)
        best = [new | old & none_higher for new, old in zip(higher, best, strict=True)]
    return [[games] for games in best]


WEIGHTS: dict[Strategy, Callable[[list[Number], list[Mask]], list[Number]]] = {
    counting: _counting_weights,
    likeliest: _likeliest_weights,
}
"""The strategies that a batch can follow."""
