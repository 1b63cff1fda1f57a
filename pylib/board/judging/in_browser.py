"""Judges a whole program by counted steps, so that a slow phone gives the same report."""

from __future__ import annotations

from dataclasses import replace

from pylib.board.judging.formats import Format
from pylib.board.judging.mains import whole_program
from pylib.board.judging.problem import judge
from pylib.grading.driver import Watcher
from pylib.grading.report import Report
from pylib.grading.runner import Crash
from pylib.grading.runners.opening import open_program, refusal_report
from pylib.grading.sources import CodeLanguage

# In a judge's seconds. The inputs at the judge's limits are tried however long they take.
_SEARCHING = {CodeLanguage.CPP: 0.6, CodeLanguage.PYTHON: 1.5}
_SHRINKING = 2.5  # Room for one more run that is too slow.


def judge_source(code: str, format: Format, watch: Watcher = lambda effort, cases: None) -> Report:
    r"""Test C++ or Python. C++ needs the page's worker that holds Clang.

    >>> from pylib.board.judging.formats import FORMATS
    >>> judge_source("input(); print(input())", FORMATS["atcoder"]).failure.call
    '2\n1 1\n'
    """
    try:
        source = whole_program(code, format.layout)
        program = open_program(source)
    except Crash as crash:
        return refusal_report(crash.accident)
    report = judge(
        program.execute,
        format,
        searching=_SEARCHING[source.language],
        shrinking=_SHRINKING,
        watch=watch,
        clock=program.clock,
    )
    return replace(program.finish(report), notes=source.notes)
