"""``Rules``, and all that asks it, over the whole family of row games."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.board import solve
from pylib.board.play.record import GameRecord
from pylib.board.players import greedy_player, lookahead_player, perfect_player, random_player
from pylib.board.rules import FULL, TAKE_ONLY, IllegalMove, Move, Player, Position, Rules
from pylib.board.table import Table
from tests.board.brute import choices, row_game
from tests.board.family import SETTINGS

BOARDS = st.lists(st.integers(-9, 9), max_size=6).map(tuple)


@given(SETTINGS, BOARDS)
def test_every_range_has_the_moves_and_the_value_that_brute_force_finds(settings, numbers):
    rules = Rules(**settings)
    table = Table(numbers, rules)
    for end in range(len(numbers) + 1):
        for start in range(end + 1):
            row = numbers[start:end]
            found = [(gain, numbers[i:j]) for gain, i, j in rules.moves(numbers, start, end)]
            assert sorted(found) == sorted(choices(row, **settings))
            assert (len(row) < rules.shortest_move) == (not found)
            assert table.value(start, end) == row_game(row, **settings)
    assert solve(numbers, rules=rules) == row_game(numbers, **settings)


@given(SETTINGS, BOARDS, st.integers(0, 1000))
def test_a_game_is_played_and_costed_under_any_rules(settings, numbers, seed):
    game = GameRecord(Position.opening(numbers, Rules(**settings)))
    game.play_on(dict.fromkeys(Player, random_player(seed)))
    assert choices(game.position.remaining, **settings) == []
    copy = GameRecord(game.positions[0])
    copy.replay(game.notation)
    assert copy.turns == game.turns
    assert game.score(Player.HYUNWOO) - game.score(Player.SEOHA) == game.position.lead
    for turn, after in zip(game.turns, game.positions[1:], strict=True):
        row, gain = turn.before.remaining, turn.before.gain(turn.move)
        legal = choices(row, **settings)
        assert (gain, after.remaining) in legal
        reached = gain - row_game(after.remaining, **settings)
        assert turn.cost == row_game(row, **settings) - reached
        assert turn.before.gain(greedy_player(turn.before)) == max(legal)[0]


@given(SETTINGS, BOARDS)
def test_the_perfect_player_and_a_far_sighted_one_reach_the_value(settings, numbers):
    game = GameRecord(Position.opening(numbers, Rules(**settings)))
    game.play_on({Player.HYUNWOO: perfect_player(game.table), Player.SEOHA: lookahead_player(6)})
    assert not any(turn.cost for turn in game.turns)
    assert game.position.lead == row_game(numbers, **settings)


@pytest.mark.parametrize(
    ("rules", "numbers", "value"),
    [
        (Rules(take="any", discard=()), [4, -10, -20, 7], 7),  # UVa 10891
        (Rules(take=(1, 2, 3), discard=(), ends="left"), [1, 2, 3, 7], -1),  # LeetCode 1406: Bob
        (Rules(discard=(), score="rest"), [5, 3, 1, 4, 2], 6),  # LeetCode 1690
    ],
)
def test_published_samples(rules, numbers, value):
    assert solve(numbers, rules=rules) == value


def test_a_game_can_end_with_numbers_that_count_for_nobody():
    position = Position.opening([1, 2, 100], Rules(take=(2,), discard=(), ends="left"))
    position = position.after(Move("take", "left", 2))
    assert (position.is_over, position.remaining, position.lead) == (True, (100,), 3)
    with pytest.raises(IllegalMove):
        position.after(Move("take", "left", 1))


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("l2", "Move 1 .* no such move"),
        ("r", "Move 1 .* no such move"),
        ("ll3l3", "Move 3 .* too few numbers"),
        ("l0", "“l0” isn't a move"),
        ("3l", "“3” isn't a move"),
        ("l" + "9" * 5000, "isn't a move"),
    ],
    ids=lambda text: text[:20],
)
def test_a_move_outside_the_rules_is_named(moves, said):
    game = GameRecord(Position.opening(range(6), Rules(take=(1, 3), ends="left")))
    with pytest.raises(ValueError, match=said):
        game.replay(moves)


def test_equal_rules_are_one_key_whatever_they_have_been_asked():
    FULL.effects(5)
    assert {FULL: "full", TAKE_ONLY: "take-only"}[Rules()] == "full"
