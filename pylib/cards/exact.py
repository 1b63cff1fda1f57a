"""The exact chances under random draw, for small decks.

A position is a table: for each rank, how many cards of it each seat holds. A round either changes
nothing or removes cards, so each position's chances are an average over smaller positions.
Neither ranks nor seats have an order under these rules, which leaves few positions to work out.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from math import factorial, lcm, prod
from operator import itemgetter

from pylib.cards.deck import SEATS, SUITS
from pylib.cards.endings import OUTCOMES, is_stalemate
from pylib.cards.rules import Pair, Rules
from pylib.cards.strategies import Strategy
from pylib.cards.work import Work, complete
from pylib.errors import InputError

__all__ = ["exact_chances"]

MAX_EXACT_RANKS = 4

Position = tuple[tuple[int, ...], ...]

Expectation = list[Fraction]
"""Seven figures: the chance of each seat's win, a tie and a stalemate, and the rounds to come."""

_TIE, _STALEMATE = OUTCOMES.index("tie"), OUTCOMES.index("stalemate")
_ROUNDS = 6  # The expected rounds to come, with a stalemate counted as none.

_SEATINGS = {order: itemgetter(*order) for order in permutations(SEATS)}
_memo: dict[Position, Expectation] = {}


@dataclass(frozen=True, slots=True)
class Chances:
    """The chance of each outcome, and the mean rounds over wins and ties."""

    outcomes: dict[str, Fraction]
    mean_rounds: Fraction


def has_exact_chances(rules: Rules, strategies: Sequence[Strategy | None] = ()) -> bool:
    all_random = rules == Rules(ranks=rules.ranks) and not any(strategies)
    return all_random and rules.ranks <= MAX_EXACT_RANKS


def exact_chances(ranks: int) -> Chances:
    """The chances before the deal, for a deck of up to four ranks.

    The cost grows exponentially with the ranks: four take about a second, the first time.

    >>> exact_chances(2).outcomes["tie"]
    Fraction(17, 21)
    """
    return complete(work_out_chances(ranks))


def work_out_chances(ranks: int) -> Work[Chances]:
    if not has_exact_chances(Rules(ranks=ranks)):
        raise InputError("cards.error.no_exact", most=MAX_EXACT_RANKS)
    *wins, tie, stalemate, rounds = yield from _average((yield from _deals(ranks)))
    # Deals that differ only in their seating were merged, so the seats share the wins equally.
    chances = [sum(wins, Fraction()) / len(SEATS)] * len(SEATS) + [tie, stalemate]
    return Chances(dict(zip(OUTCOMES, chances, strict=False)), rounds / (1 - stalemate))


def win_chance_after(hands: Sequence[Sequence[int]], rank: int) -> float:
    """Seat 0's chance of winning if it shows this rank now, and all the rest is random draw."""
    ranks = sorted({card for hand in hands for card in hand})
    rows = [tuple(hand.count(each) for hand in hands) for each in ranks]
    position = tuple(sorted(rows))
    return _win_chance_after(position, position.index(rows[ranks.index(rank)]))


@cache
def _win_chance_after(position: Position, rank: int) -> float:
    ways = _next_positions(position, [[rank], *_ranks_held(position)[1:]])
    return float(complete(_average(ways, figures=1))[0])


@cache
def _canonical(position: Position) -> tuple[Position, tuple[int, ...]]:
    """One form for positions that differ only in their seating, and the seating that gives it."""
    return min((tuple(sorted(map(seat, position))), order) for order, seat in _SEATINGS.items())


def _deals(ranks: int) -> Work[Counter[Position]]:
    """Every first position, with the number of deals that give it."""
    cards = len(SUITS)
    rows = [row for row in product(range(cards + 1), repeat=len(SEATS)) if sum(row) == cards]
    ways: Counter[Position] = Counter({(): 1})
    for _ in range(ranks):
        fewer, ways = ways, Counter()
        for position, count in fewer.items():
            for row in rows:
                if max(map(sum, zip(*position, row, strict=True))) <= ranks:
                    suits = factorial(cards) // prod(map(factorial, row))
                    ways[_canonical(tuple(sorted((*position, row))))[0]] += count * suits
            yield
    return ways


def _average(ways: Counter[Position], figures: int = _ROUNDS + 1) -> Work[Expectation]:
    """The mean of these positions' first few figures, weighted by the ways to reach each."""
    expectations = []
    for position in ways:
        canonical, order = _canonical(position)
        if canonical not in _memo:
            _memo[canonical] = yield from _expectation(canonical)
            yield
        expected = _memo[canonical]
        expectations.append([expected[order.index(seat)] for seat in SEATS] + expected[_TIE:])

    # Adding whole numbers over one denominator is several times quicker than adding fractions.
    average = []
    for parts in list(zip(*expectations, strict=True))[:figures]:
        scale = lcm(*(part.denominator for part in parts))
        total = sum(
            count * part.numerator * (scale // part.denominator)
            for count, part in zip(ways.values(), parts, strict=True)
        )
        average.append(Fraction(total, scale * ways.total()))
    return average


def _expectation(position: Position) -> Work[Expectation]:
    hands = _ranks_held(position)
    if not all(hands) or is_stalemate(hands):
        emptied = hands.count([])
        certain = hands.index([]) if emptied == 1 else _TIE if emptied else _STALEMATE
        return [Fraction(place == certain) for place in range(_ROUNDS + 1)]

    ways = _next_positions(position, hands)
    all_ways = ways.total()
    del ways[position]
    wait = Fraction(all_ways, ways.total())  # The mean number of rounds until the next match.
    expected = yield from _average(ways)
    expected[_ROUNDS] += wait * (1 - expected[_STALEMATE])
    return expected


def _ranks_held(position: Position) -> list[list[int]]:
    return [[rank for rank, row in enumerate(position) if row[seat]] for seat in SEATS]


def _next_positions(position: Position, choices: list[list[int]]) -> Counter[Position]:
    """Where a round can lead, and in how many ways, if each seat shows one of these ranks."""
    ways: Counter[Position] = Counter()
    for shown in product(*choices):
        count = prod(position[rank][seat] for seat, rank in enumerate(shown))
        for pairs, draws in _pairings(shown):
            ways[_after(position, shown, pairs)] += count * draws
    return ways


@cache
def _pairings(shown: tuple[int, ...]) -> list[tuple[tuple[Pair, ...], int]]:
    """The pairs that may leave, each with how many of the three odd ones out give it."""
    return list(Counter(Rules().pairs(shown, odd_one_out) for odd_one_out in range(3)).items())


def _after(position: Position, shown: tuple[int, ...], pairs: tuple[Pair, ...]) -> Position:
    if not pairs:
        return position
    rows = [list(row) for row in position]
    for pair in pairs:
        for seat in pair:
            rows[shown[seat]][seat] -= 1
    return tuple(sorted(tuple(row) for row in rows if any(row)))
