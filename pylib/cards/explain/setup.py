"""Which game is played, by whom and from which seed, as a link or a command gives it."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.cards.deck import SEATS
from pylib.cards.rules import Rules
from pylib.cards.strategies import STRATEGIES, Strategy, check_choosing
from pylib.errors import InputError
from pylib.messages import Message
from pylib.text import excerpt

ALL_RANDOM = ("random",) * len(SEATS)


@dataclass(frozen=True, slots=True)
class TableSetup:
    """``seats`` has the name of each player's strategy."""

    rules: Rules
    seats: tuple[str, ...]
    seed: int

    @property
    def strategies(self) -> tuple[Strategy | None, ...]:
        strategies = tuple(STRATEGIES[name] for name in self.seats)
        check_choosing(strategies, self.rules)
        return strategies


def read_seats(text: str) -> tuple[str, ...]:
    """The names of four strategies, written like ``counting,random,random,random``."""
    names = tuple(name.strip() for name in text.split(","))
    if len(names) != len(SEATS) or not all(name in STRATEGIES for name in names):
        raise InputError("cards.error.seats", text=excerpt(text), options=", ".join(STRATEGIES))
    return names


def slips_of(rules: Rules) -> dict[str, bool]:
    """Whether each slip is on, by its name in links and commands."""
    return {"missing-return": rules.missing_return, "shared-seed": rules.shared_seed}


def added_slips(rules: Rules) -> list[str]:
    """The slips that are on, although the rules' name doesn't say so."""
    named = slips_of(Rules.named(rules.name))
    return [slip for slip, on in slips_of(rules).items() if on and not named[slip]]


def describe_rules(rules: Rules) -> Message:
    """Such as "Top card + Shared seed"."""
    name = Message(f"cards.rules.{rules.name}")
    for slip in added_slips(rules):
        name = Message("cards.rules.with_slip", rules=name, slip=Message(f"cards.slip.{slip}"))
    return name
