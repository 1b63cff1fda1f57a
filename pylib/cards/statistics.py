"""What a tally shows, and how surely: intervals, a test of fairness, and a histogram."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, exp, pi, sqrt

from pylib.cards.tally import Tally
from pylib.messages import Message

Z_95 = 1.959963984540054
SIGNIFICANCE = 0.01

_FEWEST_WINS_TO_TEST = 20  # The chi-squared approximation wants five expected for each seat.
# With this many, the test finds the top-card rules' bias nineteen times in twenty.
_FEWEST_WINS_TO_ACQUIT = 4000
_MOST_BINS = 45


def interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays sensible near 0 and 1."""
    middle = count + Z_95**2 / 2
    spread = Z_95 * sqrt(count * (games - count) / games + Z_95**2 / 4)
    scale = games + Z_95**2
    low, high = (middle - spread) / scale, (middle + spread) / scale
    return (low if count > 0 else 0.0), (high if count < games else 1.0)


def chi_squared(wins: Sequence[int]) -> tuple[float, float]:
    """Pearson's statistic for four equal chances, and its p-value (three degrees of freedom)."""
    expected = sum(wins) / len(wins)
    statistic = sum((count - expected) ** 2 for count in wins) / expected
    return statistic, erfc(sqrt(statistic / 2)) + sqrt(2 * statistic / pi) * exp(-statistic / 2)


@dataclass(frozen=True, slots=True)
class Verdict:
    """``kind`` is ``fair``, ``unfair`` or ``too-few``."""

    kind: str
    reason: Message
    statistic: float | None = None
    p_value: float | None = None

    @property
    def headline(self) -> Message:
        return Message(f"fairness.verdict.{self.kind}")

    @property
    def test(self) -> Message | None:
        if self.statistic is None or self.p_value is None:
            return None
        p = "< 0.001" if self.p_value < 0.001 else f"= {self.p_value:.3f}"
        statistic = f"{self.statistic:.2f}"
        return Message("fairness.test", statistic=statistic, p=p, level=str(SIGNIFICANCE))


def judge_fairness(wins: Sequence[int], games: int = 0) -> Verdict:
    """Do the four seats win equally often? A test that finds nothing needs many games to count."""
    total = sum(wins)
    if total == 0 and games >= _FEWEST_WINS_TO_ACQUIT:
        return Verdict("fair", Message("fairness.why.no_wins", games=games))
    if total < _FEWEST_WINS_TO_TEST:
        reason = Message("fairness.why.no_test", count=total, needed=_FEWEST_WINS_TO_TEST)
        return Verdict("too-few", reason)
    statistic, p_value = chi_squared(wins)
    if p_value < SIGNIFICANCE:
        kind = "unfair"
        reason = Message(
            "fairness.why.unfair", best=wins.index(max(wins)) + 1, worst=wins.index(min(wins)) + 1
        )
    elif total < _FEWEST_WINS_TO_ACQUIT:
        kind = "too-few"
        reason = Message("fairness.why.weak", count=total, needed=_FEWEST_WINS_TO_ACQUIT)
    else:
        kind, reason = "fair", Message("fairness.why.fair", count=total)
    return Verdict(kind, reason, statistic, p_value)


@dataclass(frozen=True, slots=True)
class Share:
    """How often one outcome came up. ``example`` is the seed of such a game."""

    outcome: str
    count: int
    share: float
    low: float
    high: float
    example: int | None


def shares(tally: Tally) -> list[Share]:
    """One for each outcome. Unfinished games are left out unless there are any."""
    games = tally.games
    return [
        Share(outcome, count, count / games, *interval(count, games), tally.examples.get(outcome))
        for outcome, count in tally.counts.items()
        if count or outcome != "unfinished"
    ]


@dataclass(frozen=True, slots=True)
class Bin:
    """The wins and ties that took from ``first`` to ``last`` rounds."""

    first: int
    last: int
    count: int
    example: int | None


def histogram(tally: Tally, ranks: int) -> list[Bin]:
    """Bins whose width goes by the deck, so that they hold still while a run fills them."""
    longest = max(tally.lengths, default=0)
    width = 1 + ranks**2 // 36
    while longest > width * _MOST_BINS:
        width *= 2
    bins = []
    for first in range(1, longest + 1, width):
        seen = [rounds for rounds in range(first, first + width) if rounds in tally.lengths]
        count = sum(tally.lengths[rounds] for rounds in seen)
        example = min((tally.length_examples[rounds] for rounds in seen), default=None)
        bins.append(Bin(first, first + width - 1, count, example))
    return bins
