"""too-slow: the cache forgets ranges before they are needed again."""

from functools import lru_cache


def solve(numbers):
    @lru_cache(maxsize=4)
    def lead(start, end):
        if end - start <= 1:
            return sum(numbers[start:end])
        takes = numbers[start] - lead(start + 1, end), numbers[end - 1] - lead(start, end - 1)
        return max(*takes, -lead(start + 2, end), -lead(start, end - 2))

    return lead(0, len(numbers))
