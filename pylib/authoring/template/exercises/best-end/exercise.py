"""Any other exercise is a class. The student's function must return what model.py's does."""

from itertools import product

from pylib.exercises import Exercise, Stage


class BestEnd(Exercise):
    # The function that the student writes.
    function = "best_end"

    def stages(self):
        # A case is a list of arguments. Put the smallest first.
        short = [[list(row)] for size in (1, 2, 3) for row in product((1, 5), repeat=size)]
        negative = [[list(row)] for row in product((-7, -2, 3), repeat=3)]
        return [Stage("Short rows", short), Stage("Negative numbers", negative, points=2)]
