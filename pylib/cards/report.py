"""A simulation's results as data that other programs read: JSON and CSV."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pylib.cards.rules import Rules
from pylib.cards.statistics import interval, judge_fairness, shares
from pylib.cards.tally import Tally

_COLUMNS = "rules,missing_return,shared_seed,ranks,seats,seed,measure,value,count,of,share,low,high"


@dataclass(frozen=True, slots=True)
class Run:
    """A simulation and its totals. ``seats`` names the four strategies."""

    rules: Rules
    seats: tuple[str, ...]
    seed: int
    tally: Tally

    def setup(self) -> dict[str, object]:
        return {
            "rules": self.rules.name,
            "missing_return": self.rules.missing_return,
            "shared_seed": self.rules.shared_seed,
            "ranks": self.rules.ranks,
            "seats": self.seats,
            "seed": self.seed,
        }

    def to_json(self) -> dict[str, object]:
        tally, verdict = self.tally, judge_fairness(self.tally.wins, self.tally.games)
        return {
            **self.setup(),
            "games": tally.games,
            "wins": tally.wins,
            "ties": tally.counts["tie"],
            "stalemates": tally.counts["stalemate"],
            "unfinished": tally.counts["unfinished"],
            "mean_rounds": tally.mean_rounds,
            "sd_rounds": tally.rounds_deviation,
            "chi_squared": verdict.statistic,
            "p_value": verdict.p_value,
            "verdict": verdict.kind,
            "examples": dict(sorted(tally.examples.items())),
        }


def to_csv(runs: Iterable[Run]) -> str:
    """One table, with a row for each outcome and each length. No cell holds a user's text."""
    rows = [",".join(map(_cell, row)) for run in runs for row in _rows(run)]
    return "\r\n".join([_COLUMNS, *rows, ""])


def _rows(run: Run) -> Iterator[tuple[object, ...]]:
    tally, finished = run.tally, sum(run.tally.lengths.values())
    counts = [("outcome", share.outcome, share.count, tally.games) for share in shares(tally)]
    counts += [("rounds", str(n), count, finished) for n, count in sorted(tally.lengths.items())]
    for measure, value, count, of in counts:
        yield *run.setup().values(), measure, value, count, of, count / of, *interval(count, of)


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(value)
    return f"{value:.6f}" if isinstance(value, float) else str(value).lower()
