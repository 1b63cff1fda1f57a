"""A container as a picture in a notebook. Long runs fold, as they do on the page."""

from __future__ import annotations

from collections.abc import Iterable

from pylib import svg
from pylib.deque.allocators import Block
from pylib.deque.chunks import Chunks
from pylib.deque.explore.picture import fold
from pylib.deque.store import Store
from pylib.text import excerpt

_SHOWN = 16  # the most slots of a block, or of the map, that are all drawn
_NEAR = 3  # otherwise, how many show at each end of the elements
_ROW, _HEIGHT, _MARGIN = 36, 30, 10
_MAP_WIDTH, _LINK_WIDTH = 100, 24

Cell = tuple[str, bool]  # its text, and whether elements are in it


def draw(store: Store, name: str) -> str:
    """A row for each map slot and its chunk, or a vector's one row."""
    if isinstance(store, Chunks):
        rows, left = _chunk_rows(store), _MARGIN + _MAP_WIDTH + _LINK_WIDTH
        title = f"{name}: size {store.size}, {store.chunk_size}-slot chunks"
    else:
        rows, left = [("", _cells(store.cell(0)[0], range(store.size)))], _MARGIN
        title = f"{name}: size {store.size}, capacity {len(store.cell(0)[0])}"
    pitch = max(30, svg.text_width(text for _, cells in rows for text, _ in cells) + 12)
    parts = [svg.label(_MARGIN, 18, title, colour=svg.MUTED)]
    for row, (slots, cells) in enumerate(rows, start=1):
        y = row * _ROW
        if slots:
            parts.append(svg.box(_MARGIN, y, _MAP_WIDTH, _HEIGHT, slots, fill=svg.SUNKEN))
        if slots and cells:
            parts.append(svg.label(left - _LINK_WIDTH / 2, y + _HEIGHT / 2, "→", anchor="middle"))
        for column, (text, filled) in enumerate(cells):
            fill, colour = (svg.PLAYER_TINTS[0], svg.INK) if filled else (svg.WHITE, svg.MUTED)
            x = left + column * pitch
            parts.append(svg.box(x, y, pitch - 2, _HEIGHT, text, fill=fill, colour=colour))
    widest = left + pitch * max((len(cells) for _, cells in rows), default=0)
    width = max(widest, _MARGIN + svg.text_width([title])) + _MARGIN
    return svg.picture(width, (len(rows) + 1) * _ROW + _MARGIN, title, parts)


def _chunk_rows(store: Chunks) -> list[tuple[str, list[Cell]]]:
    size, slots, held = store.chunk_size, len(store.map), store.held_slots()
    ends = [end // size % slots for end in (store.start, store.start + store.size) if slots]
    rows: list[tuple[str, list[Cell]]] = []
    for run in _runs(slots, ends, cuts={*held} ^ {slot + 1 for slot in held}):
        label = f"map[{run.start}]" if len(run) == 1 else f"{len(run)} slots"
        if (chunk := store.map[run.start]) is None:
            rows.append((label, []))
        elif len(run) > 1:
            rows.append((label, [("…", True)]))
        else:
            ring = slots * size
            filled = [
                s for s in range(size) if (run.start * size + s - store.start) % ring < store.size
            ]
            rows.append(
                (label, _cells(chunk, range(filled[0], filled[-1] + 1) if filled else range(0)))
            )
    return rows


def _cells(block: Block, filled: range) -> list[Cell]:
    ends = filled.start, filled.stop
    cells = []
    for run in _runs(len(block), ends if filled else (), ends):
        is_filled = run.start in filled
        if len(run) > 1:
            cells.append((f"×{len(run)}", is_filled))
        else:
            cells.append((excerpt(repr(block[run.start])) if is_filled else "", is_filled))
    return cells


def _runs(length: int, ends: Iterable[int], cuts: Iterable[int]) -> list[range]:
    near = (place for end in ends for place in range(end - _NEAR, end + _NEAR))
    return fold(0, length, range(length) if length <= _SHOWN else near, cuts)
