"""``pylib.board.solve`` beside the memoised minimax that most students write."""

from __future__ import annotations

import tracemalloc
from functools import partial

from benchmarks.baselines import board_plain
from benchmarks.timing import interleaved, seconds
from pylib.board import solve
from pylib.chance import Chance


def against_baseline(sizes: list[int], rounds: int) -> list[dict[str, float]]:
    results = []
    for board in map(_board, sizes):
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
    for board in map(_board, sizes):
        measures = {
            "full": seconds(partial(solve, board)),
            "take-only": seconds(partial(solve, board, discards=False)),
        }
        results.append(interleaved(measures, rounds) | {"bytes": _peak_bytes(board)})
    return results


def _board(size: int) -> list[int]:
    chance = Chance(size)
    return [chance.between(-1000, 1000) for _ in range(size)]


def _peak_bytes(board: list[int]) -> int:
    tracemalloc.start()
    solve(board)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
