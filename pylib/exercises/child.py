"""A check in a child process, as the command runs it. The page uses a worker for the same ends.

The child writes a line before each case and its result last, so that the parent knows where it was
if it has to be ended. It has all of the user's own rights.
"""

from __future__ import annotations

import json
import os
import signal
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from pylib.errors import InputError
from pylib.exercises import grading, progress, registry, shapes
from pylib.exercises.exercise import Exercise
from pylib.grading import processes
from pylib.grading.processes import ProcessEnd
from pylib.grading.report import Report, StageState, Verdict
from pylib.grading.runners.command import WINDOWS_STACK_OVERFLOW
from pylib.messages import Message

Result = dict[str, Any]
"""A ``Report`` as plain data, with its messages in one language and its ``input`` at the top."""

_MEMORY_BYTES = 1_000_000_000
# A loop that is stopped from inside keeps its line and its printing, so that comes a little sooner.
_SHARE_FOR_A_CASE = 0.7
_OUTPUT_BYTES = 50_000_000
_FOR_THE_JUDGE = ("errors", "fault", "effort", "findings")
_ENDINGS = {ProcessEnd.TIMED_OUT: "time", ProcessEnd.OUT_OF_MEMORY: "memory"}


def check(slug: str, source: str, lang: str, time_limit: float) -> Result:
    """Grade ``source`` in a new Python, which is ended after ``time_limit`` seconds."""
    exercise = registry.find(slug)
    grading.refuse_if_unfit(exercise, source)
    if shapes.is_cpp(source):  # It is built into a process of its own anyway.
        return _result(exercise, grading.grade(exercise, source, lang), lang)
    path = os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path)
    # Files that the code writes by accident land in a folder that is thrown away.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        ended = processes.run(
            [sys.executable, "-P", "-m", __name__],
            json.dumps([slug, source, lang, time_limit * _SHARE_FOR_A_CASE]).encode(),
            time_limit=time_limit,
            output_limit=_OUTPUT_BYTES,
            memory_limit=_MEMORY_BYTES,
            cwd=folder,
            env={**os.environ, "PYTHONPATH": path, "PYTHONHASHSEED": "0"},
        )
    whole_lines = ended.stdout.decode(errors="replace").split("\n")[:-1]
    last = whole_lines[-1] if whole_lines else None
    if last and last.startswith("{"):
        result: Result = json.loads(last)
        if "broken" in result:
            raise InputError("grader.error.pack", slug=slug, reason=result["broken"])
        return result
    overflowed = ended.status in (-signal.SIGSEGV, WINDOWS_STACK_OVERFLOW)
    why = _ENDINGS.get(ended.end, "recursion" if overflowed else "died")
    return _result(exercise, grading.interrupted(exercise, last, why, lang), lang)


def _result(exercise: Exercise, report: Report, lang: str) -> Result:
    def plain(value: object) -> object:
        if isinstance(value, Message):
            return value.text(lang)
        if isinstance(value, Enum):
            return value.value
        assert is_dataclass(value)
        return {field.name: getattr(value, field.name) for field in fields(value)}

    result: Result = json.loads(json.dumps(report, default=plain))
    for name in _FOR_THE_JUDGE:
        del result[name]
    if report.failure:
        del result["failure"]["input_json"]
        result["input"] = report.failure.input
        result["failure"] = {"input": report.failure.input, **result["failure"]}
    elif report.stages[0].state is StageState.FAILED:  # Code that doesn't load fails on anything.
        result["input"] = next(case for stage in exercise.stages() for case in stage.cases)
    elif report.verdict is not Verdict.ACCEPTED:
        result["input"] = None
    return result


def _refuse_thread(thread: threading.Thread) -> None:
    """Fail as the browser's Python does, so that the verdict is the same."""
    raise RuntimeError("can't start new thread")


def _serve() -> None:
    slug, source, lang, seconds = json.load(sys.stdin)
    # The lines go out by a descriptor of their own, which no stray write can reach.
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1, encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if sys.platform == "linux":
        import resource

        # Then running out is a MemoryError with a line number, as it is on the page.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    threading.Thread.start = _refuse_thread  # type: ignore[method-assign, assignment]
    if slug not in registry.BUILT_IN:
        registry.add_installed_packs()
    progress.listen(lambda line: channel.write(line + "\n"))
    try:
        exercise = registry.find(slug)
        result = _result(exercise, grading.grade(exercise, source, lang, seconds=seconds), lang)
    except Exception as error:  # The exercise's own fault, which must not count against a student.
        result = {"broken": f"{type(error).__name__}: {error}"}
    channel.write(json.dumps(result) + "\n")
    os._exit(0)  # Whatever the code has left to run at exit is of no interest.


if __name__ == "__main__":
    _serve()
