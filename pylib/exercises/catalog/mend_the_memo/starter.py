def solve(numbers: list[int]) -> int:
    """Hyunwoo's score minus Seoha's, when both play perfectly."""
    size = len(numbers)
    memo = [[[-1, -1] for end in range(size + 1)] for start in range(size + 1)]

    def lead(start: int, end: int, turn: int) -> int:
        # Hyunwoo's lead on numbers[start:end]. Turn 0 is his, and turn 1 is Seoha's.
        if start == end:
            return 0
        if memo[start][end][turn] != -1:
            return memo[start][end][turn]
        sign = 1 if turn == 0 else -1
        leads = [
            sign * numbers[start] + lead(start + 1, end, 1 - turn),
            sign * numbers[end - 1] + lead(start, end - 1, 1 - turn),
        ]
        if end - start >= 2:
            leads += [lead(start + 2, end, 1 - turn), lead(start, end - 2, 1 - turn)]
        memo[start][end][turn] = max(leads) if turn == 0 else min(leads)
        return memo[start][end][turn]

    return lead(0, size, 0)


if __name__ == "__main__":
    print(solve([5, 9, 2]))
