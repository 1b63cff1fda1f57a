"""crashed: the recursion runs past the empty range."""


def solve(numbers):
    def lead(start, end):
        return max(-lead(start + 2, end), numbers[start] - lead(start + 1, end))

    return lead(0, len(numbers))
