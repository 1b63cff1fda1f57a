"""Build the site and photograph routes: python -m scripts.screenshot FOLDER ROUTE..."""

from __future__ import annotations

import argparse
from pathlib import Path

from pylib.hosting.server import SiteServer
from scripts.browser import chromium, running, settle
from scripts.sitebuild.assemble import build_site

LOOKS = "1280-light-en,360-dark-ko"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("routes", nargs="+", metavar="route", help="such as '/board?numbers=1,2'")
    parser.add_argument("--looks", default=LOOKS, help=f"width-theme-language (default: {LOOKS})")
    args = parser.parse_args()
    with running(SiteServer(build_site().stamped(), 0)) as server, chromium() as browser:
        page = browser.new_page(reduced_motion="reduce", service_workers="block")
        page.on("console", lambda said: print(said.text) if said.type == "error" else None)
        page.on("pageerror", lambda error: print(error.stack))
        for number, route in enumerate(args.routes, 1):
            for look in args.looks.split(","):
                width, theme, lang = look.split("-")
                page.set_viewport_size({"width": int(width), "height": 720})
                joint = "&" if "?" in route else "?"
                page.goto(f"{server.url}#{route}{joint}theme={theme}&lang={lang}")
                page.wait_for_timeout(100)
                settle(page)
                page.wait_for_timeout(300)
                # A window as tall as the page, so that the sticky step bar is in its own place.
                height = page.evaluate("document.body.scrollHeight")
                page.set_viewport_size({"width": int(width), "height": max(height, 400)})
                path = args.folder / f"{number}-{look}.png"
                page.screenshot(path=path, full_page=True)
                print(path)


if __name__ == "__main__":
    main()
