import csv
import json

import pytest

from pylib.cards import Game, Rules
from pylib.cards.simulation import simulate
from pylib.cli import main


@pytest.fixture
def cards(capsys):
    def run(words):
        assert main(["cards", *words.split()]) == 0
        return capsys.readouterr().out

    return run


def test_play_prints_each_round_and_the_result(bothends):
    done = bothends("cards", "play", "--ranks", 3, "--seed", 3)
    lines = done.stdout.splitlines()
    assert (done.returncode, done.stderr) == (0, "")
    assert [line[:8] for line in lines[1:4]] == ["Round 1:", "Round 2:", "Round 3:"]
    assert "Ace of hearts" in lines[3]
    assert lines[-1] == "Player 1 wins!"


def test_play_in_korean(cards):
    assert cards("play --ranks 3 --seed 3 --lang ko").endswith("\n1번 플레이어가 이겼습니다!\n")


@pytest.mark.parametrize(("outcome", "words"), [("stalemate", "Only player 4"), ("tie", "C++")])
def test_play_says_why_nobody_won(cards, outcome, words):
    seed = next(seed for seed in range(999) if Game(Rules(), seed).finish().outcome == outcome)
    assert words in cards(f"play --seed {seed} --lang en")


def test_a_fresh_seed_is_printed_so_that_the_game_can_be_replayed(cards):
    first = cards("play --lang en")
    assert cards(f"play --lang en --seed {first.splitlines()[0].split()[-1]}") == first


def test_simulate_as_json_and_csv(cards):
    words = "simulate --games 500 --rules as-coded --no-missing-return --ranks 7 --seed 4"
    tally = simulate(Rules(top_card=True, shared_seed=True, ranks=7), 500, 4)
    printed = json.loads(cards(f"{words} --json"))
    assert [*printed["wins"], printed["ties"], printed["stalemates"], 0] == [*tally.counts.values()]
    assert (printed["games"], printed["mean_rounds"]) == (500, tally.mean_rounds)
    rows = list(csv.DictReader(cards(f"{words} --csv").splitlines()))
    assert [int(row["count"]) for row in rows[:4]] == tally.wins


def test_simulate_in_words(cards):
    text = cards("simulate --games 3000 --rules top-card --ranks 3 --seed 1 --lang en")
    assert "The seats don't have equal chances." in text and "more often than player 4" in text
    text = cards("simulate --games 1 --ranks 3 --seed 1 --lang en")
    assert "Too few games to tell." in text and "exactly 14.80%" in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate --games 0", "1 to 1,000,000"),
        ("simulate --games -3", "1 to 1,000,000"),
        ("simulate --games 1000001", "1 to 1,000,000"),
        ("simulate --games 5 --rules poker", "random-draw"),
        ("play --ranks 14", "1 to 13"),
        ("play --shared-seed", "top-card"),
        ("play --seats counting", "four strategies"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, words, cause):
    try:
        status = main(["cards", *words.split(), "--lang", "en"])
    except SystemExit as end:  # From argparse.
        status = end.code
    printed = capsys.readouterr()
    assert (status, printed.out, len(printed.err.splitlines())) == (2, "", 1)
    assert cause in printed.err


def test_a_deck_that_always_ties_gets_the_verdict_that_the_page_gives(cards):
    assert "No sign of unfairness." in cards("simulate --games 4000 --ranks 1 --lang en")
