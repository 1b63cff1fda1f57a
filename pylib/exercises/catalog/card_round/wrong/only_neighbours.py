"""wrong-answer: it never compares players who sit opposite each other."""


def leaving(ranks: list[int]) -> list[int]:
    waiting, seats = {}, []
    for seat, rank in enumerate(ranks):
        if rank in waiting:
            seats += [waiting.pop(rank), seat]
        else:
            waiting[rank] = seat
    return sorted(seats)


def is_stalemate(hands):
    return all(set(hands[seat]).isdisjoint(hands[seat - 1]) for seat in range(4))
