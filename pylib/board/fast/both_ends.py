"""Any game that is played from both ends, a whole row of the table at a time.

As in ``lanes.py``, a row is one big integer with a lane for each cell. That file is this one,
worked out by hand for the number game.
"""

from collections import deque
from collections.abc import Generator, Sequence
from itertools import accumulate

from pylib.board.rules import Rules

_ROWS_A_SLICE = 8


class _Lanes:
    """Arithmetic on rows whose cells lie within ±``bound``.

    A lane holds a bias plus its cell, so that it is positive, under a guard bit that is 0. The
    row 0 is therefore worse than any other, and stands for "no move". Lanes past the end of a row
    may hold rubbish, since carries and borrows only travel upwards.
    """

    def __init__(self, cells: int, bound: int) -> None:
        self.width = bound.bit_length() + 2
        self.bias = 1 << self.width - 2
        self.in_use = (1 << self.width * cells) - 1
        self.guards = self.in_use // ((1 << self.width) - 1) << self.width - 1

    def drop(self, cells: int) -> None:
        self.in_use >>= cells * self.width
        self.guards >>= cells * self.width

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

    def best(self, rows: deque[int], counts: Sequence[int]) -> int:
        """The best that a range can leave in ``rows``, less one of ``counts`` at either end."""
        best = 0
        for count in counts:
            if count <= len(rows):
                either = self.larger(rows[-count], rows[-count] >> count * self.width)
                best = self.larger(best, either) if best else either
        return best


def solve_both_ends(board: Sequence[int], rules: Rules) -> Generator[float, None, int]:
    """Yield the share of the work done now and then, and return the value.

    It takes O(n²) time for each count, or in all for ``take="any"``, and keeps as many rows as
    the largest count. The package's docstring explains what a range is *worth*.
    """
    size, scores_taken = len(board), rules.score == "taken"
    # A number is scored once if it is taken, but on every move if it is among the rest.
    lanes = _Lanes(size + 1, sum(map(abs, board)) * (2 if scores_taken else size + 1))
    totals_at_start = totals_at_end = lanes.pack([0, *accumulate(board)])
    takes, discards = None if rules.take == "any" else rules.take, rules.discard
    values = same_start = same_end = zeros = lanes.guards >> 1  # A guard is twice the bias.
    worth = deque([zeros], maxlen=max(takes or [1]))
    negated = deque([zeros], maxlen=max(discards or [1]))

    for length in range(1, size + 1):
        totals_at_end >>= lanes.width
        sums = totals_at_end - totals_at_start
        if takes is None:
            # The best of all the shorter ranges that share this one's start, or its end.
            same_start = lanes.larger(same_start, worth[-1])
            same_end = lanes.larger(same_end, worth[-1]) >> lanes.width
            values = lanes.larger(same_start, same_end)
        else:
            values = lanes.best(worth, takes)
        if values and scores_taken:
            values += sums
        if discards:
            values = lanes.larger(values, lanes.best(negated, discards))
        values = values or zeros
        negation = lanes.guards - values
        if discards:
            negated.append(negation & lanes.in_use)
        worth.append((negation - sums if scores_taken else negation + sums) & lanes.in_use)
        if length % _ROWS_A_SLICE == 0:
            lanes.drop(_ROWS_A_SLICE)
            totals_at_start &= lanes.in_use
            yield 1 - (1 - length / size) ** 2
    return (values & (1 << lanes.width) - 1) - lanes.bias
