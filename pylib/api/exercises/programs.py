"""Test my program: a whole program in C++ or Python, as it was sent to a judge.

``check`` runs the code, so the page calls it only in a worker that it can end.
"""

from __future__ import annotations

from dataclasses import dataclass

from pylib.api.board.judge import FormatChoice, read_format
from pylib.api.endpoints import Params, endpoint, share
from pylib.board.judging.formats import Cases
from pylib.board.judging.in_browser import judge_source
from pylib.board.judging.mains import format_meant, main_to_add, whole_program
from pylib.exercises import progress
from pylib.grading.python.module import MAX_SOURCE_CHARACTERS, refuse_if_too_long
from pylib.grading.report import Effort, Report
from pylib.grading.runner import Crash
from pylib.grading.runners.opening import refusal_report
from pylib.grading.sources import CodeLanguage, language_of, tidied

share(MAX_SOURCE_CHARACTERS=MAX_SOURCE_CHARACTERS)


@dataclass(frozen=True, slots=True)
class ProgramShape:
    """What shows in the code without running it. ``format`` is the one it seems written for."""

    language: CodeLanguage
    filename: str
    format: str | None
    main_to_add: str | None
    refusal: Report | None


@endpoint
def setup(params: Params) -> FormatChoice:
    return FormatChoice.of(read_format(params))


@endpoint
def shape(params: Params) -> ProgramShape:
    code, layout = params.text("code"), read_format(params).layout
    refuse_if_too_long(code)
    language, format, refusal = language_of(code), format_meant(code), None
    try:
        whole_program(code, layout)
    except Crash as crash:
        refusal = refusal_report(crash.accident)
    return ProgramShape(language, language.filename, format, main_to_add(code, layout), refusal)


@endpoint
def read(params: Params) -> str:
    code = tidied(params.file("file"))
    refuse_if_too_long(code)
    return code


@endpoint
def check(params: Params) -> Report:
    format = read_format(params)

    def watch(effort: Effort, cases: Cases | None) -> None:
        progress.announce(effort.cases, format.write(cases) if cases else None)

    return judge_source(params.text("code"), format, watch)
