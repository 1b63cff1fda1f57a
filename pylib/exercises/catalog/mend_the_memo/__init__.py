"""Mend a solver whose mark for "not cached" is also a value."""

from pylib.exercises.exercise import Stage
from pylib.exercises.row_game import SolverExercise, stage


class MendTheMemo(SolverExercise):
    def stages_for(self, source: str) -> list[Stage]:
        # The starter passes all but the last, so only that earns anything.
        return [
            stage("short_boards", [*self.boards.examples, *self.boards.short], points=0),
            stage("long_boards", self.boards.long, points=0),
            stage("tied_boards", self.boards.tied(source)),
        ]


EXERCISE = MendTheMemo()
