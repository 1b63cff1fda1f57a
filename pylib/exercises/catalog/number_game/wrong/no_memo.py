"""too-slow: plain recursion."""


def solve(numbers):
    if not numbers:
        return 0
    best = max(numbers[0] - solve(numbers[1:]), numbers[-1] - solve(numbers[:-1]))
    if len(numbers) >= 2:
        best = max(best, -solve(numbers[2:]), -solve(numbers[:-2]))
    return best
