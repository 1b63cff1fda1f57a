"""Where boards come from: text that someone typed, or a seed."""

from pylib.board.boards.seeded import random_board as random_board  # SHIM
