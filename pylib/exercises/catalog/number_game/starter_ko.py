def solve(numbers: list[int]) -> int:
    """두 사람 모두 최선의 플레이를 할 때, 현우의 점수에서 서하의 점수를 뺀 값."""

    def lead(start: int, end: int) -> int:
        # numbers[start:end]에서 지금 두는 사람이 벌릴 수 있는 가장 큰 점수 차.
        return 0

    return lead(0, len(numbers))


if __name__ == "__main__":
    print(solve([5, 9, 2]))
