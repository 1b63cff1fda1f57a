"""Other row games, beside a memoised recursion written for just those rules."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from itertools import accumulate

from benchmarks.timing import interleaved, seconds
from benchmarks.workloads.board import peak_bytes, random_numbers
from pylib.board import solve
from pylib.board.settings import GAMES


def _one_or_two(board: list[int]) -> int:
    @cache
    def lead(i: int, j: int) -> int:
        if j - i < 2:
            return board[i] if i < j else 0
        return max(
            board[i] - lead(i + 1, j),
            board[j - 1] - lead(i, j - 1),
            board[i] + board[i + 1] - lead(i + 2, j),
            board[j - 1] + board[j - 2] - lead(i, j - 2),
        )

    return lead(0, len(board))


def _any_count(board: list[int]) -> int:
    totals = [0, *accumulate(board)]

    @cache
    def lead(i: int, j: int) -> int:
        best = totals[j] - totals[i]
        for k in range(i + 1, j):
            best = max(best, totals[k] - totals[i] - lead(k, j), totals[j] - totals[k] - lead(i, k))
        return best

    return lead(0, len(board))


def _score_the_rest(board: list[int]) -> int:
    totals = [0, *accumulate(board)]

    @cache
    def lead(i: int, j: int) -> int:
        if i == j:
            return 0
        return max(
            totals[j] - totals[i + 1] - lead(i + 1, j), totals[j - 1] - totals[i] - lead(i, j - 1)
        )

    return lead(0, len(board))


_BASELINES: dict[str, Callable[[list[int]], int]] = {
    "one-or-two": _one_or_two,
    "uva-10891": _any_count,
    "leetcode-1690": _score_the_rest,
}


def compare(game: str, size: int, rounds: int) -> dict[str, float]:
    """Seconds at ``size`` and at ten times that, with the peak memory of each."""
    rules, board, longer = GAMES[game], random_numbers(size), random_numbers(10 * size)
    measures = {
        "solve": seconds(partial(solve, board, rules=rules)),
        "longer": seconds(partial(solve, longer, rules=rules)),
    }
    if baseline := _BASELINES.get(game):
        assert solve(board, rules=rules) == baseline(board)
        measures["baseline"] = seconds(partial(baseline, board))
    interleaved(measures, 2)  # Until the browser has optimised the interpreter.
    memory = {"bytes": peak_bytes(board, rules), "longer bytes": peak_bytes(longer, rules)}
    return {**interleaved(measures, rounds), **memory}
