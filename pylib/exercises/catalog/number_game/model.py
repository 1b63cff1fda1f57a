def solve(numbers: list[int]) -> int:
    memo = {}

    def lead(start: int, end: int) -> int:
        if start == end:
            return 0
        if (start, end) not in memo:
            best = max(
                numbers[start] - lead(start + 1, end),
                numbers[end - 1] - lead(start, end - 1),
            )
            if end - start >= 2:
                best = max(best, -lead(start + 2, end), -lead(start, end - 2))
            memo[start, end] = best
        return memo[start, end]

    return lead(0, len(numbers))
