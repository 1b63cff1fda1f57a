"""The 15 ways in which four cards can be alike, and whose cards leave in each."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from pylib.cards.deck import SEATS
from pylib.cards.rules import Rules

Pattern = tuple[int, ...]

# By how many cards have a partner, and how many ranks there are.
KINDS = {(0, 4): "none", (2, 3): "pair", (4, 2): "two_pairs", (3, 2): "three", (4, 1): "four"}


def pattern_of(shown: Sequence[int]) -> Pattern:
    """Number the ranks in order of appearance: Q 4 Q 9 gives 0 1 0 2."""
    order = list(dict.fromkeys(shown))
    return tuple(order.index(rank) for rank in shown)


def kind_of(pattern: Pattern) -> str:
    return KINDS[sum(pattern.count(rank) > 1 for rank in pattern), len(set(pattern))]


def all_patterns() -> list[Pattern]:
    kinds = list(KINDS.values())
    patterns = {pattern_of(shown) for shown in product(SEATS, repeat=len(SEATS))}
    return sorted(
        patterns, key=lambda pattern: (kinds.index(kind_of(pattern)), _alike_first(pattern))
    )


def _alike_first(pattern: Pattern) -> tuple[list[bool], Pattern]:
    return [pattern.count(rank) == 1 for rank in pattern], pattern


def thirds_leaving(rules: Rules, shown: Sequence[int]) -> list[int]:
    """Each seat's chance of losing its card, in thirds."""
    draws = [rules.pairs(shown, odd_one_out) for odd_one_out in range(3)]
    return [sum(seat in pair for pairs in draws for pair in pairs) for seat in SEATS]


def cards_lost_to_three_alike(rules: Rules) -> list[int]:
    """How many cards each seat loses, on average, over the four patterns of three alike."""
    rows = [thirds_leaving(rules, each) for each in all_patterns() if kind_of(each) == "three"]
    return [sum(column) // 3 for column in zip(*rows, strict=True)]
