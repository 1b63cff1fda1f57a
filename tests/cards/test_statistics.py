import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from pylib.cards.explain.statistics import chi_squared, histogram, interval, judge_fairness
from pylib.cards.tally import Tally


@given(st.integers(0, 10**6), st.integers(0, 10**6))
def test_intervals_are_scipys(count, others):
    games = max(1, count + others)
    expected = stats.binomtest(count, games).proportion_ci(method="wilson")
    assert interval(count, games) == pytest.approx(tuple(expected), abs=1e-12)


@given(st.lists(st.integers(1, 300), min_size=4, max_size=4), st.sampled_from([0, 10**3, 10**5]))
def test_chi_squared_is_scipys(gaps, base):
    wins = [base + gap for gap in gaps]
    assert chi_squared(wins) == pytest.approx(tuple(stats.chisquare(wins)), rel=1e-9)


@pytest.mark.parametrize(
    ("wins", "kind"),
    [
        ([0, 0, 0, 0], "too-few"),
        ([19, 0, 0, 0], "too-few"),
        ([20, 0, 0, 0], "unfair"),
        ([202, 202, 190, 167], "too-few"),
        ([2021, 2023, 1896, 1667], "unfair"),
        ([1883, 1882, 1883, 1881], "fair"),
    ],
)
def test_verdicts(wins, kind):
    assert judge_fairness(wins).kind == kind


def test_fair_is_said_only_when_the_top_card_bias_would_have_shown():
    shares = [0.2021, 0.2023, 0.1896, 0.1667]
    fewest = next(4 * n for n in range(5, 10**4) if judge_fairness([n] * 4).kind == "fair")
    shift = fewest * sum((share / sum(shares) - 0.25) ** 2 / 0.25 for share in shares)
    assert stats.ncx2.sf(stats.chi2.isf(0.01, 3), 3, shift) > 0.95


@given(st.lists(st.integers(1, 600), min_size=2), st.integers(1, 13))
def test_lengths(lengths, ranks):
    tally = Tally()
    tally.add("stalemate", 999, len(lengths))
    for seed, rounds in enumerate(lengths):
        tally.add("tie", rounds, seed)
    assert tally.mean_rounds == pytest.approx(statistics.mean(lengths))
    assert tally.rounds_deviation == pytest.approx(statistics.stdev(lengths))
    bins = histogram(tally, ranks)
    assert sum(each.count for each in bins) == len(lengths)
    for each in bins:
        inside = [seed for seed, rounds in enumerate(lengths) if each.first <= rounds <= each.last]
        assert (each.count, each.example) == (len(inside), min(inside, default=None))


def test_a_deck_that_always_ties_needs_no_more_games():
    assert [judge_fairness([0] * 4, games).kind for games in (10, 10_000)] == ["too-few", "fair"]
