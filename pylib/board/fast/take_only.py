"""The take-only game in O(n) time."""

from collections.abc import Sequence


def solve_take_only(board: Sequence[int]) -> int:
    """Merge away every peak, after which taking the larger end is perfect play.

    Whoever takes x from a run x ≤ y ≥ z opens y to the other player and gets z in return, so the
    run is worth the same as one number, x − y + z. A discard would break this.
    """
    valley: list[int] = []
    for number in board:
        while len(valley) >= 2 and valley[-2] <= valley[-1] >= number:
            number += valley[-2] - valley[-1]
            del valley[-2:]
        valley.append(number)

    left, right, lead, sign = 0, len(valley) - 1, 0, 1
    while left <= right:
        if valley[left] >= valley[right]:
            lead += sign * valley[left]
            left += 1
        else:
            lead += sign * valley[right]
            right -= 1
        sign = -sign
    return lead
