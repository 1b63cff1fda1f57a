"""How long a run may take, and how long it probably will."""

from __future__ import annotations

from pylib.board.judging.formats import Cases, Format
from pylib.board.rules import Rules

_BASE_SECONDS = 2.0
_SECONDS_A_STEP = 2e-6  # Room for a table or a memo in plain Python.
_SHARE_OF_LIMIT = 0.25
_LONGEST_FOR_RECURSION = 20
# From n / 8 to n, a step of an O(n³) program costs 8 times as much. Missing the processor's
# cache makes a step of an O(n²) one dearer too, but by less than this.
_SCALE = 8
_MOST_SLOWDOWN = 4.5
_SHORTEST_YARDSTICK = 100


class Pace:
    """Learns one program's speed from its runs.

    A ``fixed`` time limit holds for every run. Without one, the limit judges the method and not
    the language: it grows with the input as fast as an O(n²) solution's time does, and no faster.
    """

    def __init__(self, format: Format, fixed: float | None) -> None:
        self._format, self._fixed = format, fixed
        self._start_up = self._seconds_a_case = float("inf")
        self._largest = (1, 0.0)  # The steps and seconds of the run with the most steps.
        self._seconds_by_size: dict[int, float] = {}

    def record(self, cases: Cases, seconds: float) -> None:
        self._start_up = min(self._start_up, seconds)
        self._seconds_a_case = min(self._seconds_a_case, seconds / len(cases))
        self._largest = max(self._largest, (self.steps(cases), seconds))
        if len(cases) == 1:
            size = len(cases[0])
            self._seconds_by_size[size] = max(self._seconds_by_size.get(size, 0), seconds)

    def steps(self, cases: Cases) -> int:
        """The work that an acceptable solution may do."""
        if self._format.limits.size <= _LONGEST_FOR_RECURSION:
            return sum(1 << len(board) for board in cases)
        return sum(_table_steps(self._format.rules, len(board)) for board in cases)

    def forecast(self, steps: int) -> float:
        known_steps, seconds = self._largest
        return self._start_up + (seconds - self._start_up) * steps / known_steps

    def has_room(self, cases: int, steps: int) -> bool:
        """Whether this much fits in one input with time to spare.

        Where we choose how many cases share an input, that alone mustn't make a run too slow.
        A case may cost much however short it is, if the program clears a whole table for it.
        """
        work = max(self.forecast(steps) - self._start_up, (cases - 2) * self._seconds_a_case)
        return work <= _SHARE_OF_LIMIT * min(self._fixed or _BASE_SECONDS, _BASE_SECONDS)

    def limit(self, cases: Cases) -> float:
        if self._fixed is not None:
            return self._fixed
        limit = _BASE_SECONDS + self.steps(cases) * _SECONDS_A_STEP
        longest = max(map(len, cases))
        yardsticks = [
            seconds / size**2
            for size, seconds in self._seconds_by_size.items()
            if max(_SHORTEST_YARDSTICK, longest // _SCALE // 2) <= size <= longest // _SCALE
        ]
        if yardsticks:
            quadratic = max(yardsticks) * sum(len(board) ** 2 for board in cases)
            limit = min(limit, max(_BASE_SECONDS, quadratic * _MOST_SLOWDOWN))
        return limit


def _table_steps(rules: Rules, size: int) -> int:
    """A step tries one count on one range. With several counts, either player can face a range."""
    ranges = size if rules.ends == "left" else size * (size + 1) // 2
    counts = (size // 2 + 1 if rules.take == "any" else len(rules.take)) + len(rules.discard)
    return ranges * counts * min(counts, 2)
