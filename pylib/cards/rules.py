"""The rule sets, and what each does with the four cards that are shown. Seats count from 0."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from pylib.cards.deck import MAX_RANKS, SEATS
from pylib.errors import InputError
from pylib.text import excerpt

RULE_NAMES = ("random-draw", "top-card", "as-coded")

Pair = tuple[int, int]

CHECKS: tuple[Pair, ...] = tuple(combinations(SEATS, 2))
"""Every two seats, in the order in which the top-card rules compare them."""

MISSING_RETURN_CHECK = (0, 2)
"""The check whose branch lacks its ``return`` in the C++ program, and so runs on to the shuffle."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Random draw, unless ``top_card`` is set. The deck has four cards of each of ``ranks``.

    The two *slips* are bugs in a C++ program for the top-card rules. ``missing_return`` shuffles
    after players 1 and 3 match too, and ``shared_seed`` shuffles hands of one size in the same way.

    For a game of your own, override ``pairs``. ``Game`` and ``simulate`` will both follow it.

    >>> class LastSeatFirst(Rules):
    ...     def pairs(self, shown, odd_one_out=0):
    ...         return tuple((3 - b, 3 - a) for a, b in super().pairs(shown[::-1], odd_one_out))
    >>> Rules(top_card=True).pairs([7, 7, 7, 2]), LastSeatFirst(top_card=True).pairs([7, 7, 7, 2])
    (((0, 1),), ((1, 2),))
    """

    top_card: bool = False
    missing_return: bool = False
    shared_seed: bool = False
    ranks: int = MAX_RANKS

    def __post_init__(self) -> None:
        if not 1 <= self.ranks <= MAX_RANKS:
            raise InputError("cards.error.ranks", ranks=self.ranks, most=MAX_RANKS)
        if (self.missing_return or self.shared_seed) and not self.top_card:
            raise InputError("cards.error.slip_needs_top_card")

    @classmethod
    def named(
        cls,
        name: str,
        ranks: int = MAX_RANKS,
        missing_return: bool | None = None,
        shared_seed: bool | None = None,
    ) -> Rules:
        """A rule set by its name. Each slip may be switched on or off besides.

        >>> Rules.named("as-coded", shared_seed=False)
        Rules(top_card=True, missing_return=True, shared_seed=False, ranks=13)
        """
        if name not in RULE_NAMES:
            raise InputError("cards.error.rules", name=excerpt(name), options=", ".join(RULE_NAMES))
        as_coded = name == "as-coded"
        return cls(
            top_card=name != "random-draw",
            missing_return=as_coded if missing_return is None else missing_return,
            shared_seed=as_coded if shared_seed is None else shared_seed,
            ranks=ranks,
        )

    @property
    def name(self) -> str:
        """The nearest named rule set: one slip alone is still ``top-card``."""
        if self.missing_return and self.shared_seed:
            return "as-coded"
        return "top-card" if self.top_card else "random-draw"

    def pairs(self, shown: Sequence[int], odd_one_out: int = 0) -> tuple[Pair, ...]:
        """The pairs of seats whose cards leave, given the four ranks shown. Takes O(1) time.

        Under random draw, ``odd_one_out`` (0, 1 or 2) says which of three alike stays.

        >>> Rules().pairs([4, 9, 9, 4]), Rules().pairs([4, 9, 9, 9], odd_one_out=1)
        (((0, 3), (1, 2)), ((1, 3),))
        """
        if self.top_card:
            return tuple(check.seats for check in run_checks(shown) if check.matched)
        return _every_pair(shown, odd_one_out)

    def shuffles_after(self, pairs: Sequence[Pair]) -> bool:
        """Are the hands shuffled after a round in which these pairs left? Takes O(1) time.

        >>> Rules(top_card=True).shuffles_after([]), Rules(top_card=True).shuffles_after([(0, 2)])
        (True, False)
        """
        return self.top_card and (
            not pairs or (self.missing_return and MISSING_RETURN_CHECK in pairs)
        )


@dataclass(frozen=True, slots=True)
class Check:
    """One comparison. A ``follow_up`` is made because the other two players matched."""

    seats: Pair
    matched: bool
    follow_up: bool = False


def other_two(pair: Pair) -> Pair:
    first, second = (seat for seat in SEATS if seat not in pair)
    return first, second


def run_checks(shown: Sequence[int]) -> list[Check]:
    """The chain of ``if``s: the comparisons that the top-card rules make, in order."""
    made = []
    for first, second in CHECKS:
        matched = shown[first] == shown[second]
        made.append(Check((first, second), matched))
        if matched:
            # Past the first three checks, seat 0 is known to match nobody: no second pair is left.
            if first == 0:
                third, fourth = other_two((first, second))
                made.append(Check((third, fourth), shown[third] == shown[fourth], follow_up=True))
            break
    return made


def _every_pair(shown: Sequence[int], odd_one_out: int) -> tuple[Pair, ...]:
    pairs: list[Pair] = []
    for rank in dict.fromkeys(shown):
        if shown.count(rank) > 1:
            seats = [seat for seat in SEATS if shown[seat] == rank]
            if len(seats) == 3:
                del seats[odd_one_out]
            pairs += zip(seats[::2], seats[1::2], strict=True)
    return tuple(pairs)
