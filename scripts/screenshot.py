"""Build the site and photograph the window: python -m scripts.screenshot FOLDER ROUTE..."""

from __future__ import annotations

import argparse
from pathlib import Path

from pylib.hosting.server import SiteServer
from scripts.browser import chromium, running, settle, show
from scripts.sitebuild.assemble import build_site

LOOKS = "1366x657-light-en,1366x657-dark-ko,360x720-dark-en,360x720-light-ko"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("routes", nargs="+", metavar="route", help="such as '/board?numbers=1,2'")
    parser.add_argument("--looks", default=LOOKS, help=f"size-theme-language (default: {LOOKS})")
    parser.add_argument("--to", metavar="SELECTOR", help="scroll this element into view first")
    args = parser.parse_args()
    with running(SiteServer(build_site().stamped(), 0)) as server, chromium() as browser:
        page = browser.new_page(reduced_motion="reduce", service_workers="block")
        page.on("console", lambda said: print(said.text) if said.type == "error" else None)
        page.on("pageerror", lambda error: print(error.stack))
        for number, route in enumerate(args.routes, 1):
            for look in args.looks.split(","):
                size, theme, lang = look.split("-")
                width, height = map(int, size.split("x"))
                page.set_viewport_size({"width": width, "height": height})
                joint = "&" if "?" in route else "?"
                show(page, server.url, f"{route}{joint}theme={theme}&lang={lang}")
                if args.to:
                    page.locator(args.to).first.scroll_into_view_if_needed()
                    settle(page)
                path = args.folder / f"{number}-{look}.png"
                page.screenshot(path=path)
                print(path)


if __name__ == "__main__":
    main()
