def leaving(ranks: list[int]) -> list[int]:
    waiting, seats = {}, []
    for seat, rank in enumerate(ranks):
        if rank in waiting:
            seats += [waiting.pop(rank), seat]
        else:
            waiting[rank] = seat
    return sorted(seats)


def is_stalemate(hands: list[list[int]]) -> bool:
    held = [set(hand) for hand in hands]
    return sum(map(len, held)) == len(set.union(*held))
