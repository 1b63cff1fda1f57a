import random


def choose_card(hand: list[int], gone: list[int]) -> int:
    """The rank to show in this round."""
    # This is how the other three play.
    return random.choice(hand)


if __name__ == "__main__":
    print(choose_card([2, 2, 3], []))
