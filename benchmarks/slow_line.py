"""A server behind one 10 Mbit/s line, which all of its connections share.

A browser's own throttling is for one page, and so may spare its workers' requests.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Mapping

from pylib.hosting.server import SiteHandler, SiteServer

BYTES_A_SECOND = 1_250_000
ROUND_TRIP_SECONDS = 0.02
_PIECE = 16_384


class SlowServer(SiteServer):
    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(files, 0, _SlowHandler)
        self._lock = threading.Lock()
        self._free_at = 0.0

    def carry(self, size: int, ready_at: float) -> float:
        """Wait until the line has carried bytes that were ready at that time, and give the time."""
        with self._lock:
            self._free_at = arrives_at = max(self._free_at, ready_at) + size / BYTES_A_SECOND
        time.sleep(max(0, arrives_at - time.monotonic()))
        return arrives_at


class _SlowHandler(SiteHandler):
    server: SlowServer

    def do_GET(self) -> None:
        time.sleep(ROUND_TRIP_SECONDS)
        body, ready_at = self._send_headers(), time.monotonic()
        for start in range(0, len(body), _PIECE):
            piece = body[start : start + _PIECE]
            # Counted from the last piece's due time, so that a late thread doesn't slow the line.
            ready_at = self.server.carry(len(piece), ready_at)
            self.wfile.write(piece)
