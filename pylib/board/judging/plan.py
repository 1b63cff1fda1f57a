"""Which inputs to try, and in what order, to learn the most in a few seconds.

Each stage has a few inputs that always run, and more that run while its share of the time lasts.
So a quick program meets thousands of cases, and a slow one still meets the judge's limits.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from pylib.board.judging.cases import (
    Board,
    extreme_boards,
    lopsided_board,
    random_board,
    random_boards,
    tied_boards,
    varied_boards,
)
from pylib.board.judging.formats import MOST_NUMBERS_A_TEST, Cases, Format
from pylib.board.judging.pace import Pace
from pylib.chance import Chance
from pylib.grading.runners.program import Clock

_SHORT = 10  # Even plain recursion is quick here, so wrong answers show before slowness.
_MEDIUM = 100
_RUNS_A_STAGE = 200


class Plan:
    """The inputs for one program, within about ``seconds``."""

    def __init__(self, format: Format, pace: Pace, seed: int, seconds: float, clock: Clock) -> None:
        self._format, self._pace, self._seconds = format, pace, seconds
        self._chance = Chance(seed)
        self._clock, self._started = clock, clock()

    def inputs(self) -> Iterator[Cases]:
        """Lazy, because each input is chosen by how long the ones before it took."""
        format, chance, limits = self._format, self._chance, self._format.limits
        medium = min(limits.size, _MEDIUM)
        close = format.rules if format.hides_errors else None

        yield [(limits.plainest,) * limits.shortest]
        yield [random_board(limits, chance, 7, kind=1)]
        yield from self._stage(varied_boards(limits, chance, _SHORT, close), 0.1, at_least=8)

        for size in sorted({min(size, medium) for size in (16, 24, 36, medium)}):
            yield [random_board(limits, chance, size)]
        ties = tied_boards(limits, medium)
        # One at a time at first: a run that is stopped doesn't say which case was slow.
        yield from ([board] for board in ties[:2])
        yield from self._stage(ties[2:], 0.18, at_least=8)
        varied = varied_boards(limits, chance, medium, close)
        yield from self._stage(varied, 0.33, at_least=4)

        yield from self._at_the_limits()
        yield from self._stage(self._long_boards(), 1)
        yield from self._stage(varied, 0.75)

    def _at_the_limits(self) -> Iterator[Cases]:
        format, chance, limits = self._format, self._chance, self._format.limits
        if limits.size > _MEDIUM:
            yield [lopsided_board(limits, chance, limits.size // 8)]  # The yardstick for its pace.
            # The second player wins this one by far: its length is odd, and both ends are low.
            yield [(limits.low, *lopsided_board(limits, chance, limits.size // 2))]
        yield [lopsided_board(limits, chance, limits.size)]
        if format.name == "algospot":  # It alone promises inputs with every case at full size.
            extremes = extreme_boards(limits, chance, limits.size)
            full = (random_board(limits, chance, limits.size, kind) for kind in range(100))
            yield list(islice(chain(extremes, full), format.most_cases))

    def _long_boards(self) -> Iterator[Board]:
        chance, limits = self._chance, self._format.limits
        yield from extreme_boards(limits, chance, limits.size)
        yield from tied_boards(limits, limits.size)[:3]
        yield from extreme_boards(limits, chance, limits.size // 4)
        others = random_boards(limits, chance, limits.size)
        yield from islice(others, self._format.most_large_cases + 8)

    def _stage(self, boards: Iterable[Board], until: float, at_least: int = 0) -> Iterator[Cases]:
        """``at_least`` boards, and then those that will end before a share of the time is up."""
        for batch in islice(self._batches(boards), _RUNS_A_STAGE):
            left = self._started + until * self._seconds - self._clock()
            if at_least > 0 or self._pace.forecast(self._pace.steps(batch)) < left:
                at_least -= len(batch)
                yield batch
            elif self._pace.forecast(0) >= left:
                return

    def _batches(self, boards: Iterable[Board]) -> Iterator[Cases]:
        batch: list[Board] = []
        steps = numbers = 0
        for board in boards:
            added = self._pace.steps([board])
            numbers += len(board)
            is_full = len(batch) == self._format.most_cases or numbers > MOST_NUMBERS_A_TEST
            if batch and (is_full or not self._pace.has_room(len(batch) + 1, steps + added)):
                yield batch
                batch, steps, numbers = [], 0, len(board)
            batch.append(board)
            steps += added
        if batch:
            yield batch
