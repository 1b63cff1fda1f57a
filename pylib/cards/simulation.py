"""Many games from one seed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pylib.cards import fast
from pylib.cards.deck import Hands
from pylib.cards.fast.batch import Batch
from pylib.cards.game import Game
from pylib.cards.rules import Rules
from pylib.cards.strategies import NOBODY_CHOOSES, Strategy, check_choosing
from pylib.cards.tally import Tally
from pylib.cards.work import Work, complete
from pylib.chance import MAX_SEED
from pylib.errors import InputError

__all__ = ["simulate"]

MAX_GAMES = 1_000_000

_FEWEST_IN_A_BATCH = 100  # Below this, the plain engine is the quicker.
_FIRST_TOTALS = (10, 30, 100, 300, 1000, 3000, 10_000)


def deal_seeds(seed: int, games: int) -> range:
    """The seeds of a run's games: run 7 plays the deals from 7,000,000 on."""
    if not 1 <= games <= MAX_GAMES:
        raise InputError("cards.error.games", games=games, most=MAX_GAMES)
    first = seed % (MAX_SEED // MAX_GAMES) * MAX_GAMES
    return range(first, first + games)


def _portion_size(strategies: Sequence[Strategy | None]) -> int:
    """The games in a second or two of work. Strategies take more time."""
    return 5000 if any(strategies) else 15_000


def portions(games: int, strategies: Sequence[Strategy | None]) -> Iterator[range]:
    """Share out a run's games, a few at first so that results show at once."""
    size, start = _portion_size(strategies), 0
    while start < games:
        stop = min(games, start + size, *(total for total in _FIRST_TOTALS if total > start))
        yield range(start, stop)
        start = stop


def play_all(
    rules: Rules,
    seeds: range,
    strategies: Sequence[Strategy | None] = NOBODY_CHOOSES,
    hands: Hands | None = None,
) -> Work[Tally]:
    """Play the game of each seed. Batches make no difference, except to the time taken."""
    tally = Tally()
    check_choosing(strategies, rules)
    if len(seeds) < _FEWEST_IN_A_BATCH or not fast.can_play(rules, strategies):
        for seed in seeds:
            result = Game(rules, seed, strategies, hands).finish()
            tally.add(result.outcome, result.rounds, seed)
            yield
    else:
        size = _portion_size(strategies)
        for start in range(0, len(seeds), size):
            batch = Batch(rules, seeds[start : start + size], strategies, hands)
            yield from batch.play()
            tally.merge(batch.tally)
    return tally


def simulate(
    rules: Rules, games: int, seed: int, strategies: Sequence[Strategy | None] = NOBODY_CHOOSES
) -> Tally:
    """Play up to a million games, and count how they end.

    The time is in proportion to ``games``, and the memory is bounded. A subclass of ``Rules`` or a
    strategy of your own is played one game at a time, which is much slower.

    >>> tally = simulate(Rules(ranks=3), games=1000, seed=1)
    >>> tally.games, tally.counts["stalemate"]
    (1000, 0)
    """
    return complete(play_all(rules, deal_seeds(seed, games), strategies))
