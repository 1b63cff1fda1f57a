"""Test a program in any language against the solver.

The program reads a judge's input from standard input and prints its output. It runs many times,
with your own rights. Example: bothends judge --format cses -- ./a.out
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from pylib.board.judging.formats import DEFAULT_FORMAT, FORMATS, Format
from pylib.board.judging.links import route
from pylib.board.judging.program import Fault
from pylib.board.judging.testing import Judgement, judge
from pylib.chance import MAX_SEED
from pylib.cli.console import add_language, progress, whole_number
from pylib.errors import InputError
from pylib.hosting import DEFAULT_PORT
from pylib.messages import Message

_OWN_SITE = f"http://127.0.0.1:{DEFAULT_PORT}/"
_LONGEST_TIME_LIMIT = 3600
_SLOW_FOR_A_REAL_JUDGE = 1.0
_QUOTED_LINES = 12
_QUOTED_COLUMNS = 300


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] -- COMMAND..."
    add = parser.add_argument
    add("--format", choices=FORMATS, default=DEFAULT_FORMAT, help="default: %(default)s")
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
    format = FORMATS[args.format]
    if args.save and Path(args.save).exists():
        raise InputError("judge.save.exists", path=args.save)
    with progress() as show:
        judgement = judge(
            args.command,
            format,
            seed=args.seed,
            time_limit=args.time_limit,
            on_progress=lambda message: show(message.text(args.lang)),
        )
    if args.json:
        print(json.dumps(_as_json(judgement, format, args), ensure_ascii=False))
    else:
        for line in _as_prose(judgement, format, args):
            print(line.text(args.lang) if isinstance(line, Message) else line)
    if judgement.failure and args.save:
        try:
            Path(args.save).write_bytes(format.write(judgement.failure.cases).encode())
        except OSError as error:
            raise InputError("judge.save.failed", path=args.save, reason=error.strerror) from error
    return 1 if judgement.failure else 0


def _link(site: str, place: str) -> str:
    return site.partition("#")[0] + place


def _as_json(judgement: Judgement, format: Format, args: argparse.Namespace) -> dict[str, object]:
    result: dict[str, object] = {
        "verdict": judgement.verdict.value,
        "format": format.name,
        "seed": args.seed,
        "cases": judgement.cases,
        "runs": judgement.runs,
        "slowest_seconds": round(judgement.slowest, 3),
    }
    if failure := judgement.failure:
        result |= {
            "fault": failure.fault.value,
            "message": failure.detail.text(args.lang),
            "input": format.write(failure.cases),
            "expected": "".join(f"{line}\n" for line in format.answers(failure.cases)),
            "output": failure.output[: _QUOTED_LINES * _QUOTED_COLUMNS],
            "stderr": failure.errors,
            "cause": judgement.cause.text(args.lang) if judgement.cause else None,
            "link": _link(args.site, route(format, failure.cases)),
        }
    return result


def _as_prose(
    judgement: Judgement, format: Format, args: argparse.Namespace
) -> Iterator[Message | str]:
    failure = judgement.failure
    if not failure:
        slowest = f"{judgement.slowest:.2f}"
        tally = {"cases": judgement.cases, "runs": judgement.runs, "seconds": slowest}
        yield Message("judge.verdict.accepted", title=format.title, **tally)
        if args.time_limit is None and judgement.slowest > _SLOW_FOR_A_REAL_JUDGE:
            yield Message("judge.report.near_limit")
        return
    yield Message(f"judge.verdict.{judgement.verdict.value}", detail=failure.detail)
    if failure.fault is Fault.NOT_STARTED:
        return
    for heading, lines in (
        ("input", format.write(failure.cases).splitlines()),
        ("expected", format.answers(failure.cases)),
        ("output", failure.output.splitlines()),
        ("errors", failure.errors.splitlines()[-_QUOTED_LINES:]),
    ):
        if lines:
            yield from ("", Message(f"judge.report.{heading}"))
            yield from _quoted(lines)
    if judgement.cause:
        yield from ("", Message("judge.guess", cause=judgement.cause))
    yield ""
    yield Message("judge.report.link_local" if args.site == _OWN_SITE else "judge.report.link")
    yield "  " + _link(args.site, route(format, failure.cases))


def _quoted(lines: list[str]) -> Iterator[str]:
    """Indented, cut short, and without anything that would control the terminal."""
    for line in lines[:_QUOTED_LINES]:
        shown = "".join(char if char.isprintable() else " " for char in line[:_QUOTED_COLUMNS])
        yield f"  {shown}…" if len(line) > _QUOTED_COLUMNS else f"  {shown}"
    if len(lines) > _QUOTED_LINES:
        yield "  …"
