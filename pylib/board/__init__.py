"""The number game: take a number from either end of a row, or discard two."""

from pylib.board.value import solve

__all__ = ["solve"]
