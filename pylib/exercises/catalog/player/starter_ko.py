def choose_move(numbers: list[int]) -> str:
    """반환할 값: "take left", "take right", "discard left", "discard right" 중 하나."""
    # 지금은 더 큰 쪽 끝을 가져갑니다. 더 잘 둘 수 있을까요?
    return "take left" if numbers[0] >= numbers[-1] else "take right"


if __name__ == "__main__":
    print(choose_move([1, 50, 2, 3]))
