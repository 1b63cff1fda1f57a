"""The card game: four players show a card each, and pairs of equal rank leave."""

from pylib.cards.deck import Card
from pylib.cards.endings import Ending, Result, is_stalemate
from pylib.cards.game import Game, Round
from pylib.cards.rules import Rules
from pylib.cards.strategies import SeatView, Strategy, counting, likeliest

__all__ = [
    "Card",
    "Ending",
    "Game",
    "Result",
    "Round",
    "Rules",
    "SeatView",
    "Strategy",
    "counting",
    "is_stalemate",
    "likeliest",
]
