"""Name the likely cause of a failure, where the evidence fits one. Each is only a guess."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import partial

from pylib.board import solve
from pylib.board.judging.cases import Board
from pylib.board.judging.formats import Answer, does_not_lose, the_lead, the_total
from pylib.board.judging.mistakes import Solver, mistaken_solvers
from pylib.board.rules import FULL, Rules
from pylib.messages import Message

_LONGEST_TO_IMITATE = 12
_MOST_TO_IMITATE = 150
_LEAST_EVIDENCE = 5
_INT_MAX = 2**31 - 1
_SHORT = 12  # Any way of solving is quick on this many numbers.
_MEMO_NEEDED = 100  # None without a memo is quick on this many.

_ERROR_SIGNS = {
    "recursion": r"RecursionError|StackOverflow|call stack size|stack overflow|stack level too",
    "memory": r"MemoryError|bad_alloc|OutOfMemory|out of memory",
    "index": r"IndexError|out_of_range|OutOfBounds|OutOfRange|out of bounds|buffer-overflow",
    "own_file": r"FileNotFoundError|FileNotFoundException|NoSuchFileException|ENOENT",
    "pasted_spaces": r"invalid non-printable character U\+(00A0|200B|3000|FEFF)",
    "reading": r"EOFError|invalid literal for int|NumberFormat|NoSuchElement|InputMismatch",
}


def wrong_answer_cause(
    answers: Mapping[Board, int], rules: Rules = FULL, asked: Answer = the_lead
) -> Message | None:
    """Explain a solution's ``answers``. Give the right ones too: they rule causes out."""
    leads = {board: solve(board, rules=rules) for board in answers}
    wrong = [board for board in answers if answers[board] != asked(board, leads[board])]
    if not wrong:
        return None
    return imitated_cause(answers, rules, asked) or _range_cause(answers, leads, wrong, asked)


def imitated_cause(
    answers: Mapping[Board, int],
    rules: Rules,
    asked: Answer = the_lead,
    may_forget_turn: bool = True,
) -> Message | None:
    """The mistake whose model gives these very answers on the short boards, wrong ones among them.

    Turn ``may_forget_turn`` off for code that is known to have no turn, or no memo.
    """
    short = [board for board in answers if len(board) <= _LONGEST_TO_IMITATE]
    leads = {board: solve(board, rules=rules) for board in short}
    wrong = sorted((b for b in short if answers[b] != asked(b, leads[b])), key=len)
    if not wrong or len(short) < _LEAST_EVIDENCE:
        return None
    sample = wrong[:_MOST_TO_IMITATE] + short[:_MOST_TO_IMITATE]
    fitting = (
        name
        for name, imitate in _imitations(leads, rules, asked)
        if may_forget_turn or name != "turn_not_in_key"
        if all(imitate(board) == answers[board] for board in sample)
    )
    name = next(fitting, None)
    if name == "discard_sign" and "turn_not_in_key" not in fitting:
        name = "discard_sign_alone"
    return _cause(name) if name else None


def _imitations(
    leads: Mapping[Board, int], rules: Rules, asked: Answer
) -> Iterator[tuple[str, Solver]]:
    yield "prints_lead", lambda board: leads[board]
    yield "prints_total", lambda board: the_total(board, leads[board])
    yield "wrong_player", lambda board: asked(board, -leads[board])
    yield "absolute", lambda board: abs(asked(board, leads[board]))
    if asked is does_not_lose:
        yield "tie_loses", lambda board: int(leads[board] > 0)
    for name, solver in mistaken_solvers(rules):
        yield name, partial(_answered, solver, asked)


def _answered(solver: Solver, asked: Answer, board: Board) -> int:
    return asked(board, solver(board))


def _range_cause(
    answers: Mapping[Board, int], leads: Mapping[Board, int], wrong: list[Board], asked: Answer
) -> Message | None:
    """Causes that show only past some size of board or of number."""
    errors = [abs(answers[board] - asked(board, leads[board])) for board in wrong]
    if any(error % 2**31 == 0 for error in errors):
        return _cause("overflow")
    right = set(answers).difference(wrong)
    if len(right) < _LEAST_EVIDENCE:
        return None
    least_sum = min(sum(map(abs, board)) for board in wrong)
    is_large = least_sum > 2**24 and asked is not does_not_lose
    if is_large and all(
        error * 2**18 < sum(map(abs, board)) for error, board in zip(errors, wrong, strict=True)
    ):
        return _cause("rounding")
    wrapped = all(abs(answers[board]) <= _INT_MAX for board in wrong)
    if wrapped and 2 * least_sum > _INT_MAX and len({answers[board] for board in wrong}) > 2:
        return _cause("overflow")
    shortest = min(map(len, wrong))
    if shortest > _SHORT and all(len(board) < shortest for board in right):
        return Message("judge.cause.array_size", size=shortest)
    if all(max(map(abs, board)) > 99 for board in wrong) and least_sum >= 999:
        return _cause("infinity")
    return None


def slow_cause(board: Board, longest_quick: int) -> Message | None:
    """Explain being too slow on ``board``, given the length of the longest one solved in time."""
    if len(board) <= _SHORT // 2:
        return _cause("endless")
    if len(set(board)) <= 3 and longest_quick >= len(board) > _SHORT:
        return _cause("memo_mark")
    if longest_quick < len(board):
        return _cause("no_memo" if len(board) <= _MEMO_NEEDED else "cubic")
    return None


def crash_cause(board: Board, error: str, bad_access: bool = False) -> Message | None:
    """Explain a crash from the text of the ``error``, or from a segmentation fault."""
    for name, signs in _ERROR_SIGNS.items():
        if re.search(signs, error):
            runaway = name == "recursion" and len(board) <= _MEMO_NEEDED
            return _cause("base_case" if runaway else name)
    if bad_access:
        return _cause("stack" if len(board) > _MEMO_NEEDED else "index")
    return None


def _cause(name: str) -> Message:
    return Message(f"judge.cause.{name}")
