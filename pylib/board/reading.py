# SHIM: import from pylib.board.boards.reading
from pylib.board.boards.reading import read_board as read_board
