"""wrong-answer: it returns what it would take, and not the move."""


def choose_move(numbers):
    return max(numbers[0], numbers[-1])
