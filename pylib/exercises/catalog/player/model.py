from functools import cache


def choose_move(numbers: list[int]) -> str:
    def worth(start: int, end: int) -> dict[str, int]:
        moves = {
            "take left": numbers[start] - lead(start + 1, end),
            "take right": numbers[end - 1] - lead(start, end - 1),
        }
        if end - start >= 2:
            moves["discard left"] = -lead(start + 2, end)
            moves["discard right"] = -lead(start, end - 2)
        return moves

    @cache
    def lead(start: int, end: int) -> int:
        return max(worth(start, end).values()) if start < end else 0

    moves = worth(0, len(numbers))
    return max(moves, key=moves.get)
