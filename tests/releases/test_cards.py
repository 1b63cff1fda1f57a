"""The card game gives what release 1.0.0 gave.

Each key of ``1.0.0/cards.json`` is a question, and its value is what the function of that section's
name, below, returned with the code of af3d12a. (Only the path to a frame's round has changed.)
A long text is kept as its last line and a digest.
"""

import contextlib
import hashlib
import io
import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from pylib.cards import Game, Rules, counting, likeliest
from pylib.cards.exact import exact_chances
from pylib.cards.simulation import simulate
from pylib.cli import main
from tests.cards.asking import ask, said

RECORDED = json.loads((Path(__file__).parent / "1.0.0/cards.json").read_text("utf-8"))
NAMES = {
    each.__name__: each for each in (Game, Rules, counting, likeliest, exact_chances, simulate)
}

# Sentences that have been put right or made plainer since, and what 1.0.0 had in their place.
REWORDED = {
    "Players 1, 2 and 3 win more often than player 4.": "Player 2 wins most and player 4 least.",
    "1번, 2번, 3번 플레이어가 4번": "2번 플레이어가 가장 많이, 4번",
    "플레이어보다 자주": "플레이어가 가장 적게",
    "It takes 4,000 wins to tell.": "Play on to 4,000 wins or more.",
    "판단하려면 4,000승이 필요합니다.": "4,000승 이상이 되도록 더 실행해 보세요.",
    "Top card + bugs": "As coded",
    "맨 위 카드 + 버그": "코드 그대로",
    ", so two are picked at random:": ": by lot,",
    "무작위로 둘을 골라": "추첨으로",
    "always shuffled alike": "shuffled in lock step",
    "had a single winner": "were won outright",
}


def summed_up(lines):
    for new, old in REWORDED.items():
        lines = [line.replace(new, old) for line in lines]
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]
    return f"{lines[-1][:90]} ({len(lines)} lines, {digest})"


def games(arguments):
    """Every round of the first 20 seeds."""
    lines = []
    for seed in range(20):
        game = eval(f"Game({arguments})", {**NAMES, "seed": seed})
        result = game.finish()
        lines += [repr(game.dealt), *map(repr, game.rounds), repr(result)]
    return summed_up(lines)


def calls(expression):
    return str(eval(expression, dict(NAMES)))


def commands(words):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main(["cards", *words.split()]) == 0
    return summed_up(output.getvalue().splitlines())


def watched(query):
    """The cards and the sentence at each step, the questions, and the ending."""
    game = ask("watch.view", **dict(parse_qsl(query)))
    lines = [
        f"{frame['hands']} {each['shown']} {each['leaving']} {said(each['said'])}"
        for frame in game["frames"]
        for each in [frame["round"]]
    ]
    for each in game["questions"]:
        right = [said(each["choices"][index]) for index in each["answers"]]
        lines.append(f"{each['step']} {said(each['prompt'])} {right} {said(each['explanation'])}")
    ending = game["ending"]
    return summed_up([*lines, *map(said, [*ending["proof"], ending["why"], ending["said"]])])


def seated(query):
    view = ask("seat.view", **dict(parse_qsl(query)))
    return f"{' '.join(view['hand'])} | {view['sizes']} | {said(view['hint']['said'])}"


def found(query):
    deal = ask("watch.find", **dict(parse_qsl(query)))
    return f"seed {deal['setup']['seed']}, step {deal['step']}"


def chances(query):
    shares = ask("watch.chances", **dict(parse_qsl(query)))["shares"]
    return ", ".join(f"{share['outcome']} {share['count']}" for share in shares)


@pytest.mark.parametrize(
    ("observe", "question"),
    [
        (observe, question)
        for observe in (games, calls, commands, watched, seated, found, chances)
        for question in RECORDED[observe.__name__]
    ],
)
def test_as_release_1_0_0(observe, question):
    assert observe(question) == RECORDED[observe.__name__][question]
