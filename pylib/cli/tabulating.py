"""``bothends check`` on a class: grade each entry where it can be ended, and write the table."""

from __future__ import annotations

import argparse
import io
import json
import multiprocessing
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from multiprocessing.pool import Pool
from pathlib import Path

from pylib.api.marking.answers import ANSWER_TIME_LIMITS, mark_answers
from pylib.cli import console
from pylib.errors import InputError
from pylib.exercises import child, registry
from pylib.marking import gradebook, patterns
from pylib.marking.entries import ClassEntry
from pylib.marking.marks import FORGERY, NOT_GRADED, Mark, MarkedEntry, mark_of, marked, ungraded
from pylib.marking.names import printable
from pylib.messages import Message
from pylib.saving import check_writable, explaining, save

_MOST_LISTED = 5


def tabulate(entries: Sequence[ClassEntry], args: argparse.Namespace) -> int:
    """Print or save the table, and give the exit status."""
    done: list[MarkedEntry] = []

    def rows() -> Iterator[gradebook.GradeRow]:
        with closing(_Marker(args.lang, args.time_limit)) as marker:
            coming = marked(entries, marker.mark)
            for count in range(len(entries)):
                with console.progress() as show:
                    progress = Message("grader.cli.progress", done=count, count=len(entries))
                    show(progress.text(args.lang))
                    done.append(next(coming))
                yield gradebook.row_of(done[-1], args.lang)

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
    verdicts = [each.mark.verdict for each in done if each.mark]
    accepted, left = verdicts.count("accepted"), verdicts.count(NOT_GRADED)
    if args.csv:
        counts = {"count": len(verdicts), "accepted": accepted, "ungraded": left}
        for line in (
            Message("grader.cli.wrote", path=args.csv, **counts),
            *_in_common(done, args.lang),
        ):
            print(printable(line.text(args.lang)))
    return int(accepted < len(verdicts))


class _Marker:
    """Code gets a new process each time. Answers run no code, so they share one while it lasts."""

    def __init__(self, lang: str, time_limit: float) -> None:
        self._lang, self._time_limit = lang, time_limit
        self._pool: Pool | None = None
        self._spent = defaultdict[int, float](float)

    def mark(self, entry: ClassEntry) -> Mark:
        if entry.part != "exercises":
            return self._answers(entry.content, entry.student.number)
        try:
            report = child.report(entry.activity, entry.content, self._lang, self._time_limit)
            return mark_of(entry.activity, report)
        except InputError as error:
            return ungraded(error.message)
        except FORGERY:  # The code wrote where its report goes.
            return ungraded(Message("grader.interrupted.died"))

    def close(self) -> None:
        if self._pool:
            self._pool.terminate()
        self._pool = None

    def _answers(self, content: str, student: int) -> Mark:
        if self._spent[student] >= ANSWER_TIME_LIMITS * self._time_limit:
            return ungraded(Message("marking.error.spent"))
        if not self._pool:
            # Ctrl+C is this process's to handle.
            ignoring = (signal.SIGINT, signal.SIG_IGN)
            self._pool = multiprocessing.get_context("spawn").Pool(1, signal.signal, ignoring)
            self._pool.apply(registry.add_installed_packs)
            self._pool.apply(mark_answers, ("", self._lang))  # Imports aren't on a student's time.
        started = time.monotonic()
        try:
            return self._pool.apply_async(mark_answers, (content, self._lang)).get(self._time_limit)
        except multiprocessing.TimeoutError:
            self.close()
            return ungraded(Message("marking.error.slow"))
        finally:
            self._spent[student] += min(time.monotonic() - started, self._time_limit)


def _in_common(done: Sequence[MarkedEntry], lang: str) -> Iterator[Message]:
    """What several students share. The page shows who they are."""
    for mistake in patterns.shared_mistakes(done, lang)[:_MOST_LISTED]:
        yield Message(
            "marking.cli.mistake", count=mistake.count, title=mistake.title, cause=mistake.cause
        )
    for missed in patterns.missed_questions(done)[:_MOST_LISTED]:
        if (count := len(missed.places)) > 1:
            words = {"title": missed.title, "question": missed.question}
            yield Message("marking.cli.missed", count=count, answered=missed.answered, **words)
    for names in patterns.same_numbers(done):
        yield Message("marking.same_numbers", names=names)


def _check_table_file(name: str) -> None:
    path = Path(name)
    if path.suffix.lower() != ".csv":  # A slip here could overwrite a student's work.
        raise InputError("grader.error.csv_name", path=name)
    check_writable(path)
    with explaining(path):
        if not gradebook.is_replaceable(path):
            raise InputError("hosting.not_ours", path=name)
