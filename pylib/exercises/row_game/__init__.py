"""Exercises on a row game. Their cases, shrinking, causes and links all follow from its rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from pylib.board import solve
from pylib.board.judging.formats import Format, format_for
from pylib.board.judging.shrinking import shrink
from pylib.board.rules import FULL, Rules
from pylib.board.settings import describe, link_params
from pylib.exercises.exercise import Exercise, Stage
from pylib.exercises.row_game import writing
from pylib.exercises.row_game.boards import Boards
from pylib.grading.report import Link
from pylib.grading.runner import Case, Trial
from pylib.messages import Message

# Room for a turn flag, and for several steps on each move.
_STEPS_A_MOVE = 30


def stage(name: str, boards: Iterable[Sequence[int]], points: int = 1) -> Stage:
    """A stage whose name is in the catalogue."""
    return Stage(Message(f"grader.stage.{name}"), [list(board) for board in boards], points)


class BoardExercise(Exercise):
    """Each case is a board, and the one argument of the student's function."""

    subject = "board"
    rules = FULL

    @cached_property
    def boards(self) -> Boards:
        return Boards(self.rules)

    def arguments(self, case: Case) -> Sequence[Case]:
        return [case]

    def shrink(self, case: Case, fails: Callable[[Case], bool]) -> None:
        shrink(tuple(case), lambda board: fails(list(board)), self.boards.limits)

    def params(self, board: Sequence[int]) -> dict[str, str]:
        """A board and the rules, as a link gives them."""
        return {"numbers": ",".join(map(str, board)), **link_params(self.rules)}


class SolverExercise(BoardExercise):
    """Asks for ``solve(numbers)``, a board's value, or for a whole program that prints it."""

    function = "solve"
    traces = True
    takes_programs = True

    @cached_property
    def format(self) -> Format:
        """What a whole program reads and prints."""
        return replace(format_for(self.rules), limits=self.boards.limits)

    def appendix(self, lang: str) -> str:
        boards = self.boards.examples[:2]
        given, answers = self.format.write(boards).strip(), self.format.answers(boards)
        words = {"input": given, "answers": answers, "most": self.format.most_cases}
        return Message("grader.row_game.programs", **words).text(lang)

    def stages(self) -> list[Stage]:
        return self.stages_for("")

    def stages_for(self, source: str) -> list[Stage]:
        return [
            stage("examples", self.boards.examples),
            stage("short_boards", self.boards.short),
            stage("long_boards", self.boards.long, points=2),
            stage("tied_boards", self.boards.tied(source)),
        ]

    def expected(self, case: Case) -> int:
        return solve(case, rules=self.rules)

    def link(self, case: Case) -> Link:
        return Link("/board/solver", self.params(case), Message("grader.link.solver"))

    def cause_in(
        self, source: str, failed: Trial, passed: Sequence[Trial], retry: Callable[[Case], Trial]
    ) -> Message | None:
        from pylib.exercises.row_game.causes import Diagnosis

        return Diagnosis(self.boards, source, lambda board: retry(list(board))).of(failed, passed)


class RowGame(SolverExercise):
    r"""An exercise made of ``rules`` and a ``folder`` with a statement, such as ``ko.md``.

    The statement gains the rules, examples and limits. The starter and the model are written from
    the rules, unless the folder has its own.

    >>> from pylib.exercises import grade
    >>> exercise = RowGame(Rules(take=(1, 2), discard=()), Path("one-or-two"))
    >>> grade(exercise, exercise.model()).score
    1.0
    >>> grade(exercise, "def solve(numbers): return sum(numbers)").failure.call
    'solve([0, -1])'
    """

    def __init__(self, rules: Rules, folder: Path) -> None:
        self.rules, self.folder = rules, folder
        self.step_limit = max(self.step_limit, _STEPS_A_MOVE * self.boards.moves_in_all)

    def starter(self, lang: str = "en") -> str:
        if own := sorted(path.name for path in self.folder.glob("starter*.py")):
            return self._read(f"starter_{lang}.py", "starter.py", own[0])
        return writing.starter(self.boards.examples[0], lang)

    def model(self) -> str:
        from pylib.exercises.row_game.model import model

        return super().model() if (self.folder / "model.py").exists() else model(self.rules)

    def appendix(self, lang: str) -> str:
        examples = map(list, self.boards.examples)
        limits = self.boards.limits
        task = Message(
            "grader.row_game.task",
            rules=describe(self.rules),
            examples="\n".join(f"solve({board}) == {self.expected(board)}" for board in examples),
            size=limits.size,
            high=limits.high,
            steps=self.step_limit,
        )
        return f"{task.text(lang)}\n\n{super().appendix(lang)}"
