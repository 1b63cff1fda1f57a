"""wrong-answer: the first card dealt is as random as any."""


def choose_card(hand, gone):
    return hand[0]
