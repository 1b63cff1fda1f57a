"""wrong-answer: the memo holds Hyunwoo's lead, but its key doesn't say who is to move."""


def solve(numbers):
    memo = {}

    def lead(start, end, sign):
        if start == end:
            return 0
        if (start, end) not in memo:
            leads = [
                sign * numbers[start] + lead(start + 1, end, -sign),
                sign * numbers[end - 1] + lead(start, end - 1, -sign),
            ]
            if end - start >= 2:
                leads += [lead(start + 2, end, -sign), lead(start, end - 2, -sign)]
            memo[start, end] = max(leads) if sign == 1 else min(leads)
        return memo[start, end]

    return lead(0, len(numbers), 1)
