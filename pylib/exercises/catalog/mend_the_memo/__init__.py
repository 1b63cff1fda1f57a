"""Mend a solver whose mark for "not cached" is also a value."""

from pylib.exercises.catalog import boards
from pylib.exercises.exercise import Stage


class MendTheMemo(boards.SolverExercise):
    def stages(self) -> list[Stage]:
        return self.stages_for("")

    def stages_for(self, source: str) -> list[Stage]:
        # The starter passes all but the last, so only that earns anything.
        return [
            boards.stage("short_boards", [*boards.EXAMPLES, *boards.short_boards()], points=0),
            boards.stage("long_boards", boards.long_boards(), points=0),
            boards.stage("tied_boards", boards.tied_boards(source)),
        ]


EXERCISE = MendTheMemo()
