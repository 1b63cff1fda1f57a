def solve(numbers: list[int]) -> int:
    if not numbers:
        return 0
    leads = [numbers[0] - solve(numbers[1:]), numbers[-1] - solve(numbers[:-1])]
    if len(numbers) >= 2:
        leads += [-solve(numbers[2:]), -solve(numbers[:-2])]
    return max(leads)
