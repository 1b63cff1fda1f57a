"""wrong-answer: it takes two of a rank in one hand for a possible match."""


def leaving(ranks: list[int]) -> list[int]:
    waiting, seats = {}, []
    for seat, rank in enumerate(ranks):
        if rank in waiting:
            seats += [waiting.pop(rank), seat]
        else:
            waiting[rank] = seat
    return sorted(seats)


def is_stalemate(hands):
    cards = [rank for hand in hands for rank in hand]
    return len(cards) == len(set(cards))
