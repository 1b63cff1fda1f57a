def solve(numbers: list[int]) -> int:
    """두 사람 모두 최선의 플레이를 할 때, 지금 두는 사람의 최종 점수 차."""
    if not numbers:
        return 0
    # 여기에서 모든 수를 따져 보고, 가장 좋은 수의 값을 반환하세요.
    return numbers[0]


if __name__ == "__main__":
    print(solve([5, 9, 2]))
