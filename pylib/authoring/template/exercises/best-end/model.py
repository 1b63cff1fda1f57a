def best_end(numbers):
    return max(numbers[0], numbers[-1])
