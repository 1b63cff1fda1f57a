def leaving(ranks: list[int]) -> list[int]:
    """카드가 빠지는 자리."""
    a, b, c, d = ranks
    if a == b:
        return [0, 1, 2, 3] if c == d else [0, 1]
    if a == c:
        return [0, 1, 2, 3] if b == d else [0, 2]
    if a == d:
        return [0, 1, 2, 3] if b == c else [0, 3]
    if b == c:
        return [1, 2]
    if b == d:
        return [1, 3]
    if c == d:
        return [2, 3]
    return []


def is_stalemate(hands: list[list[int]]) -> bool:
    """어느 두 사람도 같은 끗수를 낼 수 없는가?"""
    return False


if __name__ == "__main__":
    print(leaving([7, 2, 7, 9]))
    print(is_stalemate([[1, 1], [2], [3, 4], [5]]))
