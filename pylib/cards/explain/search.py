"""Looking for a deal in which something worth seeing happens."""

from __future__ import annotations

from collections.abc import Sequence

from pylib.cards.deck import SEATS
from pylib.cards.endings import Ending
from pylib.cards.game import Game
from pylib.cards.rules import Rules
from pylib.cards.strategies import NOBODY_CHOOSES, Strategy
from pylib.cards.work import Work
from pylib.chance import MAX_SEED
from pylib.errors import InputError

GOALS = ("stalemate", "tie", "lock-step", "four-alike")
MAX_DEALS = 3000


def find_deal(
    rules: Rules, goal: str, after: int, strategies: Sequence[Strategy | None] = NOBODY_CHOOSES
) -> Work[tuple[int, int]]:
    """The next seed whose game has the goal, and the round in which it does."""
    # In a stalemate the four top cards differ, which takes four ranks.
    if goal in ("stalemate", "lock-step") and rules.ranks < len(SEATS):
        raise InputError("cards.error.no_stalemate", fewest=len(SEATS))
    for offset in range(1, MAX_DEALS + 1):
        seed = (after + offset) % (MAX_SEED + 1)
        number = _round_with(goal, Game(rules, seed, strategies))
        if number is not None:
            return seed, number
        yield
    raise InputError("cards.error.not_found", deals=MAX_DEALS)


def _round_with(goal: str, game: Game) -> int | None:
    result = game.finish()
    if goal == "four-alike":
        alike = (each for each in game.rounds if len({card.rank for card in each.shown}) == 1)
        return next((each.number for each in alike), None)
    if goal == "tie":
        found = result.ending is Ending.TIE
    else:
        found = result.ending is Ending.STALEMATE and bool(result.locked) == (goal == "lock-step")
    return result.rounds if found else None
