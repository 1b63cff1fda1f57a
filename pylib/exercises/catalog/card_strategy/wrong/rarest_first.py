"""wrong-answer: it shows the rank that the others hold least."""


def choose_card(hand, gone):
    return max(hand, key=(hand + gone).count)
