"""The full problem, which needs a memo or a table."""

from pylib.exercises.catalog import boards
from pylib.exercises.exercise import Stage


class NumberGame(boards.SolverExercise):
    def stages(self) -> list[Stage]:
        return self.stages_for("")

    def stages_for(self, source: str) -> list[Stage]:
        return [
            boards.stage("examples", boards.EXAMPLES),
            boards.stage("short_boards", boards.short_boards()),
            boards.stage("long_boards", boards.long_boards(), points=2),
            boards.stage("tied_boards", boards.tied_boards(source)),
        ]


EXERCISE = NumberGame()
