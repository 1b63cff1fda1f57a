"""The card game's figures over many games, in CPython, beside an independent simulation's."""

from __future__ import annotations

from collections.abc import Sequence

from benchmarks.bench import Bench
from benchmarks.card_reference import ROWS, largest_error
from pylib.cards import Rules
from pylib.cards.simulation import MAX_GAMES, simulate

GAMES_A_ROUND = 20_000
COLUMNS = ["Rules", "Ranks", "Games", "Player 1", "2", "3", "4", "Tie", "Stalemate", "Rounds (sd)"]


def run(bench: Bench) -> None:
    games, lines = min(bench.rounds * GAMES_A_ROUND, MAX_GAMES), []
    for row in ROWS:
        tally = simulate(Rules.named(row.rules, row.ranks), games, seed=2)
        assert tally.mean_rounds and tally.rounds_deviation
        shares = [count / games for count in tally.counts.values()][: len(row.shares)]
        ours = _figures(games, shares, tally.mean_rounds, tally.rounds_deviation)
        theirs = _figures(row.games, row.shares, row.rounds, row.deviation)
        lines.append([row.rules, row.ranks, *ours, f"{largest_error(row, tally):.1f}"])
        lines.append(["reference", row.ranks, *theirs, ""])
    bench.table([*COLUMNS, "Widest gap, in standard errors"], lines)


def _figures(games: int, shares: Sequence[float], rounds: float, deviation: float) -> list[str]:
    return [f"{games:,}", *(f"{share:.4f}" for share in shares), f"{rounds:.2f} ({deviation:.2f})"]
