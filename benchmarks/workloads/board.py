"""``pylib.board.solve`` beside the memoised minimax that most students write."""

from __future__ import annotations

import tracemalloc
from functools import partial

from benchmarks.baselines import board_plain
from benchmarks.timing import interleaved, seconds
from pylib.board import Rules, solve
from pylib.chance import Chance


def against_baseline(sizes: list[int], rounds: int) -> list[dict[str, float]]:
    results = []
    for board in map(random_numbers, sizes):
        assert solve(board) == board_plain.solve(board)
        measures = {
            "baseline": seconds(partial(board_plain.solve, board)),
            "solve": seconds(partial(solve, board)),
        }
        interleaved(measures, 3)  # Until the browser has optimised the interpreter, for both.
        results.append(interleaved(measures, rounds))
    return results


def growth(sizes: list[int], rounds: int) -> list[dict[str, float]]:
    results = []
    for board in map(random_numbers, sizes):
        measures = {
            "full": seconds(partial(solve, board)),
            "take-only": seconds(partial(solve, board, discards=False)),
        }
        results.append(interleaved(measures, rounds) | {"bytes": peak_bytes(board, Rules())})
    return results


def random_numbers(size: int) -> list[int]:
    chance = Chance(size)
    return [chance.between(-1000, 1000) for _ in range(size)]


def peak_bytes(board: list[int], rules: Rules) -> int:
    tracemalloc.start()
    solve(board, rules=rules)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
