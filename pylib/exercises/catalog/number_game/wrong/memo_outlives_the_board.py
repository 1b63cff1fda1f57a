"""wrong-answer: one memo serves every board."""

memo = {}


def solve(numbers):
    def lead(start, end):
        if start == end:
            return 0
        if (start, end) not in memo:
            takes = numbers[start] - lead(start + 1, end), numbers[end - 1] - lead(start, end - 1)
            discards = (-lead(start + 2, end), -lead(start, end - 2)) if end - start > 1 else ()
            memo[start, end] = max(takes + discards)
        return memo[start, end]

    return lead(0, len(numbers))
