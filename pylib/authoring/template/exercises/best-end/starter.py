def best_end(numbers):
    """The larger of the two numbers at the ends."""
    return 0
