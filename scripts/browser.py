"""Real Chromium and a real server, for the tests, the benchmarks and screenshots.

Run as a program, it makes sure that there is a Chromium to drive.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Browser, Frame, Page, sync_playwright

from pylib.hosting.server import SiteServer

Server = TypeVar("Server", bound=SiteServer)

# The headless shell comes first: it is Playwright's own choice, and opens a profile much sooner.
_CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)

_SETTLED = """() => document.documentElement.dataset.python !== "loading"
    && !document.querySelector("[data-stage][aria-busy]")"""


def find_chromium() -> str | None:
    found = filter(None, map(shutil.which, _CHROMIUMS))
    return os.environ.get("BOTHENDS_CHROMIUM") or next(found, None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-gpu", "--disable-quic"]
        )
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def running(server: Server) -> Iterator[Server]:
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()


def settle(page: Page | Frame) -> None:
    """Wait until the screen has drawn Python's answer to what is in the address."""
    # Not wait_for_function, which needs eval and so can't run under a strict policy.
    page.locator("html:not([data-python=loading])[data-python]").wait_for(state="attached")
    for _ in range(6000):
        if page.evaluate(_SETTLED):
            return
        page.wait_for_timeout(15)
    raise TimeoutError("the screen is still waiting for Python")


def install_chromium() -> None:
    """Debian's package where we can install it, and elsewhere Playwright's own build."""
    # Ubuntu has apt too, but its chromium is a snap.
    if Path("/etc/debian_version").exists() and not Path("/etc/lsb-release").exists():
        root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        if not root or shutil.which("sudo"):
            subprocess.run([*root, "apt-get", "update", "-qq"])
            packages = ["chromium-headless-shell", "fonts-noto-cjk"]
            subprocess.run([*root, "apt-get", "install", "-y", "-qq", *packages])
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not find_chromium():
    install_chromium()
