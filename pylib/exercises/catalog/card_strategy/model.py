def choose_card(hand: list[int], gone: list[int]) -> int:
    def held_by_others(rank: int) -> int:
        return 4 - hand.count(rank) - gone.count(rank)

    return max(hand, key=held_by_others)
