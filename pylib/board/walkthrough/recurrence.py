"""The recurrence of any rules, written out from what ``Rules`` says each move does."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby

from pylib.board.rules import Move, Rules
from pylib.board.walkthrough.views import Recurrence, Term

_MOST_PLAIN_TERMS = 4  # With more moves than this, one term in k stands for several.

# Stand-ins for a range's length and for k, so far apart that an index shows which it came from.
_LENGTH = 10**6
_K = 10**3


def recurrence(rules: Rules, turn: int = 0) -> Recurrence:
    """``turn`` is +1 for Hyunwoo or -1 for Seoha, or 0 for the lead of whoever is to move.

    >>> [term.text for term in recurrence(Rules(take=(2,), discard=(1,), ends="left")).terms]
    ['sum(a[s:s+2]) − lead(s+2, e)', '−lead(s+1, e)']
    """
    terms = []
    for moves in _groups(rules):
        if len(moves) == 1:
            terms.append(Term(_formula(rules, moves[0], turn), ""))
        else:
            is_any = moves[0].takes and rules.take == "any"
            counts = "1, 2, …" if is_any else ", ".join(str(move.count) for move in moves)
            terms.append(Term(_formula(rules, replace(moves[0], count=_K), turn), f"k = {counts}"))
    return Recurrence(f"{_call('s', 'e', turn)} = {'min' if turn < 0 else 'max'}", terms)


def term_of(rules: Rules, move: Move) -> int:
    """Which of the recurrence's terms stands for a move."""
    return next(
        index
        for index, (first, *others) in enumerate(_groups(rules))
        if move == first or (others and (move.kind, move.end) == (first.kind, first.end))
    )


def _groups(rules: Rules) -> list[list[Move]]:
    """The moves behind each term."""
    counts = (2,) if rules.take == "any" else rules.take
    moves = rules.legal(max(*counts, *rules.discard, 1))
    if rules.take != "any" and len(moves) <= _MOST_PLAIN_TERMS:
        return [[move] for move in moves]
    return [list(group) for _, group in groupby(moves, lambda move: (move.kind, move.end))]


def _formula(rules: Rules, move: Move, turn: int) -> str:
    _, scores, leaves = rules.effect(move, _LENGTH)
    rest = _call(_index(leaves.start), _index(leaves.stop), -turn)
    if not scores:
        return rest if turn else f"−{rest}"
    start, stop = _index(scores.start), _index(scores.stop)
    gain = f"a[{start}]" if len(scores) == 1 else f"sum(a[{start}:{stop}])"
    return f"{'−' * (turn < 0)}{gain} {'+' if turn else '−'} {rest}"


def _call(start: str, end: str, turn: int) -> str:
    return f"lead({start}, {end}{f', {turn:+}' if turn else ''})".replace("-", "−")


def _index(index: int) -> str:
    name, distance = ("s+", index) if index <= _K else ("e−", _LENGTH - index)
    return name + ("k" if distance == _K else str(distance)) if distance else name[0]
