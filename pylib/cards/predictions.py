"""What "Ask me to predict" asks about a game: which cards leave, and whether it can still end."""

from __future__ import annotations

from pylib.cards.deck import SEATS, Hands, label
from pylib.cards.endings import Ending, ranks_of
from pylib.cards.game import Game, Round
from pylib.cards.narration import describe_round, explain_result, players
from pylib.cards.patterns import pattern_of
from pylib.cards.rules import CHECKS, Rules
from pylib.messages import Message
from pylib.questions import Question

_PLAIN_QUESTIONS = 3
_PAIRS_OFFERED = 3


def questions_about(game: Game) -> list[Question]:
    """At most one for a round: the first few patterns, every rarer one, and the ending."""
    result = game.finish()
    rounds = game.rounds[: result.rounds]
    asked: dict[int, Question] = {}
    seen: set[tuple[int, ...]] = set()
    for each in rounds:
        pattern = pattern_of([card.rank for card in each.shown])
        if pattern not in seen and (len(seen) < _PLAIN_QUESTIONS or len(set(pattern)) <= 2):
            seen.add(pattern)
            asked[each.number] = _which_leave(game.rules, each)

    # "Yes" is asked only of a game that does end, since a match to come is no promise of that.
    matches = [each for each in rounds if each.pairs]
    if result.ending is Ending.STALEMATE and matches:
        asked[result.rounds] = _can_it_end(game.rules, matches[-1], 1, explain_result(result))
    elif result.emptied and len(matches) > 1:
        (one, other), *_ = matches[-1].pairs
        rank = label(matches[-1].shown[one].rank)
        why = Message("cards.ask.it_can", players=players((one, other)), rank=rank)
        asked[matches[-2].number] = _can_it_end(game.rules, matches[-2], 0, why)
    return [asked[number] for number in sorted(asked)]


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
