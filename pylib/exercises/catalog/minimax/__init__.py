"""Plain minimax, for boards so short that it needs no memo."""

from pylib.exercises.catalog.boards import EXAMPLES, SolverExercise, short_boards, stage
from pylib.exercises.exercise import Stage


class Minimax(SolverExercise):
    def stages(self) -> list[Stage]:
        boards = short_boards()
        return [
            stage("examples", EXAMPLES),
            stage("tiny_boards", (board for board in boards if len(board) <= 3)),
            stage("short_boards", (board for board in boards if len(board) > 3), points=2),
        ]


EXERCISE = Minimax()
