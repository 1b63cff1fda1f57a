"""The card game: four players show a card each, and pairs of equal rank leave.

Read these first, in this order:

1. ``deck``: cards and hands.
2. ``rules``: which of the four cards shown leave.
3. ``game``: one game, round by round. ``endings`` says when it is over.
4. ``strategies``: what a player sees, and how they may choose.
5. ``simulation``: many games, counted in a ``tally``. ``exact`` gives the chances as fractions.

``dice`` turns a seed into random numbers, and ``work`` lets a long computation pause. You can skip
the folders: ``explain`` feeds the screens and the command, and ``fast`` plays the same games with
bit tricks. In the costs, K is the number of ranks, which is also the size of a hand at the deal.
"""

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
