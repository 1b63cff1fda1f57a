"""Grade a solution as the page would, or regrade a folder of them into a CSV.

This runs the file with your own rights: it can read, change and send whatever you can. Check code
that you don't trust in a container or a virtual machine.
"""

from __future__ import annotations

import argparse
import io
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from pylib.cli import console
from pylib.errors import InputError
from pylib.messages import Message
from pylib.saving import check_writable, explaining, save

if TYPE_CHECKING:
    from pylib.exercises.gradebook import GradeRow
    from pylib.exercises.hand_ins import HandIn

ALL = "all"

_MARKS = {"passed": "✓", "failed": "✗", "skipped": "·"}
_PRINTED_LINES = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "exercise",
        metavar="EXERCISE",
        help=f"its slug, such as number-game; or '{ALL}', for whatever the files hold",
    )
    parser.add_argument(
        "path",
        metavar="PATH",
        help="a .py or .cpp file, a work file from the page, or a folder of them",
    )
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--json", action="store_true", help="print the result as JSON")
    shape.add_argument("--csv", metavar="FILE", help="write the table here, ready for Excel")
    parser.add_argument(
        "--time-limit",
        type=console.whole_number(1, 3600),
        default=10,
        metavar="SECONDS",
        help="for each solution; it only ends work that steps don't count (default: 10)",
    )
    console.add_course(parser)
    console.add_language(parser)


def run(args: argparse.Namespace) -> int:
    # Imported here so that the other commands start without the grader.
    from pylib.exercises import child, course, hand_ins, registry

    course.use(args.course)
    if args.exercise not in registry.BUILT_IN:
        registry.add_installed_packs()
    slug, path = None if args.exercise == ALL else args.exercise, Path(args.path)
    if slug is not None:
        registry.find(slug)
    if path.is_dir():
        found: Sequence[HandIn] = list(hand_ins.in_folder(path, slug))
        if not found:
            raise InputError("grader.error.empty_folder", path=args.path)
        return _tabulate(found, args)

    found = hand_ins.in_file(path, slug, path.name)
    if len(found) == 1 and (problem := found[0].problem):
        raise InputError(problem.key, **problem.values)
    if slug is None or args.csv:
        return _tabulate(found, args)
    result = child.check(slug, found[0].code, args.lang, args.time_limit)
    lines = [json.dumps(result, ensure_ascii=False)] if args.json else _prose(result, args.lang)
    print("\n".join(lines))
    return int(result["verdict"] != "accepted")


def _tabulate(found: Sequence[HandIn], args: argparse.Namespace) -> int:
    from pylib.exercises import gradebook

    verdicts: list[str] = []

    def rows() -> Iterator[GradeRow]:
        for done, hand_in in enumerate(found):
            with console.progress() as show:
                show(Message("grader.cli.progress", done=done, count=len(found)).text(args.lang))
                row = gradebook.regrade(hand_in, args.lang, args.time_limit)
            verdicts.append(row.verdict)
            yield row

    if args.json:
        print(json.dumps([row._asdict() for row in rows()], ensure_ascii=False))
    elif args.csv is None:
        gradebook.write_csv(rows(), sys.stdout)
    else:
        _check_table_file(args.csv)
        gradebook.write_csv(rows(), table := io.StringIO())
        _check_table_file(args.csv)  # The teacher may have added to the old table meanwhile.
        # Excel reads UTF-8 only when it begins with a byte order mark.
        save(Path(args.csv), table.getvalue().encode("utf-8-sig"))
    accepted, ungraded = verdicts.count("accepted"), verdicts.count(gradebook.NOT_GRADED)
    if args.csv:
        counts = {"count": len(verdicts), "accepted": accepted, "ungraded": ungraded}
        print(Message("grader.cli.wrote", path=args.csv, **counts).text(args.lang))
    return int(accepted < len(verdicts))


def _check_table_file(name: str) -> None:
    from pylib.exercises.gradebook import is_replaceable

    path = Path(name)
    if path.suffix.lower() != ".csv":  # A slip here could overwrite a student's work.
        raise InputError("grader.error.csv_name", path=name)
    check_writable(path)
    with explaining(path):
        if not is_replaceable(path):
            raise InputError("hosting.not_ours", path=name)


def _prose(result: dict[str, Any], lang: str) -> Iterator[str]:
    def say(key: str, **values: object) -> str:
        return Message(f"grader.cli.{key}", **values).text(lang)

    verdict = Message(f"grader.verdict.{result['verdict']}")
    yield say("verdict", verdict=verdict, score=round(100 * result["score"]))
    yield _printable(result["message"])
    yield from result["notes"]
    yield ""
    yield from (f"  {_MARKS[stage['state']]} {stage['name']}" for stage in result["stages"])
    if failure := result["failure"]:
        yield from ("", say("input"), *_indented(failure["call"].splitlines()))
        for key in ("expected", "actual", "cause"):
            if failure[key] is not None:
                yield say(key, text=_printable(failure[key].strip()))
        if link := failure["link"]:
            yield say("link", address=f"#{link['route']}?{urlencode(link['params'], safe=',')}")
    if (accident := result["accident"]) and (accident["frames"] or accident["error"]):
        yield ""
        for frame in accident["frames"]:
            name = frame["function"]
            yield say("frame" if name else "line", line=frame["line"], function=name)
            yield from _indented([frame["text"]])
            if frame["repeats"]:
                yield say("repeats", count=frame["repeats"])
        if accident["error"]:
            yield _printable(accident["error"])
    if result["verdict"] != "accepted" and (printed := result["output"].splitlines()):
        more = ["…"] if len(printed) > _PRINTED_LINES or result["truncated"] else []
        yield from ("", say("printed"), *_indented([*printed[:_PRINTED_LINES], *more]))


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"    {_printable(line)}" for line in lines]


def _printable(text: str) -> str:
    """A student's text must not send control codes to the teacher's terminal."""
    return "".join(char if char.isprintable() else " " for char in text)
