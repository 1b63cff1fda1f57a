"""What the exercises on the number game share: their boards, shrinking, causes and links."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from pylib.board import solve
from pylib.board.judging import cases
from pylib.chance import Chance
from pylib.exercises.exercise import Exercise, Stage
from pylib.grading.report import AccidentKind, Link
from pylib.grading.runner import Case, Trial
from pylib.messages import Message

LIMITS = cases.Limits(size=50, low=-1000, high=1000)
EXAMPLES = ((5, 9, 2), (-4, -7), (3, -8, -6, 4, 1))
SHORT = 8

# Long enough for any repeated work to explode, and half as dear as the longest.
_TIED_SIZE = 36
_MOST_MARKS = 6
_LARGEST_MARK = 10_000  # Beyond it, the core leaves too little of the board to be slow on.
_EVIDENCE = 60
_MEMO_AT_WORK = 14  # Nothing without a memo solves a board of this length in time.


def stage(name: str, boards: Iterable[Sequence[int]], points: int = 1) -> Stage:
    return Stage(Message(f"grader.stage.{name}"), [list(board) for board in boards], points)


def short_boards() -> list[cases.Board]:
    chance = Chance(1)
    boards = [
        *islice(cases.every_small_board(LIMITS), 3 + 9 + 27 + 81),
        *islice(cases.random_boards(LIMITS, chance, SHORT), 54),
        *cases.extreme_boards(LIMITS, chance, 5),
    ]
    return sorted(dict.fromkeys(boards), key=len)


def long_boards() -> list[cases.Board]:
    """The longest comes early, so that a slow solution can't linger just under the limit."""
    chance = Chance(2)

    def mixed(*sizes: int) -> list[cases.Board]:
        return [cases.random_board(LIMITS, chance, size, kind) for kind, size in enumerate(sizes)]

    # These have the largest leads, either way, that a search has found.
    extremes = [_repeated((1000, -1000, 1000), 50), _repeated((-1000, -1000, 1000), 50)]
    rising = [*mixed(_MEMO_AT_WORK, 20), *mixed(50)]
    return [*rising, *mixed(*range(9, 22)), *mixed(30, 49, 50, 31), *extremes]


def tied_boards(source: str) -> list[cases.Board]:
    """Boards on which most ranges have one value, which ruins a memo that uses it as a mark.

    Any number can be the mark, so the numbers written in the solution are tried as well.
    """
    written = {int(digits) for digits in re.findall(r"(?<![\w.])-?[1-9][0-9]{0,4}\b", source)}
    likeliest = sorted(written, key=lambda number: (number > 0, -abs(number)))
    marks = [abs(number) for number in likeliest if 1 < abs(number) <= LIMITS.high]
    scaled = [(-mark, -mark, 0) for mark in (1, *marks[:_MOST_MARKS], LIMITS.high)]
    patterns = dict.fromkeys([(0,), *scaled, (-1, 0, 1), (1,), (-1,)])
    large = [abs(number) for number in likeliest if LIMITS.high < abs(number) <= _LARGEST_MARK]
    tied = [_repeated(pattern, _TIED_SIZE) for pattern in patterns]
    return [*tied, *map(_tied_at, dict.fromkeys(large[:_MOST_MARKS]))]


def _tied_at(mark: int) -> cases.Board:
    """For a mark above any one number: a core that is worth its thousands, inside a tied board."""
    high = LIMITS.high
    thousands = (mark - 1) // high
    rest = mark - thousands * high
    core = (0, *(-high, -high, high) * (thousands + 1))
    around = LIMITS.size - len(core)
    left, right = (_repeated((-rest, -rest, 0), size) for size in (around // 2, (around + 1) // 2))
    return (*reversed(left), *core, *right)


def _repeated(pattern: cases.Board, size: int) -> cases.Board:
    return (pattern * size)[:size]


class BoardExercise(Exercise):
    """Each case is a board, and the one argument of the student's function."""

    subject = "board"

    def arguments(self, case: Case) -> Sequence[Case]:
        return [case]

    def shrink(self, case: Case, fails: Callable[[Case], bool]) -> None:
        from pylib.board.judging.shrinking import shrink

        shrink(tuple(case), lambda board: fails(list(board)), LIMITS)

    @staticmethod
    def params(board: Sequence[int]) -> dict[str, str]:
        return {"numbers": ",".join(map(str, board))}


class SolverExercise(BoardExercise):
    """Asks for ``solve(numbers)``, a board's value."""

    function = "solve"
    traces = True

    def expected(self, case: Case) -> int:
        return solve(case)

    def link(self, case: Case) -> Link:
        return Link("/board/solver", self.params(case), Message("grader.link.solver"))

    def cause(
        self, failed: Trial, passed: Sequence[Trial], retry: Callable[[Case], Trial]
    ) -> Message | None:
        from pylib.board.judging import causes

        board, accident = tuple(failed.case), failed.accident
        if accident is None:
            if type(failed.result) is not int:
                return None
            # Boards as long as the failing one, or a little longer, tell the mistakes apart.
            further = [board for board in short_boards() if 3 <= len(board) <= 6]
            tried = map(retry, map(list, further[:: len(further) // _EVIDENCE]))
            trials = [*passed, failed, *tried]
            answers = {tuple(t.case): t.result for t in trials if type(t.result) is int}
            return causes.wrong_answer_cause(answers)
        if accident.kind is AccidentKind.STEPS:
            longest_quick = max((len(trial.case) for trial in passed), default=0)
            if longest_quick == LIMITS.size and len(board) > SHORT:
                return Message("judge.cause.memo_mark")
            if longest_quick >= _MEMO_AT_WORK:
                return Message("grader.cause.weak_memo")
            return causes.slow_cause(board, longest_quick)
        if accident.kind is AccidentKind.RECURSION:
            return causes.crash_cause(board, RecursionError.__name__)
        if accident.error and "unhashable" in accident.error:
            return Message("grader.cause.unhashable")
        if accident.error and accident.error.startswith(IndexError.__name__):
            return causes.crash_cause(board, accident.error)
        return None
