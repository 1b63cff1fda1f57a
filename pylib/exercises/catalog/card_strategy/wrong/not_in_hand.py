"""wrong-answer: it forgets that it must hold the rank."""


def choose_card(hand, gone):
    return min((1, 2, 3), key=(hand + gone).count)
