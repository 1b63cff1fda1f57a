"""wrong-answer: all of three alike leave."""


def leaving(ranks):
    return [seat for seat, rank in enumerate(ranks) if ranks.count(rank) > 1]


def is_stalemate(hands: list[list[int]]) -> bool:
    held = [set(hand) for hand in hands]
    return sum(map(len, held)) == len(set.union(*held))
