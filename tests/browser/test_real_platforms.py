"""Real platforms' own code, which .ci/run installs from PyPI into an environment of its own."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.browser import settle
from tests.browser.courses import package_for
from tests.browser.hosts import course_page
from tests.browser.workbench import Workbench
from tests.exercises.solutions import model

pytestmark = pytest.mark.extra

ROUTE = "/exercises/find-element"


@pytest.fixture(scope="module")
def platforms():
    folder = os.environ.get("BOTHENDS_PLATFORMS")
    assert folder, "set BOTHENDS_PLATFORMS to the virtual environment that .ci/run makes"
    return Path(folder)


def visit(page, url):
    page.goto(url)
    frame = page.locator("iframe").element_handle().content_frame()
    settle(frame)
    return Workbench(page, frame)


class RunestoneServer:
    """Stands in for the two requests that Runestone's page makes of its server."""

    def __init__(self):
        self.student, self.fails, self.answers = "kim", False, {}

    def __call__(self, route):
        if route.request.url.endswith("/results"):
            saved = self.answers.get(self.student, "")
            route.fulfill(status=500 if self.fails else 200, json={"detail": saved})
            return
        event = json.loads(route.request.post_data or "{}")
        if event.get("event") == "SPLICE.reportScoreAndState":
            self.answers[self.student] = event
        route.fulfill(json={"detail": {}})


def test_runestones_splice_host(platforms, browser, serve, site_url):
    dist = next(platforms.glob("lib/*/site-packages/runestone/dist"))
    # A book gets jQuery from Sphinx. The workbench has one too.
    jquery = next(platforms.glob("lib/*/site-packages/workbench/static/**/jquery.min.js"))
    scripts = [jquery.name, *json.loads((dist / "webpack_static_imports.json").read_text())["js"]]
    config = {"course": "a", "isLoggedIn": True, "useRunestoneServices": True, "logLevel": 10}
    config["new_server_prefix"] = "/ns"
    body = f"""<script>var eBookConfig = {json.dumps(config)}</script>
      {"".join(f'<script src="{name}"></script>' for name in scripts)}
      <div data-component="splice" id="question">
        <iframe src="{site_url}#{ROUTE}?embed=1" width=1200 height=1400></iframe></div>"""
    files = {path.name: path.read_bytes() for path in [jquery, *dist.glob("*.js")]}
    url, server = serve(files | course_page(body)).other_site_url, RunestoneServer()
    # Not `new_app`: when its request fails, Runestone's own page throws.
    with browser.new_context(locale="en-GB", service_workers="block") as context:
        context.set_default_timeout(60_000)
        context.route(f"{url}ns/**", server)
        page = context.new_page()

        bench = visit(page, url)
        with page.expect_response("**/bookevent"):
            assert bench.check(model("find-element")) == "accepted"
        passed = server.answers["kim"]
        assert (passed["div_id"], passed["score"], passed["correct"]) == ("question", 1, True)

        server.student = "lee"
        bench = visit(page, url)
        expect(bench.frame.locator("[data-offer]")).to_be_visible()
        assert bench.code() != model("find-element")
        bench.write("by_lee = 1")
        expect(bench.notice).to_contain_text("hasn't been sent")

        server.student, server.fails = "kim", True
        bench = visit(page, url)
        bench.write("unseen = 1")
        server.fails = False
        bench.frame.evaluate("dispatchEvent(new Event('online'))")
        bench.click("Use the course's work")
        assert bench.code() == model("find-element")
        assert server.answers == {"kim": passed}


@pytest.fixture
def open_edx(platforms, site_files, tmp_path):
    (tmp_path / "a.zip").write_bytes(package_for(ROUTE))
    command = [platforms / "bin" / "python", "-P", Path(__file__).with_name("open_edx.py"), "a.zip"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        url = server.stdout.readline().strip()
        assert url.startswith("http"), "the workbench didn't start"
        yield url
        server.terminate()


def test_open_edxs_scorm_block(open_edx, new_app):
    page = new_app(open_edx, noisy=True).page
    kims, lees = (f"{open_edx}scenario/course/?student={name}" for name in ("kim", "lee"))
    assert visit(page, kims).check(model("find-element")) == "accepted"
    expect(page.locator(".grade")).to_have_text("100")

    assert visit(page, lees).code() != model("find-element")
    expect(page.locator(".grade")).to_have_text("0")

    page.evaluate("localStorage.clear()")
    bench = visit(page, kims)
    assert (bench.code(), bench.best.inner_text()) == (model("find-element"), "Best score: 100%")
    with page.expect_response("**/scorm_set_values/**"):
        bench.write("worse = 1")
    assert visit(page, kims).code() == "worse = 1"
    expect(page.locator(".grade")).to_have_text("100")
    expect(page.locator(".completion-status")).to_have_text("completed")
