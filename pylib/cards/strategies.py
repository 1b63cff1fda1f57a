"""What a seat can see, and ways to choose a card from that."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb
from typing import TypeVar

from pylib.cards.deck import SEATS, SUITS, Card, Hand
from pylib.cards.dice import roll
from pylib.cards.rules import Rules
from pylib.errors import InputError
from pylib.text import excerpt

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one player knows before round number ``round``. It holds no hidden card."""

    seat: int
    hand: Hand
    gone: tuple[Card, ...]
    sizes: tuple[int, ...]
    round: int
    die: int

    def pick(self, options: Sequence[T]) -> T:
        """One of ``options`` at random. It uses this round's one die, so the game replays."""
        return options[roll(self.die, len(options))]

    def unseen(self) -> dict[int, int]:
        """For each rank in the hand, how many cards of it the other players hold."""
        counts = {card.rank: len(SUITS) for card in self.hand}
        for rank, _ in self.hand + self.gone:
            if rank in counts:
                counts[rank] -= 1
        return counts

    def match_chance(self, rank: int) -> float:
        """The chance that somebody else shows this rank, if any unseen card is as likely."""
        hidden, others = sum(self.sizes) - len(self.hand), len(SEATS) - 1
        return 1 - comb(hidden - self.unseen()[rank], others) / comb(hidden, others)


Strategy = Callable[[SeatView], Card]


def likeliest_cards(view: SeatView) -> list[Card]:
    """The cards of whose rank the other players hold most."""
    unseen = view.unseen()
    most = max(unseen.values())
    return [card for card in view.hand if unseen[card.rank] == most]


def likeliest(view: SeatView) -> Card:
    """Always show a card that is likeliest to match. Players who all do so may never meet."""
    return view.pick(likeliest_cards(view))


def counting(view: SeatView) -> Card:
    """Favour each card by the number of its partners, and never show one that has none."""
    unseen = view.unseen()
    tickets = [card for card in view.hand for _ in range(unseen[card.rank])]
    return view.pick(tickets or view.hand)


STRATEGIES: dict[str, Strategy | None] = {
    "random": None,
    "counting": counting,
    "likeliest": likeliest,
}
"""By the names that links use. A seat without a strategy draws at random."""

ALL_RANDOM = "random,random,random,random"
NOBODY_CHOOSES: tuple[Strategy | None, ...] = (None,) * len(SEATS)


def read_seats(text: str) -> tuple[str, ...]:
    """The names of four strategies, written like ``counting,random,random,random``."""
    names = tuple(name.strip() for name in text.split(","))
    if len(names) != len(SEATS) or not all(name in STRATEGIES for name in names):
        raise InputError("cards.error.seats", text=excerpt(text), options=", ".join(STRATEGIES))
    return names


def strategies_named(names: Sequence[str], rules: Rules) -> tuple[Strategy | None, ...]:
    strategies = tuple(STRATEGIES[name] for name in names)
    check_choosing(strategies, rules)
    return strategies


def check_choosing(strategies: Sequence[Strategy | None], rules: Rules) -> None:
    if rules.top_card and any(strategies):
        raise InputError("cards.error.strategy_needs_random_draw")
