import csv
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from pylib.cards import Game, Rules
from pylib.cards.simulation import simulate
from tests.browser.app import double_click


def saved_counts(app):
    rows = csv.DictReader(app.download("Save as CSV").decode().splitlines())
    return [int(row["count"]) for row in rows if row["measure"] == "outcome"]


def counts(rules, games, seed):
    return list(simulate(rules, games, seed).counts.values())[:6]


def finished(page):
    expect(page.locator("[data-state=again]")).to_be_visible(timeout=120_000)


def test_a_guess_a_verdict_and_a_game_from_a_bar_and_from_a_bin(app):
    rules, page = (
        Rules.named("top-card", 4),
        app.open("/cards/fairness?rules=top-card&ranks=4&games=3000"),
    )
    app.click("Yes, the seats are equal")
    finished(page)
    expect(page.locator("[data-verdict=unfair]")).to_contain_text("These games say otherwise")
    assert saved_counts(app) == counts(rules, 3000, 1)
    assert ElementTree.fromstring(app.download("Save as SVG: How the games end")).tag.endswith(
        "svg"
    )
    assert app.axe() == []

    page.get_by_role("img", name="each ending").locator(".pickable").nth(4).click()
    app.click("Last step")
    expect(page.locator("[data-ending=tie]")).to_be_visible()
    page.go_back()
    finished(page)
    page.get_by_role("img", name="number of rounds").locator(
        ".pickable", has_text="7:"
    ).first.click()
    expect(page.locator(".felt")).to_be_visible()
    assert Game(rules, int(app.params()["seed"])).finish().rounds == 7


@pytest.mark.extra
def test_stop_keeps_the_results_and_frees_the_helpers_whose_totals_are_cpythons(new_app):
    app = new_app()
    app.page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', {value: 2})")
    page = app.open("/cards/fairness?games=1000000&ranks=6&seed=5&run=1")
    expect(page.locator("progress[max='1000000']")).to_have_attribute(
        "value", re.compile(r"^([5-9]\d{4}|\d{6})$"), timeout=120_000
    )
    _, helper = page.workers
    with helper.expect_event("close"):
        app.click("Stop")
    games = int(app.params()["until"])
    expect(page.locator("[data-games]")).to_have_attribute("data-games", str(games))
    assert saved_counts(app) == counts(Rules(ranks=6), games, 5)

    app.click("Go on")
    expect(page.locator("[data-games]")).not_to_have_attribute("data-games", str(games))
    with page.workers[-1].expect_event("close"):
        app.open("/")
    assert len(page.workers) == 1


def test_a_stopped_run_comes_back_from_its_link(app):
    page = app.open("/cards/fairness?ranks=5&run=1&until=100")
    expect(page.locator("[data-state=resume]")).to_contain_text("100 of 20,000 games")
    expect(page.locator("[data-verdict]")).to_contain_text("Too few games to tell")


def test_stop_keeps_the_games_played_so_far(app):
    page = app.open("/cards/fairness?games=100000&ranks=6&seed=5&run=1")
    expect(page.locator("[data-games]")).to_be_visible()
    app.click("Stop")
    assert saved_counts(app) == counts(Rules(ranks=6), int(app.params()["until"]), 5)


def test_two_sides_and_the_exact_chances(app):
    seats = "counting,random,random,random"
    page = app.open(f"/cards/fairness?ranks=3&games=300&run=1&vs-seats={seats}")
    finished(page)
    expect(page.get_by_text("11329/76545")).to_have_count(1)
    expect(page.locator("[data-verdict]")).to_have_count(2)
    assert app.axe() == []
    page.get_by_role("img", name="each ending").last.locator(".pickable").first.click()
    app.click("Last step")
    expect(page.locator(".sentence")).to_contain_text("Player 1 wins!")
    assert app.params()["seats"] == seats
    page.go_back()
    finished(page)
    page.set_viewport_size({"width": 360, "height": 700})
    assert not app.scrolls_sideways()


@pytest.mark.extra
def test_a_comparison_outlasts_a_game_from_its_second_chart_a_setting_and_a_reload(app):
    page = app.open("/cards/fairness?ranks=5&games=1000&vs-rules=top-card")
    app.click("No, some seats are better")
    finished(page)
    link, verdicts = app.params(), page.locator("[data-verdict]").all_text_contents()
    page.get_by_role("img", name="each ending").last.locator(".pickable").first.click()
    page.get_by_role("link", name="Is it fair?").click()
    expect(page.locator("[data-verdict]")).to_have_text(verdicts)

    page.get_by_role("combobox", name="Ranks").select_option("6")
    app.reload()
    page.locator("[data-replaced] .primary").click()
    app.settle()
    assert app.params() == link
    assert page.locator("[data-verdict]").all_text_contents() == verdicts


def test_a_button_plays_on_to_enough_wins(app):
    page = app.open("/cards/fairness?ranks=6&games=300&run=1&guess=fair")
    app.click("Play on to 4,000 wins")
    expect(page.locator("[data-verdict=fair]")).to_contain_text("These games agree with you")
    finished(page)
    assert sum(saved_counts(app)[:4]) >= 4000
    expect(app.button("Play on")).to_have_count(0)


def test_a_double_tap_on_stop_does_not_go_on_again(app):
    page = app.open("/cards/fairness?games=100000&seed=6&run=1")
    double_click(app, app.button("Stop"))
    expect(page.locator("[data-state=resume]")).to_be_visible()


@pytest.mark.extra
def test_the_lesson_ticks_its_games_once_they_have_been_played(app):
    page = app.open("/lessons/fairness?step=8")
    finished(page)
    page.evaluate("""() => new MutationObserver((_, observer) => {
      const games = document.querySelector("[data-games]")?.dataset.games;
      if (!document.querySelector("[data-open=false]")) return;
      document.body.dataset.tickedAt = games ?? 0;
      observer.disconnect();
    }).observe(document.body, { subtree: true, attributes: true })""")
    page.get_by_label("Games", exact=True).fill("10,000")
    page.keyboard.press("Enter")
    expect(page.locator("body[data-ticked-at]")).to_be_attached(timeout=120_000)
    assert page.locator("body").get_attribute("data-ticked-at") == "10000"


def test_too_many_games_get_a_message(app):
    page = app.open("/cards/fairness")
    page.get_by_role("textbox", name="Games").fill("2,000,000")
    app.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 1,000,000")
