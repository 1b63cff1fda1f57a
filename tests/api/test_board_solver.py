import pytest

from pylib.messages import Message
from tests.board.brute import brute_force


def said(message, lang="en"):
    values = {
        name: Message(value["key"], **value["values"]) if isinstance(value, dict) else value
        for name, value in message["values"].items()
    }
    return Message(message["key"], **values).text(lang)


def test_it_opens_on_an_example_and_a_step_past_the_end_is_the_last(api):
    run = api("board.solver.run")["answer"]
    view = api("board.solver.view", step="99999")["answer"]
    assert view["step"] == run["steps"] - 1
    assert int(view["sentence"]["values"]["lead"].replace("−", "-")) == brute_force(run["numbers"])


@pytest.mark.parametrize(
    "params",
    [
        {"method": "magic"},
        {"numbers": "1,x"},
        {"numbers": "1," * 201},
        {"step": "-1"},
        {"open": "1,,2"},
        {"shut": "²"},
        {"variant": "both"},
    ],
)
def test_a_damaged_link_gets_a_message(api, params):
    assert said(api("board.solver.view", **params)["error"], "ko")


def test_the_chart_counts_plain_recursion_without_running_it(api):
    calls = [1, 3]
    while len(calls) <= 50:
        calls.append(1 + 2 * calls[-1] + 2 * calls[-2])
    point = api("board.solver.costs")["answer"][-1]
    assert (point["size"], point["is_exact"]) == (50, False)
    assert point["calls"]["plain"] == float(calls[50])
    assert point["stored"]["negamax"] == 50 * 51 // 2


@pytest.mark.parametrize(
    ("format", "numbers", "ending"),
    [
        ("cses", "4,5,1,3", "his total: (sum + lead) / 2 = (13 + 3) / 2 = 8."),
        ("boj", "1,9,1", "his total: (sum + lead) / 2 = (11 − 7) / 2 = 2."),
        ("leetcode", "1,5,2", "a lead of −2 gives “false”."),
        ("atcoder", "4,5,1,3", "final lead is +3."),
    ],
)
def test_the_last_step_goes_on_to_the_judges_answer(api, format, numbers, ending):
    link = {"variant": "take-only", "format": format, "numbers": numbers, "step": 999}
    sentence = api("board.solver.view", **link)["answer"]["sentence"]
    assert said(sentence).replace("-", "−").endswith(ending)
    other_game = api("board.solver.view", **link, take="2")["answer"]["sentence"]
    assert other_game["key"] == "solver.say.finish"


@pytest.mark.parametrize(("rules", "largest"), [({"take": "1,2,3"}, 200), ({"take": "any"}, 100)])
def test_a_board_too_long_for_its_rules_is_refused(api, rules, largest):
    refusal = api("board.solver.run", **rules, numbers="1," * (largest + 1))["error"]
    assert str(largest) in said(refusal)
