"""Plain minimax, for boards so short that it needs no memo."""

from pylib.exercises.exercise import Stage
from pylib.exercises.row_game import SolverExercise, stage


class Minimax(SolverExercise):
    def stages_for(self, source: str) -> list[Stage]:
        boards = self.boards.short
        return [
            stage("examples", self.boards.examples),
            stage("tiny_boards", (board for board in boards if len(board) <= 3)),
            stage("short_boards", (board for board in boards if len(board) > 3), points=2),
        ]


EXERCISE = Minimax()
