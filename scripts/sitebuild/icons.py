"""The app's icon as PNG: two upright tiles in the players' colours, as in web/static/icon.svg."""

from __future__ import annotations

import math
import struct
import zlib

PAPER, BLUE, ORANGE = (246, 243, 236), (33, 98, 201), (184, 78, 8)

# As shares of the icon's width. The tiles stay inside the circle that a launcher may crop to.
TILE_CENTRE, HALF_WIDTH, HALF_HEIGHT, RADIUS = 0.15, 0.12, 0.21, 0.05


def icon_png(size: int) -> bytes:
    def beyond(offset: int, centre: float, half: float) -> float:
        return max(abs(abs((offset + 0.5) / size - 0.5) - centre) - half + RADIUS, 0)

    def row(above: float) -> bytes:
        pixels = bytearray(b"\0")
        for x in range(size):
            distance = math.hypot(beyond(x, TILE_CENTRE, HALF_WIDTH), above) - RADIUS
            cover = min(max(0.5 - distance * size, 0), 1)
            tile = BLUE if x < size / 2 else ORANGE
            pixels += bytes(round(p + (t - p) * cover) for p, t in zip(PAPER, tile, strict=True))
        return bytes(pixels)

    heights = [min(beyond(y, 0, HALF_HEIGHT), RADIUS + 1 / size) for y in range(size)]
    rows = {above: row(above) for above in set(heights)}
    return (
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0))
        + _chunk(b"IDAT", zlib.compress(b"".join(rows[above] for above in heights)))
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
