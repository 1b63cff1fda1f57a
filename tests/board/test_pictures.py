from xml.etree import ElementTree

from pylib import svg
from pylib.board import Position, Rules, Table
from tests.board.brute import brute_force


def texts(markup):
    return [node.text for node in ElementTree.fromstring(markup).findall("{*}text")]


def test_a_game_shows_its_rules_its_standing_and_its_row():
    game = Position.opening([7, -5, 8], Rules(take=(1, 2), discard=())).after("r2")
    assert texts(game._repr_svg_()) == [
        "Take 1 or 2 numbers from either end, and score what you take.",
        "Hyunwoo's lead is +3, with Seoha to move.",
        *["7", "-5", "8"],
    ]
    assert "The game is over, and Hyunwoo's lead is -4." in texts(game.after("l")._repr_svg_())


def test_a_table_shows_the_value_of_every_range():
    rows = [[7], [-5], [8], [7, -5], [-5, 8], [7, -5, 8]]
    expected = [*map(brute_force, rows), 7, -5, 8]
    assert texts(Table([7, -5, 8])._repr_svg_())[-9:] == list(map(str, expected))


def test_empty_and_huge_boards_still_give_a_small_picture():
    for thing in (
        Table([]),
        Position.opening([]),
        Table(range(200)),
        Position.opening(range(9999)),
    ):
        assert 0 < len(texts(thing._repr_svg_())) < 600
    assert "Only the first 30 of the 31 numbers are drawn." in texts(Table(range(31))._repr_svg_())


def test_text_stays_text():
    markup = svg.picture(9, 9, "<b>&", [svg.box(0, 0, 9, 9, "</text>\0")])
    assert texts(markup) == ["</text>\ufffd"]
