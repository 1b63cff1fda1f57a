"""A link that was shared once shows the same thing in every later release."""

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
