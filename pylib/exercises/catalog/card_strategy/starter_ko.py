import random


def choose_card(hand: list[int], gone: list[int]) -> int:
    """이번 라운드에 낼 끗수."""
    # 다른 세 명은 이렇게 냅니다.
    return random.choice(hand)


if __name__ == "__main__":
    print(choose_card([2, 2, 3], []))
