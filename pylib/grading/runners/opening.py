"""Makes a student's whole program ready to run with counted steps, whatever its language."""

from __future__ import annotations

from pylib.grading.report import Accident, Report
from pylib.grading.runners.counted import CountedProgram
from pylib.grading.sources import CodeLanguage, Source


def open_program(source: Source) -> CountedProgram:
    """Raises ``Crash`` if it doesn't compile. C++ needs the page's worker that holds Clang."""
    if source.language is CodeLanguage.CPP:
        from pylib.grading.cpp.clang import build

        return build(source.text)
    from pylib.grading.runners.script import PythonProgram

    return PythonProgram(source)


def refusal_report(accident: Accident) -> Report:
    """The report on a program that never ran."""
    fault = accident.kind.fault
    return Report(fault.verdict, 0, accident.message, accident=accident, fault=fault)
