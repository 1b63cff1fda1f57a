"""How a game and a solved table draw themselves in a notebook."""

from __future__ import annotations

from textwrap import wrap

from pylib import svg
from pylib.board.rules import Player, Position
from pylib.board.settings import describe
from pylib.board.table import Table
from pylib.messages import Message

_MARGIN, _LINE, _GAP = 12, 22, 4
_TILE_HEIGHT, _CELL_HEIGHT = 40, 26
_WIDTH = 640
_MOST_TILES, _MOST_COLUMNS = 400, 30


def draw_position(position: Position) -> str:
    """The row, with outlines for the numbers that have gone, under the rules and the standing."""
    if position.is_over:
        standing = Message("board.picture.over", lead=position.lead)
    else:
        standing = Message("board.picture.turn", lead=position.lead, player=position.mover.label)
    numbers = position.numbers[:_MOST_TILES]
    captions = [describe(position.rules), standing, *_left_out(position.numbers, _MOST_TILES)]
    parts, top = _captions(captions)
    step = max(svg.text_width(numbers) + 16, _TILE_HEIGHT) + _GAP
    columns = max(1, int(_WIDTH // step))
    colour = svg.PLAYER_COLOURS[list(Player).index(position.mover)]
    stroke = svg.MUTED if position.is_over else colour
    y = top
    for index, number in enumerate(numbers):
        x, y = _MARGIN + index % columns * step, top + index // columns * (_TILE_HEIGHT + _GAP)
        place = (x, y, step - _GAP, _TILE_HEIGHT)
        if position.start <= index < position.end:
            parts.append(svg.box(*place, number, stroke=stroke))
        else:
            parts.append(svg.box(*place, number, fill=svg.SUNKEN, stroke="none", colour=svg.LINE))
    width = max(_WIDTH, step) + 2 * _MARGIN
    return svg.picture(width, y + _TILE_HEIGHT + _MARGIN, standing.text(), parts)


def draw_table(table: Table) -> str:
    """A pyramid on the board. Each cell stands over the middle of its range."""
    size = min(len(table.numbers), _MOST_COLUMNS)
    title = Message("board.picture.table", lead=table.value(0, len(table.numbers)))
    parts, top = _captions([describe(table.rules), title, *_left_out(table.numbers, size)])
    cells = {
        (start, length): table.value(start, start + length)
        for length in range(1, size + 1)
        for start in range(size - length + 1)
    }
    step = svg.text_width([*cells.values(), *table.numbers[:size]]) + 16
    for (start, length), value in cells.items():
        x, y = _MARGIN + (start + (length - 1) / 2) * step, top + (size - length) * _CELL_HEIGHT
        fill = svg.HIGHLIGHT if length == len(table.numbers) else svg.WHITE
        parts.append(svg.box(x, y, step - 2, _CELL_HEIGHT - 2, value, fill=fill))
    y = top + size * _CELL_HEIGHT + _GAP
    for index, number in enumerate(table.numbers[:size]):
        place = (_MARGIN + index * step, y, step - 2, _CELL_HEIGHT)
        parts.append(svg.box(*place, number, fill=svg.INK, stroke=svg.INK, colour=svg.WHITE))
    width = max(_WIDTH, size * step) + 2 * _MARGIN
    return svg.picture(width, y + _CELL_HEIGHT + _MARGIN, title.text(), parts)


def _left_out(numbers: tuple[int, ...], shown: int) -> list[Message]:
    if len(numbers) <= shown:
        return []
    return [Message("board.picture.part", shown=shown, size=len(numbers))]


def _captions(messages: list[Message]) -> tuple[list[str], int]:
    """Lines of text for the top of a picture, and the height at which the rest can start."""
    lines = [
        line
        for message in messages
        for line in wrap(message.text(), int(_WIDTH / svg.CHARACTER_WIDTH))
    ]
    parts = [svg.label(_MARGIN, _LINE * row, line) for row, line in enumerate(lines, start=1)]
    return parts, _LINE * (len(lines) + 1)
