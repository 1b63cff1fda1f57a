"""Test a program in any language against the solver.

The program reads a judge's input from standard input and prints its output. It runs many times,
with your own rights. Example: bothends judge --format cses -- ./a.out
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from pylib.board.judging.formats import Cases, Format
from pylib.board.judging.problem import judge
from pylib.chance import MAX_SEED
from pylib.cli.console import add_language, progress, whole_number
from pylib.cli.formats import add_format, chosen_format
from pylib.errors import InputError
from pylib.grading.report import Effort, Failure, Fault, Report
from pylib.grading.runners.command import execute
from pylib.hosting import DEFAULT_PORT
from pylib.messages import Message
from pylib.saving import save

_OWN_SITE = f"http://127.0.0.1:{DEFAULT_PORT}/"
_LONGEST_TIME_LIMIT = 3600
_SLOW_FOR_A_REAL_JUDGE = 1.0
_QUOTED_LINES = 12
_QUOTED_COLUMNS = 300


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] -- COMMAND..."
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
    add("command", nargs="+", metavar="COMMAND", help="the program and its arguments")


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
    format = chosen_format(args)
    if args.save and Path(args.save).exists():
        raise InputError("judge.save.exists", path=args.save)
    with progress() as show:
        report = judge(
            partial(execute, args.command),
            format,
            seed=args.seed,
            time_limit=args.time_limit,
            watch=lambda effort, cases: show(_progress(effort, cases).text(args.lang)),
        )
    if args.json:
        print(json.dumps(_as_json(report, format, args), ensure_ascii=False))
    else:
        for line in _as_prose(report, format, args):
            print(line.text(args.lang) if isinstance(line, Message) else line)
    if report.failure and args.save:
        save(Path(args.save), report.failure.call.encode())
    return 1 if report.failure else 0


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
    if report.fault and (failure := report.failure):
        result |= {
            "fault": report.fault.value,
            "message": report.message.text(args.lang),
            "input": failure.call,
            "expected": failure.expected,
            "output": report.output[: _QUOTED_LINES * _QUOTED_COLUMNS],
            "stderr": report.errors,
            "cause": failure.cause.text(args.lang) if failure.cause else None,
            "link": _link(args.site, failure),
        }
    return result


def _as_prose(report: Report, format: Format, args: argparse.Namespace) -> Iterator[Message | str]:
    failure, effort = report.failure, report.effort
    if not failure:
        counts = {"cases": effort.cases, "runs": effort.runs}
        seconds = f"{effort.slowest_seconds:.2f}"
        yield Message("judge.verdict.accepted", title=format.label, seconds=seconds, **counts)
        if args.time_limit is None and effort.slowest_seconds > _SLOW_FOR_A_REAL_JUDGE:
            yield Message("judge.report.near_limit")
        return
    yield Message(f"judge.verdict.{report.verdict.value}", detail=report.message)
    if report.fault is Fault.NOT_STARTED:
        return
    for heading, lines in (
        ("input", failure.call.splitlines()),
        ("expected", (failure.expected or "").splitlines()),
        ("output", report.output.splitlines()),
        ("errors", report.errors.splitlines()[-_QUOTED_LINES:]),
    ):
        if lines:
            yield from ("", Message(f"judge.report.{heading}"))
            yield from _quoted(lines)
    if failure.cause:
        yield from ("", Message("judge.guess", cause=failure.cause))
    yield ""
    yield Message("judge.report.link_local" if args.site == _OWN_SITE else "judge.report.link")
    yield "  " + _link(args.site, failure)


def _quoted(lines: list[str]) -> Iterator[str]:
    """Indented, cut short, and without anything that would control the terminal."""
    for line in lines[:_QUOTED_LINES]:
        shown = "".join(char if char.isprintable() else " " for char in line[:_QUOTED_COLUMNS])
        yield f"  {shown}…" if len(line) > _QUOTED_COLUMNS else f"  {shown}"
    if len(lines) > _QUOTED_LINES:
        yield "  …"
