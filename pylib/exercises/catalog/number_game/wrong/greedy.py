"""wrong-answer: each player takes the larger end."""


def solve(numbers):
    lead, sign = 0, 1
    while numbers:
        lead += sign * numbers.pop(0 if numbers[0] >= numbers[-1] else -1)
        sign = -sign
    return lead
