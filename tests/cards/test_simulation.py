from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.card_reference import ROWS, largest_error
from pylib.cards import Game, Rules, counting, dice, lanes, likeliest
from pylib.cards.batch import Batch
from pylib.cards.deck import read_hands
from pylib.cards.simulation import MAX_GAMES, deal_seeds, play_all, portions, simulate
from pylib.cards.strategies import NOBODY_CHOOSES
from pylib.cards.tally import Tally
from pylib.cards.work import complete
from pylib.chance import MAX_SEED
from pylib.errors import InputError
from tests.cards.variants import VARIANTS


def by_engine(rules, seeds, hands=None, strategies=NOBODY_CHOOSES):
    tally = Tally()
    for seed in seeds:
        result = Game(rules, seed, strategies, hands).finish()
        tally.add(result.outcome, result.rounds, seed)
    return tally


def by_batch(rules, seeds, hands=None, strategies=NOBODY_CHOOSES):
    batch = Batch(rules, seeds, strategies, hands)
    list(batch.play())
    return batch.tally


@pytest.mark.parametrize("ranks", range(1, 14))
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_fast_path_plays_the_engines_games(variant, ranks):
    rules, seeds = replace(VARIANTS[variant], ranks=ranks), deal_seeds(ranks, 61)
    assert by_batch(rules, seeds) == by_engine(rules, seeds)


@pytest.mark.parametrize("hands", ["A.2,2.A,3.3,4.4", "A.2.3,2.A,3.4.4.5,5", "A,2,3,4"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_fast_path_plays_on_from_given_hands(variant, hands):
    arguments = VARIANTS[variant], range(40), read_hands(hands)
    assert by_batch(*arguments) == by_engine(*arguments)


@pytest.mark.parametrize("ranks", [1, 2, 4, 7, 13])
@pytest.mark.parametrize(
    "strategies",
    [[counting] * 4, [likeliest] * 4, [None, likeliest, None, counting]],
    ids=["counting", "likeliest", "mixed"],
)
def test_the_fast_path_follows_the_strategies(strategies, ranks):
    arguments = Rules(ranks=ranks), range(45), None, strategies
    assert by_batch(*arguments) == by_engine(*arguments)


def test_a_strategy_of_ones_own_is_simulated_too():
    strategies = [lambda view: view.pick(view.hand)] * 4
    assert simulate(Rules(ranks=4), 150, 1, strategies) == simulate(Rules(ranks=4), 150, 1)


@pytest.mark.parametrize("seed", range(3))
def test_a_batch_of_one(seed):
    assert by_batch(Rules(), [seed]) == by_engine(Rules(), [seed])


@given(st.lists(st.integers(0, 65535), min_size=1, max_size=20), st.integers(1, 52))
def test_lanes_roll_as_single_dice_do(faces, choices):
    everyone = 2 ** len(faces) - 1
    die = lanes.DiceTable([face.to_bytes(2, "little") for face in faces]).die(0)
    groups = lanes.by_value(lanes.roll(die, lanes.constant(choices, everyone, 6)), everyone)
    assert all(groups[dice.roll(face, choices)] >> game & 1 for game, face in enumerate(faces))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row.rules}-{row.ranks}")
def test_the_reference_figures(row):
    tally = simulate(Rules.named(row.rules, row.ranks), 10_000, seed=1)
    assert largest_error(row, tally) < 3.5
    assert tally.rounds_deviation == pytest.approx(row.deviation, rel=0.04)


def test_totals_do_not_depend_on_how_the_games_are_shared_out():
    rules, seeds, total = Rules(ranks=6), deal_seeds(5, 3500), Tally()
    for part in reversed(list(portions(rules, len(seeds), NOBODY_CHOOSES))):
        total.merge(complete(play_all(rules, seeds[part.start : part.stop])))
    assert total == simulate(rules, 3500, seed=5)


def test_every_example_is_a_game_that_ended_so():
    rules = Rules.named("as-coded", 8)
    tally = simulate(rules, 1000, seed=2)
    assert len(tally.examples) == 6
    for outcome, seed in tally.examples.items():
        assert Game(rules, seed).finish().outcome == outcome
    for rounds, seed in tally.length_examples.items():
        result = Game(rules, seed).finish()
        assert result.emptied and result.rounds == rounds


def test_runs_have_deals_of_their_own_that_fit_in_a_link():
    assert deal_seeds(1, MAX_GAMES)[-1] < deal_seeds(2, 1)[0]
    for seed in (MAX_SEED, MAX_SEED // MAX_GAMES, MAX_SEED // MAX_GAMES - 1):
        assert deal_seeds(seed, MAX_GAMES)[-1] <= MAX_SEED


@pytest.mark.parametrize("games", [0, -1, MAX_GAMES + 1])
def test_the_number_of_games_has_limits(games):
    with pytest.raises(InputError, match="1 to 1,000,000"):
        simulate(Rules(), games, seed=1)
