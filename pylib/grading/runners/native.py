"""Runs source code with the computer's own tools, as a judge would. Not for the browser."""

from __future__ import annotations

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from pylib.errors import InputError
from pylib.grading import processes
from pylib.grading.cpp.commands import SOURCE, STACK_BYTES, STANDARD
from pylib.grading.cpp.diagnostics import CPP23, compile_accident, other_standard
from pylib.grading.processes import ProcessEnd
from pylib.grading.report import Accident, AccidentKind
from pylib.grading.runner import Crash
from pylib.grading.runners.command import execute
from pylib.grading.runners.program import Execute
from pylib.grading.runners.script import PythonProgram
from pylib.grading.sources import Source
from pylib.messages import Message
from pylib.text import decode_output

SANITISE = ("-O0", "-fsanitize=signed-integer-overflow,bounds,integer-divide-by-zero,return")

_COMPILERS = ("g++", "clang++", "c++")
_COMPILING_SECONDS = 60
_PROGRAM = "main.exe"
_LACKS_AN_INCLUDE = re.compile(
    "not declared|not name a|not a member of 'std'|incomplete type|undeclared|no (template|member)"
)
_LACKS_CPP23 = re.compile(r"before 'this'|expected parameter declarator|'std::(ranges|views)|-std=")
# Searched last, so that only a library that has no bits/stdc++.h gets ours.
_STAND_INS = Path(__file__).parent.parent / "cpp" / "include"
_LARGE_STACK = {
    "win32": [f"-Wl,--stack,{STACK_BYTES}"],
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
}
# On Linux the stack's size is a limit on the process, and not a part of the file.
_WITH_LARGE_STACK = ["sh", "-c", f'ulimit -s {STACK_BYTES // 1024} 2>/dev/null; exec "$@"', "sh"]


@contextmanager
def compiled(
    source: Source,
    headers: Mapping[str, str] | None = None,
    options: Sequence[str] = (),
    error_limit: int | None = None,
) -> Iterator[Execute]:
    """The built C++ program, in a folder that is then thrown away.

    Each of the ``headers``, by name and text, is included before the source. ``error_limit`` is
    as for ``processes.run``. Raises ``Crash`` if it doesn't compile, and ``InputError`` if there
    is no compiler that could build it.
    """
    compiler = next(filter(None, map(shutil.which, _COMPILERS)), None)
    if compiler is None:
        raise InputError("grader.error.no_compiler")
    options = [*options, *(word for name in headers or () for word in ("-include", name))]
    with _folder_with({**(headers or {}), SOURCE: source.text}) as folder:
        errors = _build(compiler, folder, STANDARD, options)
        standard = other_standard(errors, source.code) if errors else None
        if standard:
            errors = _build(compiler, folder, standard, options)
            if errors and standard == CPP23 and _LACKS_CPP23.search(errors):
                raise InputError("grader.error.old_compiler", name=Path(compiler).name)
        if errors and _LACKS_AN_INCLUDE.search(errors):
            # One header brings others with it, and which ones differs between judges.
            everything = ["-include", "bits/stdc++.h", *options]
            errors = _build(compiler, folder, standard or STANDARD, everything) and errors
        if errors:
            raise Crash(compile_accident(errors, SOURCE, source.code))
        yield _launched([str(Path(folder, _PROGRAM))], folder, error_limit)


@contextmanager
def interpreted(source: Source) -> Iterator[Execute]:
    """The same for Python, in the Python that is running now."""
    PythonProgram(source)  # It runs nothing, but raises Crash at the line of a syntax error.
    own = source.language.filename
    start = own if source.text == source.code else "added.py"
    with _folder_with({own: source.code, start: source.text}) as folder:
        yield _launched([sys.executable, "-X", "utf8", start], folder, None)


@contextmanager
def _folder_with(files: Mapping[str, str]) -> Iterator[str]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8", errors="replace")
        yield folder


def _launched(command: list[str], folder: str, error_limit: int | None) -> Execute:
    launcher = [] if sys.platform in _LARGE_STACK else _WITH_LARGE_STACK
    return partial(execute, [*launcher, *command], cwd=folder, error_limit=error_limit)


def _build(compiler: str, folder: str, standard: str, more: Sequence[str]) -> str | None:
    """What the compiler said, if it refused."""
    options = [f"-std={standard}", "-O2", "-w", "-DONLINE_JUDGE", "-idirafter", str(_STAND_INS)]
    result = processes.run(
        [compiler, *options, *more, SOURCE, "-o", _PROGRAM, *_LARGE_STACK.get(sys.platform, ())],
        time_limit=_COMPILING_SECONDS,
        cwd=folder,
        env={**os.environ, "LC_ALL": "C"},  # Its errors are read in English.
    )
    if result.end is not ProcessEnd.EXITED:
        raise Crash(Accident(AccidentKind.COMPILE, Message("cpp.compile.failed"), result.end.value))
    return decode_output(result.stderr) or str(result.status) if result.status else None
