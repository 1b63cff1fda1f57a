"""Exercises and their grader. These names are all that a teacher's pack needs."""

from pylib.exercises.exercise import Exercise, Stage, Trial
from pylib.exercises.grading import grade

__all__ = ["Exercise", "Stage", "Trial", "grade"]
