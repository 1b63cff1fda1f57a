"""wrong-answer: two are discarded when only one is left."""


def solve(numbers):
    if not numbers:
        return 0
    return max(
        numbers[0] - solve(numbers[1:]),
        numbers[-1] - solve(numbers[:-1]),
        -solve(numbers[2:]),
        -solve(numbers[:-2]),
    )
