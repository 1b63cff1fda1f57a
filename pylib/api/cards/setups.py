"""The link parameters that say which game is played, and by whom."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.api.endpoints import Params
from pylib.cards.deck import MAX_RANKS
from pylib.cards.rules import RULE_NAMES, Rules
from pylib.cards.strategies import ALL_RANDOM, Strategy, read_seats, strategies_named

DEFAULT_SEED = 1


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    seats: tuple[str, ...]
    seed: int

    @property
    def strategies(self) -> tuple[Strategy | None, ...]:
        return strategies_named(self.seats, self.rules)

    def plain(self) -> dict[str, object]:
        """For the page's controls."""
        return {
            "rules": self.rules.name,
            "topCard": self.rules.top_card,
            "missingReturn": self.rules.missing_return,
            "sharedSeed": self.rules.shared_seed,
            "ranks": self.rules.ranks,
            "seats": self.seats,
            "seed": self.seed,
        }


def read_deck_size(params: Params) -> int:
    return params.integer("ranks", MAX_RANKS, 1, MAX_RANKS)


def read_setup(params: Params, prefix: str = "") -> Setup:
    """The second setup of a comparison has a ``prefix``, and shares the deck and the seed."""
    name = params.choice(f"{prefix}rules", RULE_NAMES[0], RULE_NAMES)
    missing_return, shared_seed = (
        params.flag(prefix + slip) if prefix + slip in params else None
        for slip in ("missing-return", "shared-seed")
    )
    rules = Rules.named(name, read_deck_size(params), missing_return, shared_seed)
    seats = read_seats(params.text(f"{prefix}seats", ALL_RANDOM))
    return Setup(rules, seats, params.seed(DEFAULT_SEED))
