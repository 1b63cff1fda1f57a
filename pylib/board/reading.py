# SHIM: import from pylib.board.boards.reading
from pylib.board.boards.reading import ReadError, Token, read_board, tokens

__all__ = ["ReadError", "Token", "read_board", "tokens"]
