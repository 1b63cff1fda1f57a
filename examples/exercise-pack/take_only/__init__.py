"""The number game without discards. A case is a list of arguments, so here it is ``[numbers]``."""

from itertools import product

from pylib.exercises import Exercise, Stage


class TakeOnly(Exercise):
    function = "solve"

    def stages(self):
        short = [[list(row)] for size in (1, 2, 3, 4) for row in product((1, 2, 9), repeat=size)]
        long = [[[place**3 % 97 + 1 for place in range(size)]] for size in (20, 41, 60)]
        return [
            Stage({"en": "Short boards", "ko": "짧은 게임판"}, short),
            Stage({"en": "Long boards", "ko": "긴 게임판"}, long, points=3),
        ]

    def smaller(self, case):
        (numbers,) = case
        if len(numbers) > 1:
            for place in range(len(numbers)):
                yield [numbers[:place] + numbers[place + 1 :]]

    def cause(self, failed, passed, retry):
        if retry([[1, 1]]).result == 1:
            return {
                "en": "It seems to give the first player's total, not the lead.",
                "ko": "점수 차가 아니라 먼저 두는 사람의 총점을 구하는 것 같습니다.",
            }
        return None
