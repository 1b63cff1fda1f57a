"""The number game by brute force. It shares no code and no shortcut with pylib."""


def brute_force(numbers, discards=True):
    """Hyunwoo's score minus Seoha's, found by playing out every game. Keep to about 10 numbers."""

    def play(row, hyunwoo, seoha, hyunwoo_moves):
        if not row:
            return hyunwoo - seoha
        choices = [(row[0], row[1:]), (row[-1], row[:-1])]
        if discards and len(row) >= 2:
            choices += [(0, row[2:]), (0, row[:-2])]
        if hyunwoo_moves:
            return max(play(rest, hyunwoo + gain, seoha, False) for gain, rest in choices)
        return min(play(rest, hyunwoo, seoha + gain, True) for gain, rest in choices)

    return play(tuple(numbers), 0, 0, True)
