"""How much work each method does, counted without doing it. Tests hold this to the real traces."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import inf

from pylib.board.rules import Rules
from pylib.board.table import Table
from pylib.board.walkthrough.descriptions import METHODS

# Alpha-beta calls that have the same length left, as {(start, alpha, beta): how many}.
_Windows = dict[tuple[int, float, float], int]


@dataclass(frozen=True, slots=True)
class Cost:
    """``calls`` are look-ups for the table. Ranges with no move don't count as stored."""

    calls: int
    stored: int
    steps: int
    exact: bool = True


def cost(name: str, numbers: Sequence[int], rules: Rules, effort: int = 30_000) -> Cost:
    """``effort`` bounds the work of counting alpha-beta, which beyond it is an estimate.

    It takes O(n²) time at most, however many calls the method would make.

    >>> cost("plain", [1] * 50, Rules(discard=())).calls == 2**51 - 1
    True
    """
    method, size = METHODS[name], len(numbers)
    if method.has_window:
        moves = max(len(rules.effects(size)), 4)
        return _alpha_beta(numbers, rules, max(4 * effort // (moves * size), 1))
    # How many times a range of each length is worked out.
    if not method.is_recursive:
        worked = [size - length + 1 for length in range(size + 1)]
    elif method.has_memo:
        worked = _states_by_length(size, rules, method.has_turn)
    else:
        worked = _calls_by_length(size, rules)
    states = sum(worked[rules.shortest_move :])
    options = sum(count * len(rules.effects(length)) for length, count in enumerate(worked))
    if not method.is_recursive:
        return Cost(options, states, steps=2 + 2 * states + options)
    stored = states if method.has_memo else 0
    return Cost(1 + options, stored, _recursive_steps(1 + options, states))


def _recursive_steps(calls: int, worked: int) -> int:
    """A call has a step before it, one on entry and one after; one more if it tries any moves."""
    return 3 * calls + worked


def _calls_by_length(size: int, rules: Rules) -> list[int]:
    """With no memo, every call makes another for each move."""
    calls = [0] * size + [1]
    for length in range(size, 0, -1):
        for effect in rules.effects(length):
            calls[len(effect.leaves)] += calls[length]
    return calls


def _states_by_length(size: int, rules: Rules, has_turn: bool) -> list[int]:
    """With a memo, each state that a game can reach is worked out once."""
    # starts[length, turn] is a set of starts, as the bits of a number, so that a shift moves all.
    starts = defaultdict(int, {(size, 0): 1})
    for length, turn in product(range(size, 0, -1), (0, 1)):
        next_turn = 1 - turn if has_turn else 0
        for _, _, leaves in rules.effects(length):
            starts[len(leaves), next_turn] |= starts[length, turn] << leaves.start
    return [starts[n, 0].bit_count() + starts[n, 1].bit_count() for n in range(size + 1)]


def _alpha_beta(numbers: Sequence[int], rules: Rules, most_windows: int) -> Cost:
    """Where alpha-beta cuts off depends only on true values, which a table gives at once.

    So calls with the same range and window can be counted together, longest range first.
    """
    table = Table(numbers, rules)
    by_length: list[_Windows] = [defaultdict(int) for _ in range(len(numbers) + 1)]
    by_length[-1][0, -inf, inf] = 1
    worked, exact = 0, True
    for length in range(len(numbers), rules.shortest_move - 1, -1):
        windows = by_length.pop()
        worked += sum(windows.values())
        if len(windows) > most_windows:
            windows, exact = _sample(windows, most_windows), False
        for (start, alpha, beta), count in windows.items():
            for gain, i, j in rules.moves(numbers, start, start + length):
                by_length[j - i][i, gain - beta, gain - alpha] += count
                alpha = max(alpha, gain - table.value(i, j))
                if alpha >= beta:
                    break
    calls = worked + sum(sum(windows.values()) for windows in by_length)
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
