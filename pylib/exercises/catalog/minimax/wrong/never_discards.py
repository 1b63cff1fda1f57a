"""wrong-answer: it plays the take-only game."""


def solve(numbers):
    if not numbers:
        return 0
    return max(numbers[0] - solve(numbers[1:]), numbers[-1] - solve(numbers[:-1]))
