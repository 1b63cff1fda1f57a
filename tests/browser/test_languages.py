"""A third language is one folder, and what it leaves out is in English."""

import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from pylib.hosting.site import Site
from tests.conftest import ROOT

POLISH = {
    "language": {"name": "Polski"},
    "shell": {"shell.share": "Udostępnij"},
    "core": {"core.error.too_large": "Limit to {limit:grouped} bajtów."},
}


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A copy of pylib, with a few words of Polish added."""
    clone = tmp_path_factory.mktemp("clone")
    shutil.copytree(ROOT / "pylib", clone / "pylib", ignore=shutil.ignore_patterns("site"))
    folder = clone / "pylib" / "locales" / "pl"
    folder.mkdir()
    for part, entries in POLISH.items():
        (folder / f"{part}.json").write_text(json.dumps(entries))
    return clone


def python(clone, *args, stdin=b""):
    done = subprocess.run([sys.executable, *args], cwd=clone, input=stdin, capture_output=True)
    return (done.stdout + done.stderr).decode()


def test_the_command_speaks_it_where_it_can(clone, monkeypatch):
    monkeypatch.setenv("LC_ALL", "pl_PL.UTF-8")
    said = python(clone, "-m", "pylib", "solve", stdin=b" " * 16_000_001)
    assert said == "bothends: Limit to 16\xa0000\xa0000 bajtów.\n"
    assert "Can't read gone.txt" in python(clone, "-m", "pylib", "solve", "gone.txt", "--lang=pl")


@pytest.mark.parametrize(
    ("call", "slug"), [("lessons.catalog.show", "deque"), ("exercises.catalog.show", "minimax")]
)
def test_lessons_and_exercises_fall_back_to_english(clone, api, call, slug):
    request = json.dumps({"call": call, "params": {"slug": slug, "lang": "pl"}})
    reply = python(clone, "-c", f"import pylib.api; print(pylib.api.handle({request!r}))")
    assert json.loads(reply)["answer"] == api(call, slug=slug, lang="en")["answer"]


@pytest.mark.extra
def test_the_page_offers_it_in_a_menu(clone, site_files, serve, new_app):
    for name in ("web", "scripts", ".cache"):
        shutil.copytree(ROOT / name, clone / name, symlinks=True)
    for path in filter(lambda path: path.is_file(), ROOT.iterdir()):
        shutil.copy(path, clone)
    (clone / "node_modules").symlink_to(ROOT / "node_modules")
    assert "Wrote the site" in python(clone, "build.py", "--out", "site")
    app = new_app(serve(Site.load(clone / "site").files).url, locale="pl-PL")

    page = app.open("/lessons/deque")
    menu = page.get_by_role("combobox", name="Language")
    expect(menu.locator("option")).to_have_text(["English", "한국어", "Polski"])
    expect(menu).to_have_value("pl")
    expect(app.button("Udostępnij")).to_be_visible()
    polish = page.locator("main").inner_text()
    menu.select_option("en")
    expect(app.button("Share")).to_be_visible()
    app.settle()
    assert page.locator("main").inner_text() == polish


@pytest.mark.extra
def test_the_decoder_and_the_grammar_are_fetched_only_when_needed(site_files, serve, new_app):
    host = serve(site_files)
    app = new_app(host.url)
    for route in ("/board", "/lessons/deque", "/exercises", "/board/judge"):
        page = app.open(route)
    assert [name for name in host.requests if "decoder" in name or "colouring" in name] == []

    saved = {"name": "in.txt", "mimeType": "text/plain", "buffer": "1\n1\n７ 현우".encode("cp949")}
    page.locator("input[type=file]").first.set_input_files(saved)
    expect(page.locator("textarea").first).to_have_value("1\n1\n７ 현우")
    expect(app.open("/board/solver").locator(".code-keyword").first).to_have_text("def")
