"""The number game, a whole row of the table at a time.

A row is one big integer, cut into lanes of equal width, with a lane for each cell. One addition of
two such integers then adds every pair of cells, and a shift by one lane lines each range up with
its neighbour.
"""

from collections.abc import Generator, Sequence

_ROWS_A_SLICE = 8


def solve_in_lanes(board: Sequence[int]) -> Generator[float, None, int]:
    """Yield the share of the work done now and then, and return the value of a non-empty board.

    Lane i of the row for a length belongs to the range of that length that starts at i. It holds
    ``bias`` minus the range's value: what the range is worth to the player who leaves it, raised
    so that it is never negative. Lanes past the end of a row hold rubbish, which is harmless
    because carries and borrows only travel upwards.
    """
    size = len(board)
    # No lead exceeds the sum of the magnitudes. Add one bit for the bias and one for the guard.
    width = sum(map(abs, board)).bit_length() + 2
    guard_bit = width - 1
    bias = 1 << width - 2
    ones = ((1 << width * size) - 1) // ((1 << width) - 1)
    guards = ones << guard_bit

    def excess(difference: int) -> int:
        """max(x, 0) in every lane, where the lane holds its guard bit plus x.

        The guard is the lane's top bit. With 4-bit lanes it is 1000: x = 3 gives 1011, and
        x = −3 borrows from it and gives 0101. So the guard is still set just where x ≥ 0.
        """
        still_set = difference & guards
        keep = still_set - (still_set >> guard_bit)  # 1000 becomes 0111, and 0000 stays 0000.
        return difference & keep

    packed = 0
    for number in reversed(board):
        packed = (packed << width) + number
    # Below, max(a, b) is b + excess(a − b). That needs a guard in a − b, so a carries one more
    # than b: take_left has two, take_right and take have one, and discard has none.
    right_ends = packed + guards
    left_ends = right_ends + guards
    shorter = ones * bias
    row = shorter - packed

    for length in range(2, size + 1):
        right_ends >>= width
        take_left, take_right = left_ends + (row >> width), right_ends + row
        take = take_right + excess(take_left - take_right)
        discard = shorter + excess((shorter >> 2 * width) + guards - shorter)
        shorter, row = row, guards - discard - excess(take - discard)

        if length % _ROWS_A_SLICE == 0:
            in_use = (1 << width * (size - length + 2)) - 1
            row, shorter, guards = row & in_use, shorter & in_use, guards & in_use
            left_ends &= in_use
            yield 1 - (1 - length / size) ** 2
    return bias - (row & ((1 << width) - 1))
