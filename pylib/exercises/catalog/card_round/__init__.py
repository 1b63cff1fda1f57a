"""Decide a round without the chain of ``if``s, and detect a stalemate."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from pylib.cards import Rules, is_stalemate
from pylib.cards.deck import MAX_RANKS, SEATS, SUITS, label
from pylib.cards.rules import CHECKS
from pylib.chance import Chance
from pylib.exercises.exercise import Exercise, Stage
from pylib.grading.problem import Conclusion
from pylib.grading.python.answers import expect
from pylib.grading.python.module import StudentModule
from pylib.grading.python.slips import parse
from pylib.grading.report import Link
from pylib.grading.runner import Case, Mistake, Trial
from pylib.messages import Message

# The chain needs one for each of the six pairs of seats.
MOST_IFS = len(CHECKS) - 1

_BRANCHES = (ast.If, ast.IfExp, ast.match_case)
_TOP_CARD = Rules(top_card=True)


class CardRound(Exercise):
    """A case is the four ranks shown, or the four hands."""

    function = "leaving"
    subject = "cards"
    step_limit = 50_000
    finale = Stage(Message("grader.stage.no_chain"), ())

    def stages(self) -> list[Stage]:
        rounds = [list(ranks) for ranks in product((1, 2, 10, 13), repeat=len(SEATS))]
        # The starter's chain already decides every round.
        return [
            Stage(Message("grader.stage.rounds"), rounds, points=0),
            Stage(Message("grader.stage.stalemates"), list(_hands(Chance(7)))),
        ]

    def test(self, program: StudentModule, case: Case) -> None:
        if _is_hands(case):
            expect(program.call("is_stalemate", [*map(list, case)]), is_stalemate(case))
            return
        answer = program.call("leaving", list(case))
        is_collection = isinstance(answer, list | tuple | set | frozenset)
        if is_collection and all(type(seat) is int for seat in answer):
            answer = sorted(answer)
        expect(answer, sorted(seat for pair in _TOP_CARD.pairs(case) for seat in pair))

    def describe(self, case: Case) -> str:
        return f"{'is_stalemate' if _is_hands(case) else 'leaving'}({case})"

    def smaller(self, case: Case) -> Iterator[Case]:
        for seat, hand in enumerate(case if _is_hands(case) else ()):
            for at in range(len(hand) if len(hand) > 1 else 0):
                yield [*case[:seat], hand[:at] + hand[at + 1 :], *case[seat + 1 :]]

    def cause(
        self, failed: Trial, passed: Sequence[Trial], retry: Callable[[Case], Trial]
    ) -> Message | None:
        case = failed.case
        name: str | None
        if failed.accident or not isinstance(failed.result, bool | list):
            return None
        if not _is_hands(case) and retry([13, 13, 1, 2]).result == [13, 13]:
            name = "ranks_for_seats"
        elif not _is_hands(case):
            alike = sorted(map(case.count, set(case)))
            name = {(1, 3): "three_alike", (2, 2): "two_pairs", (4,): "two_pairs"}.get(tuple(alike))
        elif is_stalemate(case):
            name = "own_pair" if retry([[1], [2], [3], [4]]).passed else None
        else:
            name = "some_hands" if retry([[1], [1], [1], [1]]).passed else None
        return Message(f"grader.cause.{name}") if name else None

    def link(self, case: Case) -> Link:
        if _is_hands(case):
            params = {"hands": ",".join(".".join(map(label, hand)) for hand in case)}
        else:
            params = {"rules": "top-card", "cards": ".".join(map(label, case))}
        return Link("/cards", params, Message("grader.link.cards"))

    def conclude(self, source: str, trials: Sequence[Trial]) -> Conclusion:
        for function in _used_by(self.function, source):
            ifs = sum(isinstance(node, _BRANCHES) for node in ast.walk(function))
            if ifs > MOST_IFS:
                chain = Message("grader.cards.chain", name=function.name, ifs=ifs, most=MOST_IFS)
                return Conclusion(0, mistake=Mistake(chain))
        return Conclusion()


def _used_by(name: str, source: str) -> Iterator[ast.FunctionDef]:
    """That function and its helpers. An old version, kept for comparison, isn't one of them."""
    tree = parse(source)
    unvisited = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    names = [name]
    for used in names:
        if function := unvisited.pop(used, None):
            yield function
            names += [node.id for node in ast.walk(function) if isinstance(node, ast.Name)]


def _is_hands(case: Case) -> bool:
    return isinstance(case[0], list)


def _hands(chance: Chance) -> Iterator[list[list[int]]]:
    """Stalemates, each followed by the six ways in which one more card can spoil it."""
    yield [[1], [2], [3], [4]]
    yield [[5], [5], [5], [5]]
    for most in (1, 1, 2, 2, 3, 3, 3, 3):
        spare, *ranks = chance.shuffled(range(1, MAX_RANKS + 1))
        owned = [ranks[seat :: len(SEATS)][: chance.between(1, most)] for seat in SEATS]
        hands = [
            chance.shuffled(rank for rank in own for _ in range(chance.between(1, len(SUITS))))
            for own in owned
        ]
        yield hands
        for pair in CHECKS:
            yield [
                chance.shuffled([*hand, spare]) if seat in pair else hand
                for seat, hand in enumerate(hands)
            ]


EXERCISE = CardRound()
