"""Any game that is played from the left end only, in O(n) time for each count."""

from collections.abc import Generator, Sequence

from pylib.board.rules import Rules

_NUMBERS_A_SLICE = 512


def solve_left_end(board: Sequence[int], rules: Rules) -> Generator[float, None, int]:
    """Yield the share of the work done now and then, and return the value.

    Every position ends where the board does, so its length is all there is to know about it.
    ``worth[length]`` is what leaving that position is worth to a player who takes, as the
    package's docstring explains.
    """
    scores_taken = rules.score == "taken"
    values, worth = [0], [0]
    total = best_worth = 0
    for length, number in enumerate(reversed(board), start=1):
        total += number
        whole = total if scores_taken else 0
        if rules.take == "any":
            options = [whole + best_worth]
        else:
            options = [whole + worth[-count] for count in rules.take if count <= length]
        options += [-values[-count] for count in rules.discard if count <= length]
        values.append(max(options, default=0))
        worth.append((-total if scores_taken else total) - values[-1])
        best_worth = max(best_worth, worth[-1])
        if length % _NUMBERS_A_SLICE == 0:
            yield length / len(board)
    return values[-1]
