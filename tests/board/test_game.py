import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.board.boards.seeded import Puzzle, puzzle_board, random_board
from pylib.board.play import review
from pylib.board.play.record import GameRecord
from pylib.board.players import greedy_player, lookahead_player, perfect_player, random_player
from pylib.board.rules import FULL, TAKE_ONLY, Move, Player, Position, Rules
from pylib.errors import InputError
from tests.board.brute import brute_force, choices, row_game

OPENINGS = st.builds(
    Position.opening,
    st.lists(st.integers(-9, 9), min_size=1, max_size=8),
    st.sampled_from([FULL, TAKE_ONLY]),
)
SEEDS = st.integers(0, 1000)


def played(opening, hyunwoo, seoha):
    game = GameRecord(opening)
    game.play_on({Player.HYUNWOO: hyunwoo, Player.SEOHA: seoha})
    return game


def first_moves(numbers, discards):
    """The mover's lead from each move, by its letter, worked out without pylib."""
    rests = {"l": (numbers[0], numbers[1:]), "r": (numbers[-1], numbers[:-1])}
    if discards and len(numbers) >= 2:
        rests |= {"L": (0, numbers[2:]), "R": (0, numbers[:-2])}
    return {move: gain - brute_force(rest, discards) for move, (gain, rest) in rests.items()}


@given(OPENINGS, SEEDS)
def test_costs_equal_brute_force_and_explain_the_result(opening, seed):
    game = played(opening, random_player(seed), random_player(seed))
    for turn in game.turns:
        leads = first_moves(
            opening.numbers[turn.before.start : turn.before.end], opening.rules.discard
        )
        assert {move.letter for move in turn.before.moves()} == set(leads)
        assert turn.cost == max(leads.values()) - leads[turn.move.letter]
    hyunwoo, seoha = (game.score(player) for player in Player)
    drift = sum(-turn.before.mover.sign * turn.cost for turn in game.turns)
    assert hyunwoo - seoha == game.position.lead == game.leads()[-1]
    assert hyunwoo - seoha == brute_force(opening.numbers, opening.rules.discard) + drift


@given(OPENINGS, SEEDS)
def test_the_perfect_player_gives_nothing_away(opening, seed):
    game = played(opening, random_player(seed), perfect_player(GameRecord(opening).table))
    assert review.mistakes(game, [Player.SEOHA]) == []
    assert game.position.lead <= brute_force(opening.numbers, opening.rules.discard)


@given(OPENINGS)
def test_the_best_line_reaches_the_value(opening):
    game = GameRecord(opening)
    game.play_on(dict.fromkeys(Player, perfect_player(game.table)))
    assert game.position.is_over
    assert game.position.lead == brute_force(opening.numbers, opening.rules.discard)


@given(OPENINGS)
def test_looking_ahead_runs_from_greedy_to_perfect(opening):
    assert lookahead_player(1)(opening) == greedy_player(opening)
    far = lookahead_player(opening.size)
    assert review.mistakes(played(opening, far, far), list(Player)) == []


def test_two_moves_ahead_sees_the_trap_that_greed_walks_into():
    opening = Position.opening([5, 100, 0, 1], TAKE_ONLY)
    assert greedy_player(opening) == Move("take", "left", 1)
    assert lookahead_player(2)(opening) == Move("take", "right", 1)


@pytest.mark.parametrize(
    ("moves", "rules", "said"),
    [
        ("lx", FULL, "Move 2 .* “x” isn't a move"),
        ("LR", FULL, "Move 2 .* only one number is left"),
        ("lrll", FULL, "Move 4 .* already empty"),
        ("L", TAKE_ONLY, "Move 1 .* no discards"),
    ],
)
def test_an_illegal_move_is_named(moves, rules, said):
    with pytest.raises(InputError, match=said):
        GameRecord(Position.opening([1, 2, 3], rules)).replay(moves)


@pytest.mark.parametrize("seed", range(25))
def test_brute_force_confirms_the_puzzles(seed):
    for rules in (FULL, TAKE_ONLY):
        numbers = puzzle_board(Puzzle.GREEDY_LOSES, seed, rules)
        leads = first_moves(numbers, rules.discard)
        assert leads["l" if numbers[0] > numbers[-1] else "r"] < 0 < max(leads.values())

        leads = first_moves(puzzle_board(Puzzle.ONE_MOVE, seed, rules), rules.discard)
        assert sum(lead > 0 for lead in leads.values()) == 1

    leads = first_moves(puzzle_board(Puzzle.ONLY_DISCARD, seed), True)
    assert max(leads["l"], leads["r"]) <= 0 < max(leads["L"], leads["R"])


@pytest.mark.parametrize(
    "settings",
    [
        {"take": (1, 3), "discard": (2,), "ends": "both", "score": "taken"},
        {"take": "any", "discard": (1,), "ends": "left", "score": "taken"},
        {"take": (4, 5), "discard": (3,), "ends": "both", "score": "taken"},
    ],
)
@pytest.mark.parametrize("puzzle", Puzzle)
def test_brute_force_confirms_puzzles_under_other_rules(puzzle, settings):
    numbers = puzzle_board(puzzle, 1, Rules(**settings))

    def leads(**changes):
        moves = choices(numbers, **settings | changes)
        return [(gain, gain - row_game(rest, **settings)) for gain, rest in moves]

    wins = sum(lead > 0 for _, lead in leads())
    claims = {
        Puzzle.GREEDY_LOSES: max(leads())[1] < 0,
        Puzzle.ONLY_DISCARD: all(lead <= 0 for _, lead in leads(discard=())),
        Puzzle.ONE_MOVE: wins == 1,
    }
    assert wins > 0
    assert claims[puzzle]


@pytest.mark.parametrize(
    "rules", [Rules((), (1, 2)), Rules((2,), (), "left"), Rules((100,), (), score="rest")]
)
def test_the_search_for_a_puzzle_ends(rules):
    with pytest.raises(InputError, match="turned up"):
        puzzle_board(Puzzle.GREEDY_LOSES, 1, rules)


def test_take_only_has_no_discard_puzzle():
    with pytest.raises(InputError, match="no discards"):
        puzzle_board(Puzzle.ONLY_DISCARD, 1, TAKE_ONLY)


def test_seeds_keep_their_boards_in_every_release():
    assert random_board(1, 5) == (-6, 12, 10, -3, 3)
    assert puzzle_board(Puzzle.ONLY_DISCARD, 1) == (-3, -7, 15, 1, 15, 9)
