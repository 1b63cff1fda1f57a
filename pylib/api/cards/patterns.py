"""``#/cards``: four cards set by hand, and the 15 ways in which four cards can be alike."""

from __future__ import annotations

from pylib.api.cards.frames import codes, middle
from pylib.api.cards.setups import read_setup
from pylib.api.endpoints import Params, endpoint
from pylib.cards.deck import SEATS, Card, read_ranks, with_suits
from pylib.cards.explain.narration import describe_round, three_alike, walk_checks
from pylib.cards.explain.patterns import (
    all_patterns,
    cards_lost_to_three_alike,
    kind_of,
    pattern_of,
    thirds_leaving,
)
from pylib.cards.rules import RULE_NAMES, Rules
from pylib.errors import InputError
from pylib.messages import Message

_EXAMPLE_RANKS = (12, 4, 9, 7)


@endpoint
def table(params: Params) -> dict[str, object]:
    both = {name: Rules.named(name) for name in ("random-draw", "top-card")}
    rows = [
        {
            "kind": kind_of(pattern),
            "cards": codes(_cards([_EXAMPLE_RANKS[index] for index in pattern])),
            "thirds": {name: thirds_leaving(rules, pattern) for name, rules in both.items()},
        }
        for pattern in all_patterns()
    ]
    lost = {name: cards_lost_to_three_alike(rules) for name, rules in both.items()}
    return {"rows": rows, "lostToThreeAlike": lost}


@endpoint
def four_cards(params: Params) -> dict[str, object]:
    setup, ranks = read_setup(params), read_ranks(params.text("cards"))
    rules = setup.rules
    if len(ranks) != len(SEATS):
        raise InputError("cards.error.four_cards", count=len(ranks))
    return {
        **middle(rules, _cards(ranks), rules.pairs(ranks)),
        "setup": setup.plain(),
        "row": all_patterns().index(pattern_of(ranks)),
        "walk": walk_checks(rules, ranks) if rules.top_card else None,
        "underEach": {name: _what_happens(Rules.named(name), ranks) for name in RULE_NAMES},
    }


def _cards(ranks: list[int]) -> tuple[Card, ...]:
    return with_suits([ranks])[0]


def _what_happens(rules: Rules, ranks: list[int]) -> Message:
    if three_alike(ranks) and not rules.top_card:
        return Message("cards.round.any_two")
    return describe_round(rules, ranks, rules.pairs(ranks))
