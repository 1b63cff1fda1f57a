"""Row games by brute force. They share no code and no shortcut with pylib."""


def choices(row, take, discard, ends, score):
    """Each move that fits, as what it scores and the row that it leaves."""
    found = []
    for count in range(1, len(row) + 1):
        cuts = [(row[:count], row[count:])]
        if ends == "both":
            cuts.append((row[-count:], row[:-count]))
        for gone, rest in cuts:
            if take == "any" or count in take:
                found.append((sum(gone if score == "taken" else rest), rest))
            if count in discard:
                found.append((0, rest))
    return found


def row_game(numbers, **settings):
    """Hyunwoo's score minus Seoha's, found by playing out every game."""

    def play(row, hyunwoo, seoha, hyunwoo_moves):
        moves = choices(row, **settings) if row else []
        if not moves:
            return hyunwoo - seoha
        if hyunwoo_moves:
            return max(play(rest, hyunwoo + gain, seoha, False) for gain, rest in moves)
        return min(play(rest, hyunwoo, seoha + gain, True) for gain, rest in moves)

    return play(tuple(numbers), 0, 0, True)


def brute_force(numbers, discards=True):
    """The same for the number game alone, which is quicker. Keep to about 10 numbers."""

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
