"""``#/cards``: a whole game to step through, a search for deals, and the chances from a round."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from pylib.api.cards.frames import codes, ending, middle
from pylib.api.cards.setups import Setup, read_setup
from pylib.api.cards.slices import advance
from pylib.api.endpoints import Params, endpoint
from pylib.cards.deck import SEATS, Hands, label, read_hands
from pylib.cards.endings import Ending
from pylib.cards.game import Game, Round
from pylib.cards.explain.narration import explain_stuck_hands, walk_checks
from pylib.cards.explain.predictions import questions_about
from pylib.cards.rules import Rules
from pylib.cards.explain.search import GOALS, find_deal
from pylib.cards.simulation import deal_seeds, play_all
from pylib.cards.explain.statistics import shares
from pylib.errors import InputError
from pylib.messages import Message

MAX_PLAY_ON = 50
GAMES_FOR_CHANCES = 2000


@endpoint
def view(params: Params) -> dict[str, object]:
    setup = read_setup(params)
    game = _read_game(params, setup)
    opening = Message("cards.dealt", count=len(game.dealt[0]))
    if "hands" in params:
        opening = Message("cards.given")
    deal = {"shown": [], "leaving": [], "said": opening, **_hands(game.rules, game.dealt)}
    return {
        "setup": setup.plain(),
        "frames": [deal, *(_frame(game.rules, each) for each in game.rounds)],
        "ending": ending(game),
        "questions": questions_about(game),
        "maxPlayOn": MAX_PLAY_ON,
    }


@endpoint
def find(params: Params) -> dict[str, object] | None:
    """Sliced. Lock step needs the shared seed, so looking for it switches that on."""
    setup, goal = read_setup(params), params.choice("goal", GOALS[0], GOALS)
    if goal == "lock-step" and not setup.rules.shared_seed:
        rules = replace(setup.rules, top_card=True, shared_seed=True)
        setup = Setup(rules, ("random",) * len(SEATS), setup.seed)
    found = advance((goal, setup), find_deal(setup.rules, goal, setup.seed, setup.strategies))
    return found and {"setup": replace(setup, seed=found[0]).plain(), "step": found[1]}


@endpoint
def chances(params: Params) -> dict[str, object] | None:
    """Sliced. Plays on from the hands after round ``step``, with other luck each time."""
    setup = read_setup(params)
    game = _read_game(params, setup)
    step = params.integer("step", 0, 0, len(game.rounds))
    hands = game.rounds[step - 1].hands if step else game.dealt
    seeds = deal_seeds(setup.seed + 1, GAMES_FOR_CHANCES)
    tally = advance((setup, hands), play_all(setup.rules, seeds, setup.strategies, hands))
    if tally is None:
        return None
    return {"games": tally.games, "shares": shares(tally), "stuck": explain_stuck_hands(hands)}


def _read_game(params: Params, setup: Setup) -> Game:
    hands = read_hands(params.text("hands")) if "hands" in params else None
    highest = max(card.rank for hand in hands for card in hand) if hands else 1
    if highest > setup.rules.ranks:
        raise InputError("cards.error.not_in_deck", rank=label(highest), ranks=setup.rules.ranks)
    return _finished_game(setup, hands, params.integer("play-on", 0, 0, MAX_PLAY_ON))


@lru_cache(maxsize=2)
def _finished_game(setup: Setup, hands: Hands | None, play_on: int) -> Game:
    game = Game(setup.rules, setup.seed, setup.strategies, hands)
    if game.finish().ending is Ending.STALEMATE:
        for _ in range(play_on):
            game.play_round()
    return game


def _frame(rules: Rules, played: Round) -> dict[str, object]:
    ranks = [card.rank for card in played.shown]
    return {
        **middle(rules, played.shown, played.pairs),
        **_hands(rules, played.hands),
        "shuffled": played.shuffled,
        "walk": walk_checks(rules, ranks) if rules.top_card else None,
    }


def _hands(rules: Rules, hands: Hands) -> dict[str, object]:
    """``inStep`` has, for each seat, the other seats whose hands are shuffled just as its own."""
    sizes = list(map(len, hands))
    return {
        "hands": [codes(hand) for hand in hands],
        "inStep": [
            [other for other in SEATS if other != seat and sizes[other] == sizes[seat] > 0]
            if rules.shared_seed
            else []
            for seat in SEATS
        ],
    }
