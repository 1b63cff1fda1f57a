"""Why a student's ``solve`` failed. A cause is named only if its model does the same."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice, product

from pylib.board.judging.cases import Board, random_board, random_boards
from pylib.board.judging.causes import imitated_cause
from pylib.board.judging.crashes import crash_cause
from pylib.board.judging.mistakes import MistakenMinimax, calls_with_mark, calls_without_memo
from pylib.chance import Chance
from pylib.exercises.row_game.boards import SHORT, Boards, written_numbers
from pylib.grading.problem import OutOfBudget
from pylib.grading.python import slips
from pylib.grading.python.pasting import is_readable
from pylib.grading.report import AccidentKind
from pylib.grading.runner import Trial
from pylib.messages import Message

_PROBES = 45
_FEWEST_PROBES = 12
_TINY = 6
_MOST_NUMBERS = 12
_WASTE = 5  # A mark is to blame only if it multiplies the calls by this.


class Diagnosis:
    """``retry`` runs the code in ``source`` on one more board. Only Python's text is read."""

    def __init__(self, boards: Boards, source: str, retry: Callable[[Board], Trial]) -> None:
        self._boards, self._rules, self._retry = boards, boards.rules, retry
        self._code = slips.parse(source) if is_readable(source) else None
        self._numbers = written_numbers(source)[:_MOST_NUMBERS]

    def of(self, failed: Trial, passed: Sequence[Trial]) -> Message | None:
        """The cause of a failure, which came after the trials that ``passed``."""
        board, accident = tuple(failed.case), failed.accident
        if accident is None:
            return self.of_answer(failed, passed)
        if accident.kind is AccidentKind.STEPS:
            return self._slow(board, max((len(trial.case) for trial in passed), default=0))
        if accident.kind is AccidentKind.RECURSION:
            return Message("judge.cause.base_case")
        if accident.error and "unhashable type: 'list'" in accident.error:
            return Message("grader.cause.unhashable")
        if accident.error and accident.error.startswith(IndexError.__name__):
            return crash_cause(board, accident.error)
        return None

    def of_answer(self, failed: Trial, passed: Sequence[Trial]) -> Message | None:
        """The cause of a wrong answer."""
        if type(failed.result) is not int:
            return None
        # Many mistakes agree on the very smallest boards, so ask about more.
        probes = islice(random_boards(self._boards.limits, Chance(3), SHORT - 1), _PROBES)
        trials = [failed]
        with suppress(OutOfBudget):
            for board in probes:
                trials.append(self._retry(board))
        if len(trials) < _FEWEST_PROBES or any(type(trial.result) is not int for trial in trials):
            return None
        answers = {
            tuple(trial.case): trial.result
            for trial in (*trials, *passed)
            if trial.result is not None
        }
        may_forget_turn = self._code is None or slips.may_forget_turn(self._code)
        if cause := imitated_cause(answers, self._rules, may_forget_turn=may_forget_turn):
            return cause
        for size in filter(None, self._numbers):
            model = MistakenMinimax(self._rules, best_starts_at=-size)
            if all(model(tuple(trial.case)) == trial.result for trial in trials):
                return Message("grader.cause.small_infinity", size=size)
        return None

    def _slow(self, board: Board, longest_quick: int) -> Message | None:
        if len(board) <= _TINY:
            return Message("judge.cause.endless")
        if self._code is None or not slips.recursive_calls(self._code):
            return None
        has_memo = slips.keeps_results(self._code)
        if has_memo and longest_quick >= len(board) and self.has_costly_mark(board):
            return Message("judge.cause.memo_mark")
        shorter, longer = (self._steps_on(size) for size in (SHORT - 2, SHORT))
        plain = calls_without_memo(self._rules, SHORT) / calls_without_memo(self._rules, SHORT - 2)
        # Pruning slows the growth, so code with nowhere to keep a result needn't match it.
        if longer / shorter > plain * (0.85 if has_memo else 0.4):
            return Message("judge.cause.no_memo")
        if has_memo and (slips.forgets_results(self._code) or self._is_quick_on_zeros(board)):
            return Message("grader.cause.weak_memo")
        return None

    def has_costly_mark(self, board: Board) -> bool:
        """Whether a memo would be slow here, if one of the code's numbers were its mark."""
        may_have_turn = self._code is None or slips.passes_a_turn(self._code)
        usual = calls_with_mark(self._rules, board, None, has_turn=True)
        marks = {0, *self._numbers, *(-size for size in self._numbers)}
        return any(
            calls_with_mark(self._rules, board, mark, has_turn) > _WASTE * usual
            for mark, has_turn in product(marks, {False, may_have_turn})
        )

    def _is_quick_on_zeros(self, board: Board) -> bool:
        """With the score in its key, a memo works only where nobody scores."""
        return any(board) and self._retry((0,) * len(board)).passed

    def _steps_on(self, size: int) -> int:
        return max(self._retry(random_board(self._boards.limits, Chance(3), size)).steps, 1)
