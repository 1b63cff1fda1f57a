"""Test a program in any language against the solver.

The program reads a judge's input from standard input and prints its output. It runs many times,
with your own rights. Give a C++ or Python file, or else any command after two hyphens. Examples:
bothends judge --format cses main.cpp, and bothends judge -- java Main
"""

from __future__ import annotations

import argparse
import json
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from pylib.board.judging.formats import Cases, Format
from pylib.board.judging.mains import format_meant, main_to_add
from pylib.board.judging.on_computer import judge_code
from pylib.board.judging.problem import judge
from pylib.chance import MAX_SEED
from pylib.cli.console import add_language, progress, read_input, whole_number
from pylib.cli.formats import add_format, chosen_format
from pylib.errors import InputError
from pylib.grading.report import Accident, Effort, Failure, Fault, Report, Verdict
from pylib.grading.runners.command import execute
from pylib.grading.sources import tidied
from pylib.hosting import DEFAULT_PORT
from pylib.messages import Message
from pylib.saving import check_writable, save

Lines = Iterator[Message | str]

_SOURCE_SUFFIXES = {".cpp", ".cc", ".cxx", ".c++", ".py"}
_OWN_SITE = f"http://127.0.0.1:{DEFAULT_PORT}/"
_LONGEST_TIME_LIMIT = 3600
_SLOW_FOR_A_REAL_JUDGE = 1.0
_QUOTED_LINES = 12
_QUOTED_COLUMNS = 300


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] (FILE | -- COMMAND...)"
    add = parser.add_argument
    add_format(parser)
    add("--seed", type=whole_number(0, MAX_SEED), default=0, help="chooses the random cases")
    add(
        "--time-limit",
        type=_seconds,
        metavar="SECONDS",
        help="for each run (default: 2, and more for long boards, so that O(n²) Python passes)",
    )
    add("--site", default=_OWN_SITE, metavar="URL", help="where links open (default: %(default)s)")
    add("--save", metavar="FILE", help="write the failing input to this new file")
    add("--json", action="store_true", help="print the result as JSON")
    add_language(parser)
    add("command", nargs="+", metavar="COMMAND", help="a .cpp or .py file, or a program to start")


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) <= _LONGEST_TIME_LIMIT:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(
        f"expected seconds above 0 and up to {_LONGEST_TIME_LIMIT:,}, not {text!r}"
    )


def run(args: argparse.Namespace) -> int:
    code = _source_code(args.command)
    format = chosen_format(args, format_meant(code or ""))
    if args.save:
        if Path(args.save).exists():
            raise InputError("judge.save.exists", path=args.save)
        check_writable(Path(args.save))
    with progress() as show:
        test = partial(
            judge,
            format=format,
            seed=args.seed,
            time_limit=args.time_limit,
            watch=lambda effort, cases: show(_progress(effort, cases).text(args.lang)),
        )
        show(Message("judge.progress.starting").text(args.lang))
        command = partial(execute, args.command)
        report = test(command) if code is None else judge_code(code, format, test)
    if args.json:
        print(json.dumps(_as_json(report, format, args), ensure_ascii=False))
    else:
        for line in _as_prose(report, format, args, code or ""):
            print(line.text(args.lang) if isinstance(line, Message) else line)
    if report.failure and args.save:
        save(Path(args.save), report.failure.call.encode())
    return 0 if report.verdict is Verdict.ACCEPTED else 1


def _source_code(command: list[str]) -> str | None:
    """The text of a lone source file. A script that can start by itself is a command."""
    name, *arguments = command
    if arguments or Path(name).suffix.lower() not in _SOURCE_SUFFIXES:
        return None
    script = shutil.which(name)
    return None if script and Path(script).read_bytes().startswith(b"#!") else read_input(name)


def _progress(effort: Effort, cases: Cases | None) -> Message:
    if cases is None:
        return Message("judge.progress.shrinking")
    return Message("judge.progress.testing", cases=effort.cases, size=len(cases[-1]))


def _link(site: str, failure: Failure) -> str:
    assert failure.link is not None
    query = urlencode(failure.link.params, safe=",;")
    return f"{site.partition('#')[0]}#{failure.link.route}?{query}"


def _as_json(report: Report, format: Format, args: argparse.Namespace) -> dict[str, object]:
    result: dict[str, object] = {
        "verdict": report.verdict.value,
        "format": format.name,
        **format.params,
        "seed": args.seed,
        "cases": report.effort.cases,
        "runs": report.effort.runs,
        "slowest_seconds": round(report.effort.slowest_seconds, 3),
    }
    if report.fault:
        result |= {"fault": report.fault.value, "message": report.message.text(args.lang)}
    if report.accident and report.verdict is Verdict.COMPILE_ERROR:
        result |= {"line": report.accident.line, "stderr": report.accident.error or ""}
    if report.findings:
        result["findings"] = [{"line": each.line, "text": each.error} for each in report.findings]
    if failure := report.failure:
        result |= {
            "input": failure.call,
            "expected": failure.expected,
            "output": report.output[: _QUOTED_LINES * _QUOTED_COLUMNS],
            "stderr": report.errors,
            "cause": failure.cause.text(args.lang) if failure.cause else None,
            "link": _link(args.site, failure),
        }
    return result


def _as_prose(report: Report, format: Format, args: argparse.Namespace, code: str) -> Lines:
    effort = report.effort
    yield from report.notes
    if report.verdict is Verdict.ACCEPTED:
        counts = {"cases": effort.cases, "runs": effort.runs}
        seconds = f"{effort.slowest_seconds:.2f}"
        yield Message("judge.verdict.accepted", title=format.label, seconds=seconds, **counts)
        if args.time_limit is None and effort.slowest_seconds > _SLOW_FOR_A_REAL_JUDGE:
            yield Message("judge.report.near_limit")
        yield from _findings(report)
        return
    yield Message(f"judge.verdict.{report.verdict.value}", detail=report.message)
    if report.failure and report.fault is not Fault.NOT_STARTED:
        yield from _failure(report, report.failure, args.site)
    elif report.accident and report.fault is Fault.COMPILE_ERROR:
        yield from _compile_error(report.accident, code, format)


def _compile_error(accident: Accident, code: str, format: Format) -> Lines:
    if accident.line:
        yield from _quoted(tidied(code).split("\n")[accident.line - 1 : accident.line])
    if accident.error:
        yield from _quoted(accident.error.splitlines())
    elif main := main_to_add(code, format.layout):
        yield from ("", Message("judge.report.main"), "", main.rstrip())


def _findings(report: Report) -> Lines:
    if report.findings:
        yield from ("", Message("judge.report.findings"))
        yield from _quoted([finding.error or "" for finding in report.findings])


def _failure(report: Report, failure: Failure, site: str) -> Lines:
    reported = {finding.error for finding in report.findings}
    errors = [line for line in report.errors.splitlines() if line not in reported]
    for heading, lines in (
        ("input", failure.call.splitlines()),
        ("expected", (failure.expected or "").splitlines()),
        ("output", report.output.splitlines()),
        ("errors", errors[-_QUOTED_LINES:]),
    ):
        if lines:
            yield from ("", Message(f"judge.report.{heading}"))
            yield from _quoted(lines)
    yield from _findings(report)
    if failure.cause:
        yield from ("", Message("judge.guess", cause=failure.cause))
    yield ""
    yield Message("judge.report.link_local" if site == _OWN_SITE else "judge.report.link")
    yield "  " + _link(site, failure)


def _quoted(lines: list[str]) -> Iterator[str]:
    """Indented, cut short, and without anything that would control the terminal."""
    for line in lines[:_QUOTED_LINES]:
        shown = "".join(char if char.isprintable() else " " for char in line[:_QUOTED_COLUMNS])
        yield f"  {shown}…" if len(line) > _QUOTED_COLUMNS else f"  {shown}"
    if len(lines) > _QUOTED_LINES:
        yield "  …"
