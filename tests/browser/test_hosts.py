"""The site on hosts that misbehave, and what it says where it can't run."""

import re

import pytest
from playwright.sync_api import expect

from pylib.hosting.export import write_folder
from scripts.sitebuild.tools import ROOT
from tests.browser.app import SMALL_BOARD, finish_small_board, play_small_board
from tests.browser.hosts import under

LEAST_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"


def policy(text):
    return lambda name: {"Content-Security-Policy": text}


def test_under_a_sub_path_with_wrong_types_an_encoding_and_the_least_policy(
    serve, new_app, site_files
):
    def headers(name):
        wrong_type = {} if name.endswith((".html", ".js")) else {"Content-Type": "text/plain"}
        encoding = {"Content-Encoding": "gzip"} if name.endswith(".gz") else {}
        return wrong_type | encoding | policy(LEAST_POLICY)(name)

    host = serve(under("~kim/a/", site_files), headers=headers)
    app = new_app(f"{host.url}~kim/a/", noisy=True)
    play_small_board(app)
    expect(app.page.locator("body")).to_have_css("background-color", "rgb(246, 243, 236)")
    assert all(name.startswith("~kim/a/") for name in host.requests)


@pytest.mark.extra
def test_under_the_documented_policy_no_screen_breaks_a_rule(serve, new_app, site_files):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    app = new_app(serve(site_files, headers=policy(re.search("default-src.*", manual)[0])).url)
    play_small_board(app)
    for route in ("/", "/board/solver", "/deque", "/deque/costs", "/cards", "/cards/play"):
        app.open(route)
        assert app.status() == "ready"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("default-src 'self'", "wasm-unsafe-eval"),
        (f"{LEAST_POLICY}; worker-src 'none'", "worker-src 'self'"),
        ("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'", "connect-src 'self'"),
    ],
)
def test_a_policy_that_forbids_python_is_named(serve, new_app, site_files, text, advice):
    app = new_app(serve(site_files, headers=policy(text)).url, noisy=True)
    expect(app.open(SMALL_BOARD).locator("[data-failure]")).to_contain_text(advice)
    assert app.status() == "failed"


def test_scripts_of_the_wrong_type_are_named(serve, new_app, site_files):
    host = serve(
        site_files,
        headers=lambda name: {"Content-Type": "text/plain"} if name.endswith(".js") else {},
    )
    page = new_app(host.url, noisy=True).open("/")
    expect(page.get_by_role("alert")).to_contain_text("serve .js files as JavaScript")


def test_a_download_cut_short_can_be_tried_again(serve, new_app, site_files):
    host = serve(site_files, body=lambda name, data: data[:99_999] if "wasm" in name else data)
    app = new_app(host.url)
    expect(app.open(SMALL_BOARD).locator("[data-failure]")).to_contain_text("cut short")
    host.headers = lambda name: {"Content-Length": 99_999} if "wasm" in name else {}
    app.click("Try again")
    expect(app.page.locator("[data-failure]")).to_contain_text("cut short")
    assert app.status() == "failed"
    host.body, host.headers = (lambda name, data: data), (lambda name: {})
    app.click("Try again")
    finish_small_board(app.page)


@pytest.mark.extra
def test_a_stalled_download_shows_progress_and_then_says_so(serve, new_app, site_files):
    host = serve(site_files, hold=lambda name: "stdlib" in name)
    app = new_app(host.url)
    app.page.clock.install()
    app.page.goto(f"{host.url}#{SMALL_BOARD}")
    expect(app.page.get_by_text(re.compile(r"3\.\d / \d\.\d MB"))).to_be_visible()
    app.page.clock.fast_forward(21_000)
    expect(app.page.locator("[data-failure]")).to_contain_text("stalled")
    host.released.set()


@pytest.mark.extra
def test_a_game_goes_on_after_its_worker_dies(new_app):
    app = new_app()
    app.open(SMALL_BOARD)
    app.click("Take right")
    with app.page.workers[0].expect_event("close"):
        app.page.workers[0].evaluate("setTimeout(close)")
    app.click("Take left")
    expect(app.page.locator("[data-final-lead]")).to_have_attribute("data-final-lead", "-4")


def test_the_single_file_works_from_disk(bothends, new_app, site_files, tmp_path):
    page = tmp_path / "both ends.html"
    assert bothends("export", "--single-file", page).returncode == 0
    app = new_app(page.as_uri(), offline=True)
    play_small_board(app)
    for route in (
        "/?lang=ko",
        "/board/solver",
        "/board/judge",
        "/deque",
        "/cards/fairness",
        "/lessons/deque",
    ):
        app.open(route)
        assert app.status() == "ready"
    expect(app.page.locator(".lesson-screen")).to_contain_text("push_back(26)")


def test_the_folder_opened_from_disk_says_what_to_do(new_app, site_files, tmp_path):
    write_folder(site_files, tmp_path)
    app = new_app((tmp_path / "index.html").as_uri(), noisy=True)
    expect(app.open("/").get_by_role("alert")).to_contain_text("--single-file")
    assert app.status() == "failed"
