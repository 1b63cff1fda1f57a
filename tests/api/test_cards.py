import csv
import json
import re
import tomllib
from importlib.resources import files
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.api.cards.setups import link_to, read_setup
from pylib.api.endpoints import Params
from pylib.cards import Game, Rules, counting
from pylib.cards.simulation import simulate
from pylib.cards.tally import Tally
from pylib.messages import LANGUAGES, Message
from tests.cards.asking import reply_to, said
from tests.cards.variants import VARIANTS


def messages_in(value):
    if isinstance(value, dict) and value.keys() == {"key", "values"}:
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from messages_in(item)


def ask(name, **params):
    """Also checks that every message in the answer can be said."""
    answer = reply_to(name, **params)["answer"]
    for message in messages_in(answer):
        assert all(said(message, lang) for lang in LANGUAGES)
    return answer


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_choice_leads_to_the_setup_that_it_names(variant):
    def follow(link):
        side = ask("fairness.plan", **link)["sides"][0]
        return side, {slip["name"]: slip["on"] for slip in side["setup"]["slips"]}

    side, slips = follow(link_to(VARIANTS[variant]))
    assert read_setup(Params(side["setup"]["link"])).rules == VARIANTS[variant]
    for slip in side["setup"]["slips"]:
        assert follow(slip["turn_on"])[1] == {**slips, slip["name"]: True}
        assert follow(slip["turn_off"])[1] == {**slips, slip["name"]: False}
    chosen, _ = follow(side["strategy_links"][2]["counting"])
    assert chosen["setup"]["seats"] == ["random", "random", "counting", "random"]
    assert [said(each)[:9] for each in chosen["choosers"]] == ["Player 3:"]


@pytest.mark.parametrize("rules", ["random-draw", "top-card", "as-coded"])
@pytest.mark.parametrize("goal", ["stalemate", "tie", "lock-step", "four-alike"])
def test_a_found_deal_has_what_was_asked_for(rules, goal):
    found = ask("watch.find", rules=rules, goal=goal, ranks="8")
    game = ask("watch.view", **found["setup"]["link"])
    if goal == "four-alike":
        assert len({code[:-1] for code in game["frames"][found["step"]]["round"]["shown"]}) == 1
    else:
        assert game["ending"]["kind"] == ("tie" if goal == "tie" else "stalemate")
        assert bool(game["ending"]["locked"]) == (goal == "lock-step")
        assert game["ending"]["rounds"] == found["step"] == len(game["frames"]) - 1


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rules", ["random-draw", "as-coded"])
def test_the_answer_to_a_question_is_what_then_happens(rules, seed):
    game = ask("watch.view", rules=rules, seed=seed, ranks=9)
    about_the_end = []
    steps = [question["step"] for question in game["questions"]]
    assert all(later - earlier > 1 for earlier, later in pairwise(steps))
    for question in game["questions"]:
        right = [said(question["choices"][index]) for index in question["answers"]]
        seats = [seat + 1 for seat in game["frames"][question["step"]]["round"]["leaving"]]
        if question["prompt"]["key"] != "cards.ask.which":
            about_the_end += right
        elif len(seats) == 2:
            assert f"Players {seats[0]} and {seats[1]}" in right
        else:
            assert right == ["All four" if seats else "Nobody's"]
    expected = ["No" if game["ending"]["kind"] == "stalemate" else "Yes"]
    assert about_the_end == (expected if game["ending"]["rounds"] else [])


def test_chances_from_a_position_that_is_easy_to_work_out():
    # Player 1 wins unless players 3 and 4 match in the same round, or sooner.
    answer = ask("watch.chances", hands="A,A.2,3,3.4")
    shares = {share["outcome"]: share for share in answer["shares"]}
    for outcome in ("player-1", "player-3", "tie"):
        assert shares[outcome]["share"] == pytest.approx(1 / 3, abs=0.035)
    assert shares["stalemate"]["count"] == 0


def test_a_hand_with_three_of_a_rank_never_wins():
    answer = ask("watch.chances", hands="A.A.A.2,A.3,2.3,4.4")
    assert [said(line)[:8] for line in answer["stuck"]] == ["Player 1", "Player 4"]
    assert [share["count"] > 0 for share in answer["shares"][:4]] == [False, True, True, False]


def test_chances_at_the_end_are_certain():
    end = Game(Rules(), 1).finish()
    shares = ask("watch.chances", seed=1, step=end.rounds)["shares"]
    assert [share["outcome"] for share in shares if share["count"]] == [end.outcome]


def test_four_cards_under_each_rule_set():
    answer = ask("patterns.four_cards", cards="Q.4.Q.Q", rules="top-card")
    assert answer["round"]["leaving"] == [0, 2]
    assert ask("patterns.table")["rows"][answer["row"]]["cards"] == ["QS", "4S", "QH", "QC"]
    assert "random two" in said(answer["under_each"]["random-draw"])
    assert "shuffled" in said(answer["under_each"]["as-coded"])


@pytest.mark.parametrize("seat", [1, 3])
def test_a_seats_view_holds_no_hidden_card(seat):
    shows = []
    strategies = [counting] * 4
    strategies[seat - 1] = lambda view: view.pick(view.hand)
    game = Game(Rules(), 4, strategies)
    while not game.result:
        view = ask("seat.view", seed=4, seat=seat, others="counting", shows=".".join(shows))
        public = [*game.hands[seat - 1], *game.gone, *(game.rounds[-1].shown if shows else ())]
        sent = set(re.findall(r"\b(?:10|[2-9AJQK])[SHCD]\b", json.dumps(view)))
        assert sent == {card.code for card in public}
        shows.append(game.play_round().shown[seat - 1].code)
    view = ask("seat.view", seed=4, seat=seat, others="counting", shows=".".join(shows))
    assert view["ending"]["kind"] == game.result.ending.value


def test_after_undo_the_others_cards_are_not_known():
    """With 13 cards each, a seat repeats its card one time in 13 by luck."""
    repeats = 0
    for seed in range(40):
        card = ask("seat.view", seed=seed)["hand"][0]
        first = ask("seat.view", seed=seed, shows=card)
        again = ask("seat.view", seed=seed, shows=".".join([*first["undone"], card]))
        shown = first["last_round"]["shown"][1:], again["last_round"]["shown"][1:]
        repeats += len(set(shown[0]) & set(shown[1]))
    assert repeats < 20


def test_undo_leaves_earlier_rounds_as_they_were():
    def view(shows):
        return ask("seat.view", ranks=9, shows=".".join(shows))

    def table(seen):
        return [seen[name] for name in ("rounds", "hand", "sizes", "gone", "last_round")]

    seen, before = view([]), []
    for action in "ppuppuupppuuuu":
        if action == "p":
            before.append(table(seen))
            seen = view([*seen["shows"], seen["hand"][0]])
        else:
            seen = view(seen["undone"])
            assert table(seen) == before.pop()
    assert seen["undone"] is None and seen["restarted"] == seen["shows"] == ["X"] * 7


def test_hands_that_a_stalemate_turned_up_cannot_be_played_against():
    def games():
        for seed in range(200):
            game = Game(Rules(ranks=6), seed)
            yield seed, game.finish(), ".".join(each.shown[0].code for each in game.rounds)

    seed, _, shows = next(game for game in games() if game[1].outcome == "stalemate" and game[2])
    view = ask("seat.view", ranks=6, seed=seed, shows=shows)
    assert view["face_up"] and view["undone"] is None


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize(
    ("step", "key"),
    [
        ("bias", "fairness.games"),
        ("bias", "cards.rules.top-card"),
        ("lock-step", "table.shuffle_again"),
        ("mend", "table.more"),
        ("mend", "cards.slip.shared-seed"),
    ],
)
def test_the_lesson_calls_controls_what_the_screen_does(step, key, lang):
    lesson = tomllib.loads((files("pylib.lessons") / "catalog/fairness.toml").read_text("utf-8"))
    words = next(each[lang] for each in lesson["step"] if each["id"] == step)
    assert re.search(f"[*“‘]{re.escape(Message(key).text(lang))}[*”’]", str(words))


def test_portions_add_up_to_the_commands_totals_and_are_saved_as_csv():
    link = {"games": "400", "ranks": "5", "seed": "7", "vs-rules": "as-coded"}
    totals = []
    for side, plan in enumerate(ask("fairness.plan", **link)["sides"]):
        edges = zip([0, *plan["stops"]], plan["stops"], strict=False)
        parts = [ask("fairness.play", side=side, start=a, stop=b, **link) for a, b in edges]
        totals.append(ask("fairness.add_up", tallies=parts, **link)["tally"])
    expected = [simulate(Rules.named(name, 5), 400, 7) for name in ("random-draw", "as-coded")]
    assert list(map(Tally.from_json, totals)) == expected

    rows = list(csv.DictReader(ask("fairness.csv", tallies=totals, **link).splitlines()))
    ties = [(row["rules"], int(row["count"])) for row in rows if row["value"] == "tie"]
    assert ties == [
        ("random-draw", expected[0].counts["tie"]),
        ("as-coded", expected[1].counts["tie"]),
    ]


def test_exact_chances_come_as_fractions_too():
    assert ask("fairness.exact", ranks=2)["fractions"]["tie"] == "17/21"


@pytest.mark.parametrize(
    ("name", "params", "cause"),
    [
        ("watch.view", {"rules": "poker"}, "poker"),
        ("watch.view", {"ranks": "14"}, "1 to 13"),
        ("watch.view", {"seed": "-1"}, "seed"),
        ("watch.view", {"shared-seed": "1"}, "top-card"),
        ("watch.view", {"hands": "A,A,A,A.A"}, "only four"),
        ("watch.view", {"hands": "A,2,3,K", "ranks": "5"}, "no K"),
        (
            "watch.view",
            {"rules": "top-card", "seats": "counting,random,random,random"},
            "random-draw",
        ),
        ("watch.find", {"goal": "stalemate", "ranks": "3"}, "no stalemate"),
        ("patterns.four_cards", {"cards": "Q.4"}, "four ranks"),
        ("patterns.four_cards", {"cards": "Q.4.X.2"}, "Card 3"),
        ("seat.view", {"shows": "X.ZZ"}, "round 1"),
        ("seat.view", {"shows": "AS.AS.AS.AS", "seed": "1"}, "isn't in their hand"),
        ("fairness.plan", {"games": "0"}, "1 to 1,000,000"),
        ("fairness.plan", {"games": "-5"}, "1 to 1,000,000"),
        ("fairness.plan", {"games": "1000001"}, "1 to 1,000,000"),
        ("fairness.plan", {"vs-seats": "cheat"}, "four strategies"),
    ],
)
def test_a_damaged_link_gets_its_cause(name, params, cause):
    assert cause in said(reply_to(name, **params)["error"])


NAMES = "rules ranks seed hands cards shows seat seats others shared-seed play-on games vs-rules"


@given(
    st.sampled_from(["watch.view", "patterns.four_cards", "seat.view", "fairness.plan"]),
    st.dictionaries(
        st.sampled_from(NAMES.split()), st.text(max_size=9) | st.text("AKS0123.,"), max_size=2
    ),
)
def test_any_link_gives_an_answer_or_a_message(name, params):
    reply = reply_to(name, **params)
    assert reply.get("answer") or said(reply["error"], "ko")
