import pytest

from tests.browser.window import (
    LAPTOP,
    PHONE,
    PROJECTOR,
    SMALL_PROJECTOR,
    assert_in_one_window,
    open_at,
    smallest_text,
)

GAME = "/cards?rules=as-coded&step=20"


@pytest.mark.parametrize(
    ("size", "more"), [(LAPTOP, ""), (SMALL_PROJECTOR, "&present=1"), (PROJECTOR, "&present=1")]
)
def test_the_table_and_its_checks_share_the_window_with_the_step_bar(app, size, more):
    page = open_at(app, size, GAME + more)
    app.press("PageDown")
    assert app.params()["step"] == "21"
    assert_in_one_window(page, ".felt", "[data-panel=checks] table")
    if size == PROJECTOR:
        assert smallest_text(page, ".felt, .chart") >= 20


def test_on_a_phone_a_step_brings_the_whole_table_into_view(app):
    page = open_at(app, PHONE, GAME)
    app.press("ArrowRight")
    assert_in_one_window(page, ".felt")


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_seat_shows_the_whole_table_from_the_start(app, size):
    assert_in_one_window(open_at(app, size, "/cards/play"), ".felt")
