"""The full problem, which needs a memo or a table."""

from pylib.exercises.row_game import SolverExercise


class NumberGame(SolverExercise):
    """A class of its own, so that its files are looked for in this folder."""


EXERCISE = NumberGame()
