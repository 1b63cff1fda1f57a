"""wrong-answer: a lead can be worse than the number that stands for minus infinity."""


def solve(numbers):
    size = len(numbers)
    table = [[0] * (size + 1) for _ in range(size + 1)]
    for length in range(1, size + 1):
        for start in range(size - length + 1):
            end = start + length
            best = max(-9999, numbers[start] - table[start + 1][end])
            best = max(best, numbers[end - 1] - table[start][end - 1])
            if length >= 2:
                best = max(best, -table[start + 2][end], -table[start][end - 2])
            table[start][end] = best
    return table[0][size]
