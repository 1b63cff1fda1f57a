"""A model solution for any row game. An export without solutions leaves this file out."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import indent

from pylib.board.rules import Rules

_MODEL = """from functools import cache


def solve(numbers: list[int]) -> int:
    @cache
    def lead(start: int, end: int) -> int:
        options = []
{loops}
        return max(options, default=0)

    return lead(0, len(numbers))
"""

# At the left and at the right: what a move removes, and the start and end of what it leaves.
_CUTS = [
    ("start : start + count", "start + count", "end"),
    ("end - count : end", "start", "end - count"),
]


def model(rules: Rules) -> str:
    """Negamax with a memo, which tries each move once on each range."""
    return _MODEL.format(loops=indent("\n".join(_loops(rules)), " " * 8))


def _loops(rules: Rules) -> Iterator[str]:
    cuts = _CUTS if rules.ends == "both" else _CUTS[:1]
    for counts, scores in ((rules.take, True), (rules.discard, False)):
        if counts == "any":
            yield "for count in range(1, end - start + 1):"
        elif counts:
            yield f"for count in {list(counts)}:"
            yield "    if count > end - start:"
            yield "        break"
        for removed, start, end in cuts if counts else ():
            scored = removed if rules.score == "taken" else f"{start} : {end}"
            gain = f"sum(numbers[{scored}]) - " if scores else "-"
            yield f"    options.append({gain}lead({start}, {end}))"
