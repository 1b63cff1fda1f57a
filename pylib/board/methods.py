"""Five ways to find a board's value, written to be read. The solver screen runs and shows these.

``start`` and ``end`` stand for what is left of the board, ``numbers[start:end]``.
``pylib.board.walkthrough.moments`` recognises the lines at which the screen stops.
"""

from collections.abc import Callable, Iterator, Sequence
from math import inf

__all__ = ["alpha_beta", "minimax", "negamax", "plain", "table"]

Board = Sequence[int]

HYUNWOO = +1


def plain(numbers: Board, discards: bool) -> int:
    def lead(start: int, end: int, turn: int) -> int:
        """Hyunwoo's lead. turn is +1 for him, -1 for Seoha."""
        if start == end:
            return 0
        options = []
        for gain, i, j in moves(numbers, start, end, discards):
            options.append(turn * gain + lead(i, j, -turn))
        choose = max if turn == HYUNWOO else min
        return choose(options)

    return lead(0, len(numbers), HYUNWOO)


def minimax(numbers: Board, discards: bool) -> int:
    memo: dict[tuple[int, int, int], int] = {}

    def lead(start: int, end: int, turn: int) -> int:
        """Hyunwoo's lead. turn is +1 for him, -1 for Seoha."""
        if start == end:
            return 0
        if (start, end, turn) in memo:
            return memo[start, end, turn]  # memo hit
        options = []
        for gain, i, j in moves(numbers, start, end, discards):
            options.append(turn * gain + lead(i, j, -turn))
        choose = max if turn == HYUNWOO else min
        memo[start, end, turn] = choose(options)
        return memo[start, end, turn]

    return lead(0, len(numbers), HYUNWOO)


def negamax(numbers: Board, discards: bool) -> int:
    memo: dict[tuple[int, int], int] = {}

    def lead(start: int, end: int) -> int:
        """The lead of whoever is to move."""
        if start == end:
            return 0
        if (start, end) in memo:
            return memo[start, end]  # memo hit
        options = []
        for gain, i, j in moves(numbers, start, end, discards):
            options.append(gain - lead(i, j))
        memo[start, end] = max(options)
        return memo[start, end]

    return lead(0, len(numbers))


def alpha_beta(numbers: Board, discards: bool) -> int:
    def lead(start: int, end: int, alpha: float, beta: float) -> int:
        """The mover's lead: exact only between alpha and beta."""
        if start == end:
            return 0
        options = []
        for gain, i, j in moves(numbers, start, end, discards):
            options.append(gain - lead(i, j, gain - beta, gain - alpha))
            alpha = max(alpha, options[-1])
            if alpha >= beta:
                return options[-1]  # cut-off
        return max(options)

    return lead(0, len(numbers), -inf, inf)


def table(numbers: Board, discards: bool) -> int:
    n = len(numbers)
    lead = {(i, i): 0 for i in range(n + 1)}
    for length in range(1, n + 1):
        for start in range(n - length + 1):
            end = start + length
            options = []
            for gain, i, j in moves(numbers, start, end, discards):
                options.append(gain - lead[i, j])
            lead[start, end] = max(options)
    return lead[0, n]


def moves(numbers: Board, start: int, end: int, discards: bool) -> Iterator[tuple[int, int, int]]:
    """What each move gains, and the range that it leaves."""
    yield numbers[start], start + 1, end
    yield numbers[end - 1], start, end - 1
    if discards and end - start >= 2:
        yield 0, start + 2, end
        yield 0, start, end - 2


METHODS: dict[str, Callable[[Board, bool], int]] = {
    "plain": plain,
    "minimax": minimax,
    "negamax": negamax,
    "alpha-beta": alpha_beta,
    "table": table,
}
