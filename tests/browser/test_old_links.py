"""A link that was shared once shows the same thing in every later release."""

import random
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

LINKS = {
    link: words
    for record in sorted((Path(__file__).parents[1] / "formats").glob("v*/links.toml"))
    for link, words in tomllib.loads(record.read_text(encoding="utf-8")).items()
}


@pytest.mark.parametrize("link", LINKS)
def test_an_old_link_shows_what_it_showed(app, link):
    stage = app.open(link).locator("main")
    for words in LINKS[link]:
        expect(stage).to_contain_text(words, use_inner_text=True)


@pytest.mark.extra
@pytest.mark.parametrize("link", LINKS)
def test_a_damaged_link_gets_a_screen_or_a_message(app, link):
    chance = random.Random(link)
    path, _, query = link.partition("?")
    for _ in range(2):
        at = chance.randrange(len(query))
        junk = chance.choice(["", "-", "%", "%00", "1e9", "9" * 30, "<b>", ",,", "&=", "한"])
        page = app.open(f"{path}?{query[:at]}{junk}{query[at + chance.randrange(3) :]}")
        assert app.status() == "ready", page.url
        expect(page.locator("main :is(.panel, .sentence, .notice):visible").first).to_be_visible()
