"""The link parameters that all of the number game's screens share."""

from __future__ import annotations

from pylib.api.endpoints import Params, endpoint, share
from pylib.board.boards.reading import read_board
from pylib.board.rules import MAX_PLAY_SIZE, MAX_SIZE, VARIANTS, Rules
from pylib.board.settings import SETTINGS, read_settings

share(MAX_PLAY_SIZE=MAX_PLAY_SIZE, VARIANTS=tuple(VARIANTS))


def read_rules(params: Params) -> Rules:
    """The link's ``variant``, with any of the four settings that it changes."""
    variant = VARIANTS[params.choice("variant", "full", VARIANTS)]
    return read_settings({name: params.text(name) for name in SETTINGS if name in params}, variant)


@endpoint
def read(params: Params) -> tuple[int, ...]:
    """The numbers that were typed into the board form."""
    return read_board(params.text("text"), params.integer("limit", MAX_PLAY_SIZE, 1, MAX_SIZE))
