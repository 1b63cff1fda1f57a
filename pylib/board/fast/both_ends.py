"""Any game that is played from both ends, a whole row of the table at a time.

As in ``lanes.py``, a row is one big integer with a lane for each cell. That file is this one,
worked out by hand for the number game.
"""

from collections import deque
from collections.abc import Generator, Sequence
from functools import reduce
from itertools import accumulate

from pylib.board.rules import Rules


class _Lanes:
    """Arithmetic on rows whose cells lie within ±``bound``. Rows get a cell shorter at each step.

    A lane holds a bias plus its cell, so that it is never negative, under a guard bit that is 0.
    Lanes past the end of a row may hold rubbish, since carries and borrows only travel upwards.
    """

    def __init__(self, cells: int, bound: int) -> None:
        self.width = bound.bit_length() + 2
        self.bias = 1 << self.width - 2
        self.in_use = (1 << self.width * cells) - 1
        self.zeros = self.in_use // ((1 << self.width) - 1) * self.bias
        self.guards = self.zeros << 1

    def shorten(self) -> None:
        self.in_use >>= self.width
        self.zeros >>= self.width
        self.guards >>= self.width

    def pack(self, cells: Sequence[int]) -> int:
        row = 0
        for cell in reversed(cells):
            row = (row << self.width) + self.bias + cell
        return row

    def larger(self, a: int, b: int) -> int:
        """max(a, b) in every lane. Subtracting b borrows the guard just where a < b."""
        difference = a + self.guards - b
        still_set = difference & self.guards
        return b + (difference & still_set - (still_set >> self.width - 1))

    def choices(self, rows: deque[int], counts: Sequence[int]) -> list[int]:
        """For each count that fits, what removing so many from either end leaves in ``rows``."""
        return [
            rows[-count] >> skipped * self.width
            for count in counts
            if count <= len(rows)
            for skipped in (count, 0)
        ]


def solve_both_ends(board: Sequence[int], rules: Rules) -> Generator[float, None, int]:
    """Yield the share of the work done now and then, and return the value.

    It takes O(n²) time for each count, or in all for ``take="any"``, and keeps as many rows as
    the largest count. The package's docstring explains what a range is *worth*.
    """
    size, scores_taken = len(board), rules.score == "taken"
    # A number is scored once if it is taken, but on every move if it is among the rest.
    lanes = _Lanes(size + 1, sum(map(abs, board)) * (2 if scores_taken else size + 1))
    totals_at_start = totals_at_end = lanes.pack([0, *accumulate(board)])
    takes = (1,) if rules.take == "any" else rules.take
    worth = deque([lanes.zeros], maxlen=max(takes, default=1))
    negated = deque([lanes.zeros], maxlen=max(rules.discard, default=1))
    values = same_start = same_end = lanes.zeros

    for length in range(1, size + 1):
        lanes.shorten()
        totals_at_end >>= lanes.width
        sums = totals_at_end - totals_at_start & lanes.in_use
        if rules.take == "any":
            # The best of all the shorter ranges that share this one's start, or its end.
            same_start = lanes.larger(same_start, worth[-1])
            same_end = lanes.larger(same_end >> lanes.width, worth[-1] >> lanes.width)
            taking = [same_start, same_end]
        else:
            taking = lanes.choices(worth, takes)
        options = lanes.choices(negated, rules.discard)
        if taking:
            options.append(reduce(lanes.larger, taking) + (sums if scores_taken else 0))
        values = reduce(lanes.larger, options) & lanes.in_use if options else lanes.zeros
        negated.append(lanes.guards - values)  # A guard is twice the bias.
        worth.append(negated[-1] + (-sums if scores_taken else sums) & lanes.in_use)
        yield 1 - (1 - length / size) ** 2
    return values - lanes.bias
