import re
from collections import Counter
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylib.board.boards.seeded import random_board
from pylib.board.rules import FULL, TAKE_ONLY, Rules
from pylib.board.walkthrough import states
from pylib.board.walkthrough.bottom_up import walk_through
from pylib.board.walkthrough.costs import cost
from pylib.board.walkthrough.descriptions import METHODS, Role
from pylib.board.walkthrough.recurrence import recurrence, term_of
from pylib.board.walkthrough.views import roughly
from pylib.tracing.tree import Folding
from tests.board.brute import choices, row_game
from tests.board.family import RULES

EXAMPLE = (4, -7, 9, 2, -3, 8)
boards = st.lists(st.integers(-9, 9), min_size=1, max_size=6).map(tuple)
variants = st.sampled_from([FULL, TAKE_ONLY]) | RULES
every_method = pytest.mark.parametrize("method", METHODS)


def value_of(row, rules):
    return row_game(row, **asdict(rules))


def number(text):
    return int(text.lstrip("≥≤").replace("−", "-"))


@every_method
@settings(max_examples=20)
@given(boards, variants)
def test_each_cell_holds_its_true_value_or_a_true_bound(method, numbers, rules):
    writes = walk_through(method, numbers, rules).overview.writes
    for write in writes:
        true = value_of(numbers[write.start : write.end], rules) * (-1 if write.table else 1)
        shown = number(write.text)
        assert {"≥": true >= shown, "≤": true <= shown}.get(write.text[0], true == shown)
    assert number(writes[-1].text) == value_of(numbers, rules)


@every_method
@settings(max_examples=20)
@given(boards, variants)
def test_counted_costs_equal_those_of_the_real_run(method, numbers, rules):
    walkthrough = walk_through(method, numbers, rules)
    roles = [state.role for state in walkthrough.states]
    calls = roles.count(Role.OPTION) if method == "table" else len(walkthrough.trace.calls) - 1
    stored = 0 if method in ("plain", "alpha-beta") else roles.count(Role.CHOOSE)
    counted = cost(method, numbers, rules)
    assert (counted.calls, counted.stored, counted.steps) == (calls, stored, len(roles))
    assert counted.exact


@pytest.mark.parametrize("seed", range(2))
def test_the_estimate_for_alpha_beta_is_near_the_exact_count(seed):
    numbers = random_board(seed, 18)
    exact = cost("alpha-beta", numbers, FULL, effort=10**9)
    estimate = cost("alpha-beta", numbers, FULL, effort=4_000)
    assert exact.exact and not estimate.exact
    assert estimate.calls == pytest.approx(exact.calls, rel=0.25)


@every_method
@pytest.mark.parametrize("rules", [FULL, Rules((2,), (3,), "left", "rest"), Rules("any", ())])
def test_every_step_has_a_sentence_a_real_line_and_sound_arithmetic(method, rules):
    walkthrough = walk_through(method, EXAMPLE[: 5 if rules.ends == "left" else 4], rules)
    source = walkthrough.overview.source.splitlines()
    assert source[0].startswith(f"def {method.replace('-', '_')}(")
    for step, state in enumerate(walkthrough.states):
        view = walkthrough.view(step, Folding())
        for message in (view.sentence, view.heading, view.counts):
            assert message.text("en") != message.text("ko")
        assert (state.role is Role.HIT) == ("# memo hit" in source[view.line - 1])
        assert (state.role is Role.CUT) == ("# cut-off" in source[view.line - 1])
        assert all(
            eval(row.working.replace("−", "-")) == number(row.value)
            for row in view.rows
            if row.value
        )
        ids = [node.id for node in view.tree]
        assert len(set(ids)) == len(ids)
        assert [node.parent in ids for node in view.tree] == [False] + [True] * (len(ids) - 1)
        assert step < view.over <= view.out or step == walkthrough.overview.steps - 1


def test_a_range_is_explained_with_the_cells_that_it_reads():
    walkthrough = walk_through("negamax", EXAMPLE, FULL)
    step = next(w.step for w in walkthrough.overview.writes if (w.start, w.end) == (1, 5))
    view = walkthrough.view(step, Folding())
    assert view.heading.text() == "Why range 1..5 is worth −5"
    assert [(row.working, row.value, row.state) for row in view.rows] == [
        ("−7 − (+4)", "−11", ""),
        ("−3 − (+7)", "−10", ""),
        ("0 − (+5)", "−5", "best"),
        ("0 − (+16)", "−16", ""),
    ]
    assert view.reads == [(0, 2, 5), (0, 1, 4), (0, 3, 5), (0, 1, 3)]
    assert [(node.label, node.mark) for node in view.tree[-4:]] == [
        ("2..5", "memo"),
        ("1..4", ""),
        ("3..5", "memo"),
        ("1..3", "memo"),
    ]


def test_a_cut_off_shows_the_moves_that_it_skips():
    walkthrough = walk_through("alpha-beta", EXAMPLE, FULL)
    step = next(
        step
        for step, state in enumerate(walkthrough.states)
        if state.role is Role.CUT and state.known == 1 and state.end - state.start > 1
    )
    view = walkthrough.view(step, Folding())
    assert [row.state for row in view.rows] == ["best", "skipped", "skipped", "skipped"]
    (current,) = [node for node in view.tree if node.state == "current"]
    assert current.mark == "cut"
    assert [n.state for n in view.tree if n.parent == current.id] == ["done"] + ["skipped"] * 3


def test_minimaxs_two_tables_are_each_others_negative():
    writes = walk_through("minimax", EXAMPLE, FULL).overview.writes
    hyunwoo, seoha = ({w[2:4]: w.value for w in writes if w.table == table} for table in (0, 1))
    both = hyunwoo.keys() & seoha.keys()
    assert len(both) == 17
    assert all(hyunwoo[where] == -seoha[where] for where in both)


@pytest.mark.extra
@pytest.mark.parametrize("method", ["minimax", "negamax", "table"])
def test_the_quick_methods_trace_in_full_on_50_numbers(method):
    numbers = random_board(1, 50)
    overview = walk_through(method, numbers, FULL).overview
    assert overview.notes == []
    assert overview.steps == cost(method, numbers, FULL).steps
    assert overview.writes[-1][2:4] == (0, 50)


@every_method
def test_a_trace_that_is_too_long_shows_its_beginning_and_its_length(method, monkeypatch):
    monkeypatch.setattr(states, "MOST_STEPS", 1000)
    walkthrough = walk_through(method, random_board(1, 40), FULL)
    assert walkthrough.overview.steps == 1000
    (note,) = walkthrough.overview.notes
    assert re.search(r"first 1,000 steps of (about .* × 10|\d+,\d+)", note.text())
    for step in range(992, 1000):
        assert walkthrough.view(step, Folding()).out < 1000


def test_large_counts_are_short():
    assert [roughly(1234), roughly(987 * 10**18)] == ["1,200", "9.9 × 10²⁰"]


@every_method
@settings(max_examples=15)
@given(boards, variants, st.integers(0, 99))
def test_questions_have_the_answers_that_brute_force_gives(method, numbers, rules, seed):
    walkthrough = walk_through(method, numbers, rules)
    questions = walkthrough.questions(seed)
    assert questions == walk_through(method, numbers, rules).questions(seed)
    assert [q.step for q in questions] == sorted({q.step for q in questions})
    assert questions or method == "alpha-beta" or rules not in (FULL, TAKE_ONLY)
    for question in questions:
        assert question.prompt.text("ko") and question.explanation.text("ko")
        state = walkthrough.states[question.step]
        row = numbers[state.start : state.end]
        moves = rules.legal(len(row))
        after = [one_move(row, move, rules) for move in moves]
        leads = [gain - value_of(rest, rules) for gain, rest in after]
        if question.choices:
            assert question.choices == tuple(move.label for move in moves)
            assert question.answers == tuple(i for i, x in enumerate(leads) if x == max(leads))
        else:
            lead = leads[state.known - 1] if state.role is Role.OPTION else max(leads)
            assert question.answers == ((state.turn or 1) * lead,)


def one_move(row, move, rules):
    counts = {"take": (), "discard": (), move.kind: (move.count,)}
    return choices(row, **counts, ends="both", score=rules.score)[move.end == "right"]


def evaluated(written, row, lead):
    """A recurrence, as Python, on the whole row: the lead of each term for each of its counts."""
    leads = []
    for term in written.terms:
        counts = range(1, 9) if "…" in term.counts else re.findall(r"\d+", term.counts) or [0]
        for k in map(int, counts):
            text = term.text.replace("−", "-")
            start, end = (eval(x, {"s": 0, "e": len(row), "k": k}) for x in places(text))
            if start <= end:
                leads.append(eval(text, {"a": row, "s": 0, "e": len(row), "k": k, "lead": lead}))
    return leads


def places(term):
    return re.search(r"lead\((.*?), (.*?)[,)]", term).groups()


@settings(max_examples=60)
@given(boards, RULES, st.sampled_from([0, 1, -1]))
def test_the_written_recurrence_gives_each_moves_true_lead(row, rules, turn):
    def lead(start, end, turn=1):
        return turn * value_of(row[start:end], rules)

    written = recurrence(rules, turn)
    true = [gain - value_of(rest, rules) for gain, rest in choices(row, **asdict(rules))]
    assert sorted(evaluated(written, row, lead)) == sorted((turn or 1) * x for x in true)
    assert written.head.endswith("min" if turn < 0 else "max")
    for move in rules.legal(len(row)):
        term = written.terms[term_of(rules, move)]
        assert (places(term.text)[0] == "s") == (move.end == "right")
        assert ("a[" in term.text) == move.takes


@every_method
def test_every_shown_comment_has_a_translation(method):
    overview = walk_through(method, EXAMPLE, FULL).overview
    comments = re.findall(r'(?:# |""")(.+?)(?:""")?$', overview.source, re.MULTILINE)
    assert comments
    for comment in comments:
        message = overview.comments[comment.removesuffix(": 0")]
        assert comment.startswith(message.text("en"))
        assert re.search("[가-힣]", message.text("ko"))


@every_method
def test_dozens_of_moves_still_fit_in_a_sentence_and_a_tree(method):
    walkthrough = walk_through(method, random_board(1, 9), Rules("any", ()))
    for step in range(0, walkthrough.overview.steps, walkthrough.overview.steps // 50):
        view = walkthrough.view(step, Folding())
        assert len(view.sentence.text()) < 170
        assert max(Counter(node.parent for node in view.tree).values()) <= 24
    assert all(len(question.choices) <= 6 for question in walkthrough.questions(1))
