"""How much work each method does, counted without doing it. Tests hold this to the real traces."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from pylib.board.methods import moves
from pylib.board.table import Table

# Alpha-beta calls that have the same length left, as {(start, alpha, beta): how many}.
_Windows = dict[tuple[int, float, float], int]


@dataclass(frozen=True, slots=True)
class Cost:
    """``calls`` are look-ups for the table. Empty ranges don't count as stored."""

    calls: int
    stored: int
    steps: int
    exact: bool = True


def cost(method: str, numbers: Sequence[int], discards: bool, effort: int = 30_000) -> Cost:
    """``effort`` bounds the work of counting alpha-beta, which beyond it is an estimate."""
    size = len(numbers)
    if method == "alpha-beta":
        return _alpha_beta(numbers, discards, max(effort // size, 1))
    if method == "plain":
        worked = _plain_calls_by_length(size, discards)
    else:
        worked = {length: _states(method, size - length, discards) for length in range(1, size + 1)}
    states = sum(worked.values())
    options = sum(count * _move_count(length, discards) for length, count in worked.items())
    if method == "table":
        return Cost(options, states, steps=2 + 2 * states + options)
    stored = 0 if method == "plain" else states
    return Cost(1 + options, stored, _recursive_steps(1 + options, states))


def _recursive_steps(calls: int, worked: int) -> int:
    """A call has a step before it, one on entry and one after; one more if it tries any moves."""
    return 3 * calls + worked


def _move_count(length: int, discards: bool) -> int:
    return 4 if discards and length >= 2 else 2


def _plain_calls_by_length(size: int, discards: bool) -> dict[int, int]:
    """Each call makes two that are one number shorter and, with discards, two that are two."""
    calls = {size + 1: 0, size: 1}
    for length in range(size - 1, 0, -1):
        calls[length] = 2 * calls[length + 1] + (2 * calls[length + 2] if discards else 0)
    return calls


def _states(method: str, gone: int, discards: bool) -> int:
    """How many states have lost ``gone`` numbers."""
    ranges = gone + 1
    if method != "minimax" or not discards:
        return ranges
    # Two gone from one end may have been one move or two, so either player can be next.
    return ranges + sum(max(left, gone - left) >= 2 for left in range(ranges))


def _alpha_beta(numbers: Sequence[int], discards: bool, most_windows: int) -> Cost:
    """Where alpha-beta cuts off depends only on true values, which a table gives at once.

    So calls with the same range and window can be counted together, longest range first.
    """
    table = Table(numbers, discards)
    by_length: list[_Windows] = [defaultdict(int) for _ in range(len(numbers) + 1)]
    by_length[-1][0, -inf, inf] = 1
    worked, exact = 0, True
    for length in range(len(numbers), 0, -1):
        windows = by_length.pop()
        worked += sum(windows.values())
        if len(windows) > most_windows:
            windows, exact = _sample(windows, most_windows), False
        for (start, alpha, beta), count in windows.items():
            for gain, i, j in moves(numbers, start, start + length, discards):
                by_length[j - i][i, gain - beta, gain - alpha] += count
                alpha = max(alpha, gain - table.value(i, j))
                if alpha >= beta:
                    break
    calls = worked + sum(by_length[0].values())
    return Cost(calls, 0, _recursive_steps(calls, worked), exact)


def _sample(windows: _Windows, size: int) -> _Windows:
    """Evenly spaced calls, each standing for those around it."""
    spacing = sum(windows.values()) // size
    sample = {}
    passed = spacing // 2
    for window, count in windows.items():
        picked, passed = divmod(passed + count, spacing)
        if picked:
            sample[window] = picked * spacing
    return sample
