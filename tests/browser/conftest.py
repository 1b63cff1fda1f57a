"""Real Chromium, site and Pyodide. A page error or an outside request fails a test."""

from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from pylib.hosting.server import SiteServer
from scripts.browser import running
from tests.browser.app import App
from tests.browser.hosts import Host

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def site_url(site_files):
    with running(SiteServer(site_files, 0)) as server:
        yield server.url


class Watched:
    """A page in a profile of its own, with a list of what has gone wrong in it."""

    def __init__(self, browser, origins, **options):
        defaults = {"locale": "en-GB", "reduced_motion": "reduce", "service_workers": "block"}
        self.context = browser.new_context(**{**defaults, **options})
        self.context.set_default_timeout(60_000)
        self.faults = []
        self.origins = {urlsplit(url).netloc for url in origins}
        self.context.on("request", self._check_origin)
        self.context.on("weberror", lambda error: self.faults.append(error.error.stack))
        self.context.on("console", self._check_console)
        self.page = self.context.new_page()

    def _check_origin(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.netloc not in self.origins:
            self.faults.append(f"a request to another origin: {request.url}")

    def _check_console(self, message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    @contextmanager
    def clean(self):
        try:
            yield
        finally:
            faults, self.faults = self.faults, []
        assert faults == []


@pytest.fixture(scope="module")
def _module_page(browser, site_url):
    watched = Watched(browser, [site_url])
    yield watched
    watched.context.close()


@pytest.fixture
def app(_module_page, site_url):
    """The app at its home page. A module's tests share one page, to spare Python's start-up."""
    with _module_page.clean():
        _module_page.page.set_viewport_size({"width": 1280, "height": 800})
        shared = App(_module_page.page, site_url)
        shared.open("/")
        shared.page.evaluate("localStorage.clear()")
        yield shared


@pytest.fixture
def new_app(browser, site_url):
    """Makes an app in a new profile, not yet opened. Options go to Playwright's new_context.

    `others` lists further origins that it may use; `noisy` allows errors in its console.
    """
    with ExitStack() as stack:

        def make(url=site_url, others=(), noisy=False, **options):
            watched = Watched(browser, [url, *others], **options)
            if noisy:
                watched.context.remove_listener("console", watched._check_console)
            stack.enter_context(watched.clean())
            stack.callback(watched.context.close)
            return App(watched.page, url)

        yield make


@pytest.fixture
def serve():
    """Starts a `hosts.Host` for the length of a test."""
    with ExitStack() as stack:
        yield lambda files, **hooks: stack.enter_context(running(Host(files, **hooks)))
