"""too-slow: by default the cache keeps 128 results, and forgets those needed next."""

from functools import lru_cache


def solve(numbers):
    @lru_cache
    def lead(start, end):
        if end - start <= 1:
            return sum(numbers[start:end])
        takes = numbers[start] - lead(start + 1, end), numbers[end - 1] - lead(start, end - 1)
        return max(*takes, -lead(start + 2, end), -lead(start, end - 2))

    return lead(0, len(numbers))
