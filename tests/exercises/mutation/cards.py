"""What is right in the exercises on the card game, worked out with nothing from the grader."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from random import Random

from pylib.exercises import registry
from tests.exercises.mutation.boards import outcome

CHAIN = {}
exec(registry.find("card-round").starter(), CHAIN)


class Round:
    def is_valid(self, case):
        hands = case if isinstance(case[0], list) else [[rank] for rank in case]
        cards = Counter(rank for hand in hands for rank in hand)
        is_dealt = max(cards.values()) <= 4 and set(cards) <= set(range(1, 14))
        return is_dealt and len(hands) == 4 and all(1 <= len(hand) <= 13 for hand in hands)

    def inputs(self):
        yield from map(list, product(range(1, 14), repeat=4))
        dice = Random(1)
        for _ in range(3000):
            ranks = dice.sample(range(1, 14), 13)
            hands = [dice.sample(ranks[seat:12:4] * 3, dice.randint(1, 9)) for seat in range(4)]
            if dice.random() < 0.6:
                dice.choice(hands).append(dice.choice(ranks))
            yield hands

    def is_right(self, module, case):
        if isinstance(case[0], int):
            return sorted(module.call("leaving", list(case))) == CHAIN["leaving"](case)
        meet = any(a == b for x, y in combinations(case, 2) for a in x for b in y)
        return module.call("is_stalemate", [list(hand) for hand in case]) is (not meet)

    def is_true(self, cause, code, case):
        return False  # No mutant of the model makes a mistake that has a name.


def _hand(counts):
    return [rank for rank, count in enumerate(counts, 1) for _ in range(count)]


def _gone(hands):
    return _hand([4 - sum(counts) for counts in zip(*hands, strict=True)])


def chance_of_winning(choose):
    """Exactly, for a hand that is held in any order. A hand is a count for each rank."""

    @cache
    def chance(hands):
        if not all(map(sum, hands)):
            return float([not sum(hand) for hand in hands] == [True, False, False, False])
        orders = set(permutations(_hand(hands[0])))
        mine = [choose(list(order), _gone(hands)) for order in orders]
        outcomes = Counter()
        for shown in product(mine, *map(_hand, hands[1:])):
            groups = [[seat for seat in range(4) if shown[seat] == rank] for rank in (1, 2, 3)]
            ways = [list(combinations(group, len(group) // 2 * 2)) for group in groups]
            for leaving in (choices := list(product(*ways))):
                after = tuple(
                    tuple(count - (seat in leaving[rank]) for rank, count in enumerate(hand))
                    for seat, hand in enumerate(hands)
                )
                outcomes[after[:1] + tuple(sorted(after[1:]))] += 1 / len(choices)
        # Four cards of three ranks always hold a pair, so every round takes cards away.
        return sum(chance(after) * weight for after, weight in outcomes.items()) / outcomes.total()

    dice, total = Random(1), 0
    for _ in range(3000):
        deck = dice.sample([1, 2, 3] * 4, 12)
        total += chance(tuple(tuple(map(deck[seat::4].count, (1, 2, 3))) for seat in range(4)))
    return total / 3000


class Strategy:
    """It has no one right answer, so a strategy is right if it wins half a point more than luck."""

    RANDOM_PLAY = 0.1481

    def is_valid(self, case):
        return True

    def inputs(self):
        return [None]

    def is_right(self, module, _case):
        def choose(hand, gone):
            rank = module.call("choose_card", list(hand), gone)
            assert rank in hand
            return rank

        return chance_of_winning(choose) > self.RANDOM_PLAY + 0.005

    def is_true(self, cause, code, _case):
        views = [([1, 2, 2], []), ([3, 1, 1], []), ([2, 3], [3, 3]), ([1, 2], [1, 1, 3, 3])]
        shown = [outcome(code, "choose_card", *view)[0] for view in views]
        return cause == "rare_cards" and shown == [2, 1, 3, 1]
