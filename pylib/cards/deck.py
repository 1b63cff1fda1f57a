"""Cards, their names, and the short notation that links use for them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pylib.errors import InputError
from pylib.messages import Message
from pylib.text import excerpt, normalise

SEATS = range(4)
SUITS = ("spades", "hearts", "clubs", "diamonds")
LABELS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
MAX_RANKS = len(LABELS)

_RANKS = {text: rank for rank, label in enumerate(LABELS, 1) for text in (label, str(rank))}


class Card(NamedTuple):
    """``rank`` runs from 1, the ace, to 13, the king. Suits play no part in the game.

    >>> card = Card(12, "hearts")
    >>> card.code, card.name.text()
    ('QH', 'Queen of hearts')
    """

    rank: int
    suit: str

    @property
    def code(self) -> str:
        """Such as ``QH`` or ``10S``."""
        return label(self.rank) + self.suit[0].upper()

    @property
    def name(self) -> Message:
        """Such as "Queen of hearts"."""
        return Message(
            "cards.card",
            rank=Message(f"cards.rank.{self.rank}"),
            suit=Message(f"cards.suit.{self.suit}"),
        )


Hand = tuple[Card, ...]
"""A player's cards, the top one first."""

Hands = tuple[Hand, ...]


def label(rank: int) -> str:
    return LABELS[rank - 1]


def new_deck(ranks: int) -> list[Card]:
    return [Card(rank, suit) for rank in range(1, ranks + 1) for suit in SUITS]


def read_ranks(text: str) -> list[int]:
    """Ranks written like ``A.2.10.K``, with dots, commas or spaces between them."""
    words = re.findall(r"[^.,\s]+", normalise(text))
    for place, word in enumerate(words, 1):
        if word.upper() not in _RANKS:
            raise InputError("cards.error.rank", text=excerpt(word), place=place)
    return [_RANKS[word.upper()] for word in words]


def read_hands(text: str) -> Hands:
    """Four hands written like ``A.2,3,4.4,K``."""
    hands = [read_ranks(part) for part in normalise(text).split(",")]
    if len(hands) != len(SEATS) or not all(1 <= len(hand) <= MAX_RANKS for hand in hands):
        raise InputError("cards.error.hands", text=excerpt(text), most=MAX_RANKS)
    return with_suits(hands)


def with_suits(hands: Sequence[Sequence[int]]) -> Hands:
    """Turn hands of ranks into hands of cards, all from one deck."""
    used: Counter[int] = Counter()

    def next_card(rank: int) -> Card:
        if used[rank] == len(SUITS):
            raise InputError("cards.error.fifth_card", rank=label(rank))
        used[rank] += 1
        return Card(rank, SUITS[used[rank] - 1])

    return tuple(tuple(map(next_card, hand)) for hand in hands)
