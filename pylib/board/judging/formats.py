"""How five online judges pose the game: their layouts, limits and answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from pylib.board import solve
from pylib.board.judging.cases import Board, Limits
from pylib.board.rules import FULL, TAKE_ONLY, Rules

Cases = Sequence[Board]

Answer = Callable[[Board, int], int]
"""What a solution should give for a board of a certain value."""

_MOST_CASES = 50  # Algospot's limit. Tests keep to it for the other judges too.


class InputLayout(Enum):
    """How the boards of an input are written."""

    CASES = "cases"  # The number of cases, then n and n numbers for each.
    SINGLE = "single"  # n, then n numbers.
    LISTS = "lists"  # One [1,5,2] a line.


def the_lead(_board: Board, lead: int) -> int:
    """The first player's score minus the second's."""
    return lead


def the_total(board: Board, lead: int) -> int:
    """The first player's total, when every number is taken by somebody."""
    return (sum(board) + lead) // 2


def does_not_lose(_board: Board, lead: int) -> int:
    """1 if the first player wins or draws, and else 0."""
    return int(lead >= 0)


@dataclass(frozen=True, slots=True)
class Format:
    """One judge's problem.

    >>> FORMATS["boj"].write([(1, 5, 2)]), FORMATS["boj"].answers([(1, 5, 2)])
    ('1\\n3\\n1 5 2\\n', ['3'])
    """

    name: str
    title: str
    layout: InputLayout
    limits: Limits
    answer: Answer
    rules: Rules = TAKE_ONLY

    @property
    def most_cases(self) -> int:
        """How many cases a test puts in one input."""
        return 1 if self.layout is InputLayout.SINGLE else _MOST_CASES

    @property
    def is_yes_or_no(self) -> bool:
        return self.answer is does_not_lose

    def write(self, cases: Cases) -> str:
        """An input in exactly the judge's layout, so that reading line by line works."""
        if self.layout is InputLayout.LISTS:
            return "".join(f"[{','.join(map(str, board))}]\n" for board in cases)
        text = "".join(f"{len(board)}\n{' '.join(map(str, board))}\n" for board in cases)
        return f"{len(cases)}\n{text}" if self.layout is InputLayout.CASES else text

    def line(self, board: Board, lead: int) -> str:
        """The line of output for a board whose value is ``lead``."""
        answer = self.answer(board, lead)
        return ("false", "true")[answer] if self.is_yes_or_no else str(answer)

    def answers(self, cases: Cases) -> list[str]:
        return [self.line(board, solve(board, rules=self.rules)) for board in cases]


FORMATS = {
    format.name: format
    for format in (
        Format(
            "algospot",
            "Algospot NUMBERGAME",
            InputLayout.CASES,
            Limits(50, -1000, 1000),
            the_lead,
            FULL,
        ),
        Format("cses", "CSES 1097", InputLayout.SINGLE, Limits(5000, -(10**9), 10**9), the_total),
        Format("atcoder", "AtCoder DP L", InputLayout.SINGLE, Limits(3000, 1, 10**9), the_lead),
        Format("boj", "BOJ 11062", InputLayout.CASES, Limits(1000, 1, 10_000), the_total),
        Format("leetcode", "LeetCode 486", InputLayout.LISTS, Limits(20, 0, 10**7), does_not_lose),
    )
}
DEFAULT_FORMAT = "algospot"
