def solve(numbers: list[int]) -> int:
    """Hyunwoo's score minus Seoha's, when both play perfectly."""

    def lead(start: int, end: int) -> int:
        # The best lead that whoever moves now can gain on numbers[start:end].
        return 0

    return lead(0, len(numbers))


if __name__ == "__main__":
    print(solve([5, 9, 2]))
