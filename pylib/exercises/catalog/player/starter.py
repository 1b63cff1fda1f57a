def choose_move(numbers: list[int]) -> str:
    """One of "take left", "take right", "discard left" and "discard right"."""
    # This takes the larger end. Can you do better?
    return "take left" if numbers[0] >= numbers[-1] else "take right"


if __name__ == "__main__":
    print(choose_move([1, 50, 2, 3]))
