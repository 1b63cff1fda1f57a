"""Rounds and endings in the shape that the table draws."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pylib.cards.deck import Card
from pylib.cards.endings import Ending
from pylib.cards.game import Game
from pylib.cards.explain.narration import describe_result, describe_round, explain_result, prove_stalemate
from pylib.cards.explain.patterns import kind_of, pattern_of
from pylib.cards.rules import Pair, Rules


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def middle(rules: Rules, shown: Sequence[Card], pairs: Sequence[Pair]) -> dict[str, object]:
    """What everybody sees of a round."""
    ranks = [card.rank for card in shown]
    return {
        "kind": kind_of(pattern_of(ranks)),
        "shown": codes(shown),
        "leaving": sorted(seat for pair in pairs for seat in pair),
        "said": describe_round(rules, ranks, pairs),
    }


def ending(game: Game) -> dict[str, object] | None:
    result = game.result
    if result is None:
        return None
    stalemate = result.ending is Ending.STALEMATE
    return {
        "kind": result.ending,
        "rounds": result.rounds,
        "emptied": result.emptied,
        "locked": result.locked,
        "said": describe_result(result),
        "why": explain_result(result),
        "proof": prove_stalemate(game.hands, result) if stalemate else [],
    }
