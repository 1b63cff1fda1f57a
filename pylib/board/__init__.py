"""The number game: take a number from either end of a row, or discard two.

Read these in order:

1. ``rules.py``: the moves, and a game in progress.
2. ``methods.py``: five ways to find who wins, from plain recursion to a table.
3. ``table.py``: that table, kept to answer questions about any position.
4. ``players.py``: computer players, from random to perfect.
5. ``value.py``: ``solve``, which picks the quickest solver for the rules.

The rest can wait. ``settings.py`` reads and writes rules as text, and ``pictures.py`` draws for
notebooks. ``fast`` has the quick solvers, ``boards`` reads and makes boards, and ``play``,
``walkthrough`` and ``judging`` each serve one screen.
"""

from pylib.board.rules import Position, Rules
from pylib.board.table import Table
from pylib.board.value import solve

__all__ = ["Position", "Rules", "Table", "solve"]
