"""wrong-answer: Seoha helps Hyunwoo, where she should minimise his lead."""


def solve(numbers, sign=1):
    if not numbers:
        return 0
    leads = [
        sign * numbers[0] + solve(numbers[1:], -sign),
        sign * numbers[-1] + solve(numbers[:-1], -sign),
    ]
    if len(numbers) >= 2:
        leads += [solve(numbers[2:], -sign), solve(numbers[:-2], -sign)]
    return max(leads)
