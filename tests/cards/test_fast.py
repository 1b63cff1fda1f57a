"""The fast path equals the engine on all that it accepts, and accepts nothing else."""

from collections import Counter
from dataclasses import dataclass, fields
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.cards import Game, Rules, counting, dice, fast
from pylib.cards.deck import read_hands
from pylib.cards.fast import TESTED_RULES, TESTED_STRATEGIES, bitslice, rolls
from pylib.cards.fast.batch import Batch
from pylib.cards.simulation import deal_seeds, simulate
from pylib.cards.strategies import NOBODY_CHOOSES, STRATEGIES
from pylib.cards.tally import Tally
from pylib.errors import InputError

RULES = sorted(TESTED_RULES, key=repr)
DRAW_RULES = [rules for rules in RULES if not rules.top_card]
SEATINGS = list(product(TESTED_STRATEGIES, repeat=4))


def by_engine(rules, seeds, strategies=NOBODY_CHOOSES, hands=None):
    tally = Tally()
    for seed in seeds:
        result = Game(rules, seed, strategies, hands).finish()
        tally.add(result.outcome, result.rounds, seed)
    return tally


def assert_equal_to_the_engine(*arguments):
    batch = Batch(*arguments)
    list(batch.play())
    assert batch.tally == by_engine(*arguments)


@pytest.mark.parametrize("games", [21, pytest.param(300, marks=pytest.mark.extra)])
@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_every_rule_set(rules, games):
    assert_equal_to_the_engine(rules, deal_seeds(rules.ranks, games))


@pytest.mark.parametrize("hands", ["A.2,2.A,3.3,4.4", "A.2.3,2.A,3.4.4.5,5", "A,2,3,4"])
@pytest.mark.parametrize("rules", [rules for rules in RULES if rules.ranks == 5], ids=repr)
def test_playing_on_from_given_hands(rules, hands):
    assert_equal_to_the_engine(rules, range(40), NOBODY_CHOOSES, read_hands(hands))


@pytest.mark.parametrize("rules", DRAW_RULES, ids=repr)
def test_every_strategy_with_every_deck(rules):
    seats = (TESTED_STRATEGIES * 4)[rules.ranks % len(TESTED_STRATEGIES) :][:4]
    assert set(seats) == set(TESTED_STRATEGIES)
    assert_equal_to_the_engine(rules, range(12), seats)


@pytest.mark.parametrize("strategy", TESTED_STRATEGIES)
def test_four_seats_with_one_strategy(strategy):
    assert_equal_to_the_engine(Rules(ranks=7), range(25), [strategy] * 4)


@pytest.mark.extra
@pytest.mark.parametrize("rules", DRAW_RULES, ids=repr)
def test_every_seating_with_every_deck(rules):
    for number, seats in enumerate(SEATINGS):
        assert_equal_to_the_engine(rules, deal_seeds(number, 9), seats)


@pytest.mark.parametrize("seed", range(3))
def test_a_batch_of_one(seed):
    assert_equal_to_the_engine(Rules(), [seed])


def test_all_that_the_page_offers_is_fast():
    """A new field fails here, until the fast path learns it or it is left to the engine."""
    values = {"bool": [False, True], "int": range(20)}
    for arguments in product(*(values[field.type] for field in fields(Rules))):
        try:
            rules = Rules(*arguments)
        except InputError:
            continue
        assert fast.can_play(rules, list(STRATEGIES.values())), rules


class LastSeatFirst(Rules):
    def pairs(self, shown, odd_one_out=0):
        return tuple((3 - b, 3 - a) for a, b in super().pairs(shown[::-1], odd_one_out))


class AlwaysShuffles(Rules):
    def shuffles_after(self, pairs):
        return True


@pytest.mark.parametrize("games", [99, 100, 250])
@pytest.mark.parametrize("subclass", [LastSeatFirst, AlwaysShuffles])
def test_a_subclass_holds_at_any_number_of_games(subclass, games):
    rules = subclass.named("top-card", ranks=3)
    tally = simulate(rules, games, seed=1)
    assert tally == by_engine(rules, deal_seeds(1, games))
    assert tally != simulate(Rules.named("top-card", ranks=3), games, seed=1)


def test_a_strategy_may_be_an_object_that_cannot_be_hashed():
    @dataclass
    class FromPlace:
        place: int

        def __call__(self, view):
            return view.hand[self.place]

    rules, seats = Rules(ranks=3), [FromPlace(0), counting, None, None]
    assert simulate(rules, 100, 1, seats) == by_engine(rules, deal_seeds(1, 100), seats)


@given(st.lists(st.integers(0, 65535), min_size=1, max_size=20), st.integers(1, 52))
def test_sliced_dice_roll_as_single_dice_do(faces, choices):
    everyone = 2 ** len(faces) - 1
    die = bitslice.DiceTable([face.to_bytes(2, "little") for face in faces]).die(0)
    rolled = bitslice.roll(die, bitslice.constant(choices, everyone, 6))
    groups = bitslice.by_value(rolled, everyone)
    assert all(groups[dice.roll(face, choices)] >> game & 1 for game, face in enumerate(faces))


@pytest.mark.parametrize("choices", range(2, dice.HAND_DICE + 2))
def test_a_shuffles_rolls_are_right_for_every_die(choices, monkeypatch):
    faces = range(2**dice.DIE_BITS)
    monkeypatch.setattr(rolls, "page_bytes", lambda face, *_: face.to_bytes(2, "little"))
    table = rolls.RollTable(faces, dice=1)
    list(table.read(1))
    groups = bitslice.by_value(table.roll(0, choices), 2 ** len(faces) - 1)
    counts = Counter(dice.roll(face, choices) for face in faces)
    first = 0
    for value in range(choices):  # The faces that give a value lie side by side.
        assert groups[value] == 2 ** counts[value] - 1 << first
        first += counts[value]
