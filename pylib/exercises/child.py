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
from pathlib import Path
from typing import Any

from pylib.errors import InputError
from pylib.exercises import grading, progress, registry, results, shapes
from pylib.exercises.results import PlainReport
from pylib.grading import processes
from pylib.grading.processes import ProcessEnd
from pylib.grading.report import Verdict
from pylib.grading.runners.command import WINDOWS_STACK_OVERFLOW

Result = dict[str, Any]
"""A ``Report`` as plain data, with its messages in one language and its ``input`` at the top."""

_MEMORY_BYTES = 1_000_000_000
# A loop that is stopped from inside keeps its line and its printing, so that comes a little sooner.
_SHARE_FOR_A_CASE = 0.7
_OUTPUT_BYTES = 50_000_000
_FOR_THE_JUDGE = ("errors", "fault", "effort", "findings")
_ENDINGS = {ProcessEnd.TIMED_OUT: "time", ProcessEnd.OUT_OF_MEMORY: "memory"}


def check(slug: str, source: str, lang: str, time_limit: float) -> Result:
    """The same as ``report``, in the form that ``bothends check --json`` prints."""
    found = report(slug, source, lang, time_limit)
    result: Result = json.loads(json.dumps(found, default=lambda message: message.text(lang)))
    for name in _FOR_THE_JUDGE:
        del result[name]
    if result["verdict"] != Verdict.ACCEPTED.value:
        result["input"] = results.failing_input(slug, found)
    if failure := result["failure"]:
        del failure["input_json"]
        result["failure"] = {"input": result["input"], **failure}
    return result


def report(slug: str, source: str, lang: str, time_limit: float) -> PlainReport:
    """Grade ``source`` in a new Python, which is ended after ``time_limit`` seconds."""
    exercise = registry.find(slug)
    grading.refuse_if_unfit(exercise, source)
    if shapes.is_cpp(source):  # It is built into a process of its own anyway.
        return results.loads(results.dumps(grading.grade(exercise, source, lang)))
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
        found = results.loads(last)
        if "broken" in found:
            raise InputError("grader.error.pack", slug=slug, reason=found["broken"])
        return found
    overflowed = ended.status in (-signal.SIGSEGV, WINDOWS_STACK_OVERFLOW)
    why = _ENDINGS.get(ended.end, "recursion" if overflowed else "died")
    return results.loads(results.dumps(grading.interrupted(exercise, last, why, lang)))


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
        result = results.dumps(grading.grade(registry.find(slug), source, lang, seconds=seconds))
    except Exception as error:  # The exercise's own fault, which must not count against a student.
        result = json.dumps({"broken": f"{type(error).__name__}: {error}"})
    channel.write(result + "\n")
    os._exit(0)  # Whatever the code has left to run at exit is of no interest.


if __name__ == "__main__":
    _serve()
