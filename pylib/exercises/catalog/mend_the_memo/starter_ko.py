def solve(numbers: list[int]) -> int:
    """두 사람 모두 최선의 플레이를 할 때, 현우의 점수에서 서하의 점수를 뺀 값."""
    size = len(numbers)
    memo = [[[-1, -1] for end in range(size + 1)] for start in range(size + 1)]

    def lead(start: int, end: int, turn: int) -> int:
        # numbers[start:end]에서 현우의 점수 차. turn이 0이면 현우, 1이면 서하 차례입니다.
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
