"""Just enough SVG for objects to draw themselves in a notebook, by ``_repr_svg_``.

Each function gives markup. A picture brings its own background, so it reads in a dark theme too.

>>> picture(60, 40, "One tile", [box(5, 5, 50, 30, 7)]).count("<rect")
2
"""

from collections.abc import Iterable
from html import escape
from typing import Literal

INK, MUTED, LINE = "#1f2330", "#585e6e", "#c6c0b0"
PAPER, WHITE, SUNKEN, HIGHLIGHT = "#fffefb", "#ffffff", "#ebe7dc", "#ffefb5"
PLAYER_COLOURS = ("#1d5cc0", "#a84606", "#7b3fb5", "#086d70")
PLAYER_TINTS = ("#e3ecfb", "#fcebdd", "#f0e6fa", "#daf2f0")

CHARACTER_WIDTH = 8.5  # Of the monospaced font, rounded up.


def picture(width: float, height: float, title: str, parts: Iterable[str]) -> str:
    """A whole SVG document. Screen readers say ``title``."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" role="img" font-family="monospace" font-size="14">'
        f'<title>{escape(title)}</title><rect width="100%" height="100%" rx="8" fill="{PAPER}"/>'
        f"{''.join(parts)}</svg>"
    )


def label(
    x: float,
    y: float,
    text: object,
    *,
    colour: str = INK,
    anchor: Literal["start", "middle", "end"] = "start",
) -> str:
    """One line of text, whose middle is at height ``y``."""
    # XML has no way to write most control characters.
    shown = "".join(char if char.isprintable() else "\ufffd" for char in str(text))
    return (
        f'<text x="{x:g}" y="{y:g}" dy="0.35em" text-anchor="{anchor}" fill="{colour}">'
        f"{escape(shown)}</text>"
    )


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    text: object = "",
    *,
    fill: str = WHITE,
    stroke: str = LINE,
    colour: str = INK,
) -> str:
    """A rectangle from its top left corner, with ``text`` in its middle."""
    frame = (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="4" '
        f'fill="{fill}" stroke="{stroke}"/>'
    )
    if text == "":
        return frame
    return frame + label(x + width / 2, y + height / 2, text, colour=colour, anchor="middle")


def text_width(texts: Iterable[object]) -> float:
    """The room that the longest of ``texts`` needs."""
    return CHARACTER_WIDTH * max((len(str(text)) for text in texts), default=0)
