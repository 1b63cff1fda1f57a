"""Judges a source file with the computer's own compiler or Python. Not for the browser."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pylib.board.judging.formats import Format
from pylib.board.judging.mains import whole_program
from pylib.board.judging.suites import make_test
from pylib.grading.report import Report, Verdict
from pylib.grading.runner import Crash
from pylib.grading.runners.native import SANITISE, compiled, interpreted
from pylib.grading.runners.opening import refusal_report
from pylib.grading.runners.program import Execute
from pylib.grading.sources import CodeLanguage, Source

_SANITISED_SECONDS = 5


def judge_code(code: str, format: Format, judge: Callable[[Execute], Report]) -> Report:
    """Make a program of C++ or Python, and give it to ``judge``."""
    try:
        source = whole_program(code, format.layout)
        is_cpp = source.language is CodeLanguage.CPP
        with compiled(source) if is_cpp else interpreted(source) as execute:
            report = replace(judge(execute), notes=source.notes)
    except Crash as crash:
        return refusal_report(crash.accident)
    if is_cpp and report.verdict is not Verdict.TOO_SLOW:
        with suppress(Crash):  # Some compilers come without the sanitiser.
            return _with_findings(report, source, format)
    return report


def _with_findings(report: Report, source: Source, format: Format) -> Report:
    """The verdict comes from a build like the judge's, and the lines from a second one."""
    if report.failure:
        texts = [report.failure.call]
    else:
        texts = [format.write(make_test(format, kind, 0)) for kind in ("short", "extremes")]
    with compiled(source, options=SANITISE) as execute:
        found = [each for text in texts for each in execute(text, _SANITISED_SECONDS).findings]
    return replace(report, findings=tuple({each.line: each for each in found}.values()))
