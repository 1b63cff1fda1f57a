from collections import Counter
from random import Random

from scipy.stats import chisquare

from pylib.chance import Chance


def test_choices_come_from_the_one_sequence_that_python_promises():
    promised, chance = Random(2022), Chance(2022)
    assert [chance.below(52) for _ in range(9)] == [int(promised.random() * 52) for _ in range(9)]


def test_streams_of_one_seed_differ():
    streams = [(), (0,), (1,), (0, 0), (0, 1), (1, 0)]
    assert len({Chance(7, *stream).random() for stream in streams}) == len(streams)


def test_every_order_is_as_likely():
    chance = Chance(1)
    counts = Counter(tuple(chance.shuffled("abcd")) for _ in range(12_000))
    assert len(counts) == 24
    assert chisquare(list(counts.values())).pvalue > 0.01
