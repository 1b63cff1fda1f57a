"""wrong-answer: its answers are right, but the chain is still there."""


def leaving(ranks: list[int]) -> list[int]:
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
    return all(sum(rank in hand for hand in hands) < 2 for rank in range(1, 14))
