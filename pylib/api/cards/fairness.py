"""``#/cards/fairness``: a run in portions, which any worker can play and which add up."""

from __future__ import annotations

from pylib.api.cards.setups import Setup, read_deck_size, read_setup
from pylib.api.cards.slices import advance
from pylib.api.endpoints import Params, endpoint
from pylib.cards.exact import has_exact_chances, work_out
from pylib.cards.explain.report import Run, to_csv
from pylib.cards.simulation import MAX_GAMES, deal_seeds, play_all, portions
from pylib.cards.explain.statistics import histogram, judge_fairness, shares
from pylib.cards.tally import Tally

DEFAULT_GAMES = 20_000
_LONGEST_DENOMINATOR = 10**9


@endpoint
def plan(params: Params) -> dict[str, object]:
    """One side, or two to compare. ``stops`` has where each of a side's portions ends."""
    games = params.integer("games", DEFAULT_GAMES, 1, MAX_GAMES)
    sides = [
        {
            "setup": setup.plain(),
            "stops": [part.stop for part in portions(setup.rules, games, setup.strategies)],
            "hasExact": has_exact_chances(setup.rules) and not any(setup.strategies),
        }
        for setup in _setups(params)
    ]
    return {"games": games, "sides": sides}


@endpoint
def play(params: Params) -> Tally | None:
    """Sliced. Plays the games of one ``side`` from ``start`` up to ``stop``."""
    setup = _setups(params)[params.data("side", 0)]
    seeds = deal_seeds(setup.seed, params.data("stop"))[params.data("start", 0) :]
    return advance((setup, seeds), play_all(setup.rules, seeds, setup.strategies))


@endpoint
def add_up(params: Params) -> dict[str, object]:
    """The sum of some ``tallies``, and what it shows."""
    tally = Tally()
    for part in params.data("tallies"):
        tally.merge(Tally.from_json(part))
    verdict = judge_fairness(tally.wins, tally.games)
    return {
        "tally": tally,
        "games": tally.games,
        "shares": shares(tally),
        "bins": histogram(tally, read_deck_size(params)),
        "meanRounds": tally.mean_rounds,
        "verdict": {
            "kind": verdict.kind,
            "headline": verdict.headline,
            "reason": verdict.reason,
            "test": verdict.test,
        },
    }


@endpoint
def exact(params: Params) -> dict[str, object] | None:
    """Sliced."""
    ranks = read_deck_size(params)
    chances = advance(("exact", ranks), work_out(ranks))
    if chances is None:
        return None
    return {
        "chances": {outcome: float(chance) for outcome, chance in chances.outcomes.items()},
        "fractions": {
            outcome: str(chance)
            for outcome, chance in chances.outcomes.items()
            if 1 < chance.denominator < _LONGEST_DENOMINATOR
        },
        "meanRounds": float(chances.mean_rounds),
    }


@endpoint
def csv(params: Params) -> str:
    """``tallies`` has one for each side, or null for a side with no games yet."""
    return to_csv(
        Run(setup.rules, setup.seats, setup.seed, Tally.from_json(tally))
        for setup, tally in zip(_setups(params), params.data("tallies"), strict=True)
        if tally
    )


def _setups(params: Params) -> list[Setup]:
    compares = "vs-rules" in params or "vs-seats" in params
    return [read_setup(params, prefix) for prefix in (("", "vs-") if compares else ("",))]
