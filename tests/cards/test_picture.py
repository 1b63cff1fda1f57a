from xml.etree import ElementTree

import pytest

from pylib.cards import Game, Rules, likeliest
from pylib.cards.simulation import simulate
from pylib.cards.tally import Tally


def drawn(tally):
    root = ElementTree.fromstring(tally._repr_svg_())
    bars = [float(rect.get("width")) for rect in root.findall("{*}rect")[1:]]
    return [text.text for text in root.findall("{*}text")], bars


def test_a_simulation_draws_its_shares_and_its_verdict():
    tally = simulate(Rules.named("top-card", 3), 1000, seed=1)
    texts, bars = drawn(tally)
    counts = list(tally.counts.values())[:6]
    assert texts[0] == "1,000 games played" and texts[-1] == "The seats don't have equal chances."
    assert [text for text in texts if text.endswith("%")] == [f"{n / 10}%" for n in counts]
    assert [1000 * bar / sum(bars) for bar in bars] == pytest.approx(counts, abs=0.01)


def test_unfinished_games_get_a_bar_and_no_games_get_none():
    assert "Unfinished" in drawn(simulate(Rules(ranks=6), 100, 2, [likeliest] * 4))[0]
    assert drawn(Tally())[1] == []


def test_a_game_draws_its_hands_and_then_its_result():
    game = Game(Rules(ranks=3), seed=3)
    title, *rest = drawn(game)[0]
    assert title == "Rounds played: 0"
    assert rest[4:8] == ["Player 2", *(card.code for card in game.hands[1])]
    game.finish()
    assert drawn(game)[0][:3] == ["The result after round 3: Player 1", "Player 1", "Player 2"]
