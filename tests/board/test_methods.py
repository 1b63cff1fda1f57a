import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib.board import solve
from pylib.board.boards.seeded import random_board
from pylib.board.methods import METHODS, moves
from pylib.board.rules import MAX_VALUE, Position
from tests.board.brute import brute_force

values = st.integers(-3, 3) | st.integers(-1000, 1000) | st.sampled_from([-MAX_VALUE, MAX_VALUE])
boards = st.lists(values, min_size=1, max_size=7).map(tuple)


@settings(max_examples=200)
@given(boards, st.booleans())
def test_every_method_agrees_with_brute_force(numbers, discards):
    found = {name: method(numbers, discards) for name, method in METHODS.items()}
    assert found == dict.fromkeys(METHODS, brute_force(numbers, discards))


@pytest.mark.parametrize("discards", [True, False])
@pytest.mark.parametrize("name", ["minimax", "negamax", "table"])
def test_the_quick_methods_agree_with_the_fast_path_on_50_numbers(name, discards):
    numbers = random_board(4, 50)
    assert METHODS[name](numbers, discards) == solve(numbers, discards)


@given(boards, st.booleans())
def test_the_methods_moves_are_the_rules_moves_in_the_same_order(numbers, discards):
    position = Position.opening(numbers, discards)
    assert list(moves(numbers, 0, len(numbers), discards)) == [
        (position.gain(move), position.after(move).start, position.after(move).end)
        for move in position.moves()
    ]
