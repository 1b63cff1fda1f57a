"""What "Ask me to predict" asks about a game: which cards leave, and whether it can still end."""

from __future__ import annotations

from collections.abc import Sequence

from pylib.cards.deck import SEATS, Hands, label
from pylib.cards.endings import Ending, Result, ranks_of
from pylib.cards.explain.narration import describe_round, explain_result, players
from pylib.cards.explain.patterns import pattern_of
from pylib.cards.game import Game, Round
from pylib.cards.rules import CHECKS, Rules
from pylib.messages import Message
from pylib.questions import Question

_PLAIN_QUESTIONS = 3
_PAIRS_OFFERED = 3


def questions_about(game: Game) -> list[Question]:
    """About the ending, the first few patterns and every rarer one.

    Never about two rounds in a row: the table must be free to show how the first turned out.
    """
    result = game.finish()
    rounds = game.rounds[: result.rounds]
    asked = _about_the_ending(game.rules, rounds, result)
    seen: set[tuple[int, ...]] = set()
    for each in rounds:
        pattern = pattern_of([card.rank for card in each.shown])
        is_news = pattern not in seen and (len(seen) < _PLAIN_QUESTIONS or len(set(pattern)) <= 2)
        if is_news and all(abs(question.step - each.number) > 1 for question in asked):
            seen.add(pattern)
            asked.append(_which_leave(game.rules, each))
    return sorted(asked, key=lambda question: question.step)


def _about_the_ending(rules: Rules, rounds: Sequence[Round], result: Result) -> list[Question]:
    matches = [each for each in rounds if each.pairs]
    if result.ending is Ending.STALEMATE and matches:
        return [_can_it_end(rules, matches[-1], 1, explain_result(result))]
    # "Yes" is asked only of a game that does end, since a match to come is no promise of that.
    if result.emptied and len(matches) > 1:
        (one, other), *_ = matches[-1].pairs
        rank = label(matches[-1].shown[one].rank)
        why = Message("cards.ask.it_can", players=players((one, other)), rank=rank)
        return [_can_it_end(rules, matches[-2], 0, why)]
    return []


def _which_leave(rules: Rules, played: Round) -> Question:
    shown = [card.rank for card in played.shown]
    likeliest = sorted(CHECKS, key=lambda pair: shown[pair[0]] != shown[pair[1]])
    options = [(), *sorted(likeliest[:_PAIRS_OFFERED]), tuple(SEATS)]
    possible = {
        tuple(sorted(seat for pair in rules.pairs(shown, odd_one_out) for seat in pair))
        for odd_one_out in range(3)
    }
    return Question(
        step=played.number,
        prompt=Message("cards.ask.which", ranks=[label(rank) for rank in shown]),
        answers=tuple(index for index, seats in enumerate(options) if seats in possible),
        explanation=describe_round(rules, shown, played.pairs),
        choices=tuple(
            Message(f"cards.ask.leave.{len(seats)}", players=players(seats)) for seats in options
        ),
    )


def _can_it_end(rules: Rules, played: Round, answer: int, why: Message) -> Question:
    key = "cards.ask.end_shared" if rules.shared_seed else "cards.ask.end"
    return Question(
        step=played.number,
        prompt=Message(key, hands=_written(played.hands)),
        answers=(answer,),
        explanation=why,
        choices=(Message("core.yes"), Message("core.no")),
    )


def _written(hands: Hands) -> list[str]:
    return [f"[{' '.join(map(label, hand))}]" for hand in ranks_of(hands)]
