"""What a seat can see, and ways to choose a card from that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from typing import Protocol, TypeVar

from pylib.cards.deck import SEATS, SUITS, Card, Hand
from pylib.cards.dice import roll
from pylib.cards.rules import Rules
from pylib.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one player knows before round number ``round``. It holds no hidden card.

    ``gone`` has the cards that have left the game, and ``sizes`` has the size of every hand.

    >>> from pylib.cards import Game
    >>> view = Game(Rules(ranks=3), seed=3).view(0)
    >>> [card.code for card in view.hand], view.sizes
    (['AH', '3H', 'AD'], (3, 3, 3, 3))
    """

    seat: int
    hand: Hand
    gone: tuple[Card, ...]
    sizes: tuple[int, ...]
    round: int
    die: int

    def pick(self, options: Sequence[T]) -> T:
        """One of ``options`` at random, in O(1) time.

        A seat has one die a round, so a second call gives the same choice, and so does a replay.

        >>> SeatView(0, (), (), (), round=1, die=40_000).pick("abc")
        'b'
        """
        return options[roll(self.die, len(options))]

    def unseen(self) -> dict[int, int]:
        """For each rank in the hand, how many cards of it the other players hold. O(K) time.

        >>> SeatView(0, (Card(5, "clubs"),), (), (1, 1, 1, 1), round=1, die=0).unseen()
        {5: 3}
        """
        counts = {card.rank: len(SUITS) for card in self.hand}
        for rank, _ in self.hand + self.gone:
            if rank in counts:
                counts[rank] -= 1
        return counts

    def match_chance(self, rank: int) -> float:
        """The chance that somebody else shows this rank, if any unseen card is as likely.

        Takes O(K) time.

        >>> SeatView(0, (Card(5, "clubs"),), (), (1, 2, 2, 2), round=1, die=0).match_chance(5)
        0.95
        """
        hidden, others = sum(self.sizes) - len(self.hand), len(SEATS) - 1
        return 1 - comb(hidden - self.unseen()[rank], others) / comb(hidden, others)


class Strategy(Protocol):
    """Any function from what a seat sees to the card that it shows.

    >>> from pylib.cards import Game
    >>> def lowest(view):
    ...     return min(view.hand)
    >>> Game(Rules(), 1, [lowest, None, None, None]).play_round().shown[0].code
    'AC'
    """

    def __call__(self, view: SeatView, /) -> Card: ...


def likeliest_cards(view: SeatView) -> list[Card]:
    """The cards of whose rank the other players hold most."""
    unseen = view.unseen()
    most = max(unseen.values())
    return [card for card in view.hand if unseen[card.rank] == most]


def likeliest(view: SeatView) -> Card:
    """Always show a card that is likeliest to match. Players who all do so may never meet.

    Takes O(K) time. Here three fives are unseen, and only two nines:

    >>> hand = Card(9, "clubs"), Card(9, "hearts"), Card(5, "clubs")
    >>> likeliest(SeatView(0, hand, (), (3, 3, 3, 3), round=1, die=0)).code
    '5C'
    """
    return view.pick(likeliest_cards(view))


def counting(view: SeatView) -> Card:
    """Choose at random, weighting each card by how many of its rank the other players hold.

    Takes O(K) time. Here the other nines have gone, so the nine is never shown:

    >>> nine, *gone = (Card(9, suit) for suit in SUITS)
    >>> counting(SeatView(0, (nine, Card(5, "clubs")), tuple(gone), (2, 2, 2, 2), 1, die=0)).code
    '5C'
    """
    unseen = view.unseen()
    weighted = [card for card in view.hand for _ in range(unseen[card.rank])]
    return view.pick(weighted or view.hand)


STRATEGIES: dict[str, Strategy | None] = {
    "random": None,
    "counting": counting,
    "likeliest": likeliest,
}
"""By the names that links use. A seat without a strategy draws at random."""

NOBODY_CHOOSES: tuple[Strategy | None, ...] = (None,) * len(SEATS)


def check_choosing(strategies: Sequence[Strategy | None], rules: Rules) -> None:
    if rules.top_card and any(strategies):
        raise InputError("cards.error.strategy_needs_random_draw")
