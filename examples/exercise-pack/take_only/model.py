from functools import cache


def solve(numbers: list[int]) -> int:
    @cache
    def lead(start: int, end: int) -> int:
        if start == end:
            return 0
        return max(numbers[start] - lead(start + 1, end), numbers[end - 1] - lead(start, end - 1))

    return lead(0, len(numbers))
