"""Serve the app on this computer and open it."""

from __future__ import annotations

import argparse
import threading
from contextlib import suppress

from pylib.cli.console import add_language, whole_number
from pylib.hosting import DEFAULT_PORT
from pylib.messages import Message


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535),
        metavar="N",
        help=f"default: {DEFAULT_PORT}, or a free port when that is taken",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_language(parser)


def run(args: argparse.Namespace) -> int:
    # Imported here so that the other commands don't wait for the HTTP machinery.
    import webbrowser

    from pylib.hosting.server import bind
    from pylib.hosting.site import Site

    with bind(Site.load().files, args.port) as server, suppress(KeyboardInterrupt):
        print(Message("hosting.serving", url=server.url).text(args.lang), flush=True)
        if not args.no_browser:
            # Opening a text browser blocks until it quits.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0
