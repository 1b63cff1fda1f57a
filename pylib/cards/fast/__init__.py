"""The fast path: thousands of games at once, each exactly as ``Game`` plays it from its seed.

It carries out the rules a second time, in bits, and never calls ``Rules`` or a strategy. So it may
play only what is listed here, and tests/cards/test_fast.py compares every item with ``Game``.
"""

from __future__ import annotations

from collections.abc import Sequence

from pylib.cards.deck import MAX_RANKS
from pylib.cards.fast.hands import WEIGHTS
from pylib.cards.rules import Rules
from pylib.cards.strategies import Strategy

TESTED_RULES = frozenset(
    Rules(top_card, missing_return, shared_seed, ranks)
    for top_card, missing_return, shared_seed in [
        (False, False, False),
        (True, False, False),
        (True, True, False),
        (True, False, True),
        (True, True, True),
    ]
    for ranks in range(1, MAX_RANKS + 1)
)
TESTED_STRATEGIES = (None, *WEIGHTS)


def can_play(rules: Rules, strategies: Sequence[Strategy | None]) -> bool:
    """Not a subclass, a strategy of your own, or a field of ``Rules`` that isn't listed above."""
    return (
        type(rules) is Rules
        and rules in TESTED_RULES
        and all(any(each is tested for tested in TESTED_STRATEGIES) for each in strategies)
    )
