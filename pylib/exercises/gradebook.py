"""Regrade what was handed in, into a CSV whose cells a spreadsheet won't run."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TextIO

from pylib.errors import InputError
from pylib.exercises import child
from pylib.exercises.hand_ins import HandIn

NOT_GRADED = "not-graded"

# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
_FORMULA_START = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")
_LONGEST_CELL = 2000


class GradeRow(NamedTuple):
    """The columns of the table, in order."""

    file: str
    exercise: str
    verdict: str
    score: float | None
    claimed_score: float | None
    message: str
    input: object = None


def regrade(hand_in: HandIn, lang: str, time_limit: float) -> GradeRow:
    """The row for one hand-in. If it can't be graded, the row says why."""
    problem = hand_in.problem
    if problem is None:
        try:
            result = child.check(hand_in.slug, hand_in.code, lang, time_limit)
        except InputError as error:
            problem = error.message
        else:
            graded = result["verdict"], result["score"], hand_in.claimed, result["message"]
            return GradeRow(hand_in.file, hand_in.slug, *graded, result.get("input"))
    return GradeRow(
        hand_in.file, hand_in.slug, NOT_GRADED, None, hand_in.claimed, problem.text(lang)
    )


def write_csv(rows: Iterable[GradeRow], file: TextIO) -> None:
    """Write the heading, and then each row as soon as it comes."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(GradeRow._fields)
    for row in rows:
        written = None if row.input is None else json.dumps(row.input, ensure_ascii=False)
        writer.writerow(map(_cell, row._replace(input=written)))
        file.flush()


def is_replaceable(path: Path) -> bool:
    """Whether nothing would be lost but a table of ours. A column of the teacher's own would be."""
    if not path.exists():
        return True
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.readline(_LONGEST_CELL) in ("", ",".join(GradeRow._fields) + "\n")


def _cell(value: object) -> object:
    """File names and messages are the students' own text, so none may start a formula."""
    if not isinstance(value, str):
        return value
    printable = "".join(char if char.isprintable() else " " for char in value[:_LONGEST_CELL])
    return _FORMULA_START.sub(r"\1'", printable)
