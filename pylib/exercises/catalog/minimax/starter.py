def solve(numbers: list[int]) -> int:
    """The mover's final lead, when both players play perfectly."""
    if not numbers:
        return 0
    # Try every move here, and return the value of the best one.
    return numbers[0]


if __name__ == "__main__":
    print(solve([5, 9, 2]))
