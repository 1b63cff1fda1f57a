"""wrong-answer: it discards a bad number even when that is the only one."""


def choose_move(numbers):
    if max(numbers[0], numbers[-1]) < 0:
        return "discard left"
    return "take left" if numbers[0] >= numbers[-1] else "take right"
