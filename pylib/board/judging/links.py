"""Links that open an input on the page."""

from __future__ import annotations

import re
from itertools import groupby

from pylib.board.judging.cases import Board
from pylib.board.judging.formats import Cases, Format
from pylib.board.judging.inputs import MAX_NUMBERS
from pylib.board.settings import largest_in_play, link_params
from pylib.errors import InputError
from pylib.text import excerpt

_RUN = re.compile(r"(-?[0-9]{1,20})(?:x([1-9][0-9]{0,6}))?")
_SHORTEST_RUN = 4


def address(format: Format, cases: Cases) -> tuple[str, dict[str, str]]:
    """A route and its parameters: Play for one board that fits there, or else the judge's tab."""
    if len(cases) == 1 and len(cases[0]) <= largest_in_play(format.rules):
        return "/board", {"numbers": ",".join(map(str, cases[0])), **link_params(format.rules)}
    return "/board/judge", {**format.params, "boards": pack(cases)}


def pack(cases: Cases) -> str:
    """Boards as short text. Shrunken ones are mostly runs of one number.

    >>> pack([(7, -5), (1,) * 1100])
    '7,-5;1x1100'
    """
    return ";".join(",".join(_runs(board)) for board in cases)


def _runs(board: Board) -> list[str]:
    pieces = []
    for number, run in groupby(board):
        length = len(list(run))
        pieces += [f"{number}x{length}"] if length >= _SHORTEST_RUN else [str(number)] * length
    return pieces


def unpack(text: str) -> list[Board]:
    """The boards that ``pack`` wrote, or an ``InputError``."""
    cases, total = [], 0
    for packed in text.split(";"):
        board: list[int] = []
        for piece in packed.split(","):
            run = _RUN.fullmatch(piece)
            if not run or (total := total + int(run[2] or 1)) > MAX_NUMBERS:
                raise InputError("judge.read.link", text=excerpt(piece))
            board += [int(run[1])] * int(run[2] or 1)
        cases.append(tuple(board))
    return cases
