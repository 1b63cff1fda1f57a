def solve(numbers: list[int]) -> int:
    return 0
