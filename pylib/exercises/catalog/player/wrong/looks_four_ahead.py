"""wrong-answer: good on short boards, but it can't see the end of long ones."""


def worth(numbers, depth):
    def lead(rest):
        return max(worth(rest, depth - 1).values()) if rest and depth > 1 else 0

    moves = {
        "take left": numbers[0] - lead(numbers[1:]),
        "take right": numbers[-1] - lead(numbers[:-1]),
    }
    if len(numbers) >= 2:
        moves.update({"discard left": -lead(numbers[2:]), "discard right": -lead(numbers[:-2])})
    return moves


def choose_move(numbers):
    moves = worth(numbers, 4)
    return max(moves, key=moves.get)
