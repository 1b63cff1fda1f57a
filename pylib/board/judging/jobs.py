"""Read and solve a whole input a little at a time, so that a page can show progress and stop."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator

from pylib.board.judging.cases import Board
from pylib.board.judging.formats import Format
from pylib.board.judging.inputs import each_case
from pylib.board.rules import TAKE_ONLY
from pylib.board.value import solve_in_slices

_READING_SHARE = 0.3  # Roughly, of all the work. It only paces the progress bar.


class Solving:
    """The ``cases`` of an input and the ``lines`` of its output, as far as they are known."""

    def __init__(self, text: str, format: Format) -> None:
        self.format = format
        self.cases: list[Board] = []
        self.lines: list[str] = []
        self.progress = 0.0
        self._work = self._steps(text)

    def advance(self, seconds: float) -> bool:
        """Work for about ``seconds``, and say whether all is done. Bad input raises."""
        deadline = time.perf_counter() + seconds
        for progress in self._work:
            self.progress = progress
            if time.perf_counter() > deadline:
                return False
        return True

    def _steps(self, text: str) -> Iterator[float]:
        # All of it is read first, so that a slip on the last line needn't wait for any solving.
        line_count = max(text.count("\n"), text.count("\r")) + 1
        for board, line in each_case(text, self.format):
            self.cases.append(board)
            yield _READING_SHARE * min(line / line_count, 1)
        rules = self.format.rules
        power = 1 if rules == TAKE_ONLY or rules.ends == "left" else 2
        total = sum(len(board) ** power for board in self.cases)
        done = _READING_SHARE
        for board in self.cases:
            share = (1 - _READING_SHARE) * len(board) ** power / total
            lead = yield from _scaled(solve_in_slices(board, rules), done, share)
            self.lines.append(self.format.line(board, lead))
            done += share
            yield min(done, 1)


def _scaled(
    slices: Generator[float, None, int], start: float, share: float
) -> Generator[float, None, int]:
    try:
        while True:
            yield start + share * next(slices)
    except StopIteration as finished:
        value: int = finished.value
        return value
