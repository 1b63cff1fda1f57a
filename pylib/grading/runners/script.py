"""Runs a whole Python program in this very process, on a standard input of our own.

This keeps accidents tidy. It is no defence against malice: the page's sandbox is that.
"""

from __future__ import annotations

import atexit
import builtins
import functools
import io
import os
import random
import re
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from traceback import walk_stack
from types import CodeType, ModuleType
from typing import Any

from pylib.grading.python.accidents import explain, unreadable
from pylib.grading.python.caching import lru_cache
from pylib.grading.python.counting import STEP, OutOfSteps, StepCounter, compile_counted
from pylib.grading.python.module import refuse_if_too_long
from pylib.grading.python.terminal import Screen
from pylib.grading.report import Accident, AccidentKind
from pylib.grading.runner import Crash
from pylib.grading.runners.counted import CountedProgram
from pylib.grading.runners.program import Execution
from pylib.grading.sources import Source
from pylib.messages import Message

_MOST_CHARACTERS_PRINTED = 400_000
_USUAL_DEPTH = 1000
_MOST_DEPTH = 250_000
_STEPS_TO_START = 80_000  # Python itself takes this long.
# A judge may have these, and the browser's Python doesn't.
_ON_JUDGES = {
    *("numpy", "numba", "scipy", "networkx", "sortedcontainers", "more_itertools", "atcoder"),
    *("resource", "pypyjit", "__pypy__"),
}
_TOO_WIDE_FOR_32_BITS = re.compile(r"too large to convert to C (unsigned )?(long|ssize_t)$")

_set_recursion_limit = sys.setrecursionlimit


class PythonProgram(CountedProgram):
    r"""A step is a call, or a pass through a loop. Raises ``Crash`` if Python can't read it.

    >>> from pylib.grading.sources import CodeLanguage
    >>> program = PythonProgram(Source(CodeLanguage.PYTHON, "print(2 * int(input()))"))
    >>> program.run("21\n", steps=100).output
    '42\n'
    """

    STEPS_A_SECOND = 4_000_000

    def __init__(self, source: Source) -> None:
        refuse_if_too_long(source.code)
        self._source = source
        try:
            code = compile_counted(source.code)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            accident = unreadable(error, source.code)
            raise Crash(replace(accident, kind=AccidentKind.COMPILE)) from None
        before, after = (compile(text, "<added>", "exec") for text in (source.before, source.after))
        self._parts = (before, code, after)

    def run(self, text: str, steps: int) -> Execution:
        counter, accident = StepCounter(steps, self.real_seconds), None
        with _Process(text, counter) as process:
            try:
                process.run(self._parts)
                if counter.exhausted:  # A bare ``except`` swallowed it.
                    raise OutOfSteps
            except BaseException as error:
                process.namespace.clear()
                accident = self._accident(error, counter, process.depth)
        errors = process.errors.text + (accident.error or "" if accident else "")
        used = steps if counter.exhausted else counter.used
        seconds = (used + _STEPS_TO_START) / self.STEPS_A_SECOND
        return Execution(process.output.text, errors, seconds, accident, (), process.has_read)

    def rerun_with_lines(self, text: str) -> Execution:
        return Execution()  # Python gives every line the first time.

    def _accident(self, error: BaseException, counter: StepCounter, depth: int) -> Accident | None:
        if counter.exhausted:
            error = OutOfSteps().with_traceback(error.__traceback__)
        if isinstance(error, SystemExit) and error.code in (None, 0):
            return None
        accident = explain(error, self._source.code, counter, reads=0)
        if limit := _browser_limit(error, accident, depth):
            message = Message(f"cpp.limit.{limit}", name=getattr(error, "name", None) or "")
            return replace(accident, kind=AccidentKind.BROWSER_LIMIT, message=message)
        if isinstance(error, SystemExit):
            status = error.code if isinstance(error.code, int) else 1
            return replace(accident, message=Message("judge.run.status", status=status))
        if accident.kind is AccidentKind.RECURSION:
            message = Message("cpp.run.python_recursion", limit=depth)
            return replace(accident, message=message, error="RecursionError")
        return accident


def _browser_limit(error: BaseException, accident: Accident, depth: int) -> str | None:
    if accident.kind is AccidentKind.MEMORY:
        return "memory"
    if isinstance(error, ImportError) and (error.name or "").partition(".")[0] in _ON_JUDGES:
        return "module"
    if isinstance(error, OverflowError) and _TOO_WIDE_FOR_32_BITS.search(str(error)):
        return "narrow" if sys.platform == "emscripten" else None
    is_native = isinstance(error, RecursionError) and "Stack overflow" in str(error)
    return "call_stack" if is_native else None


class _Process(ExitStack):
    """Gives the code what ``python main.py`` would, and takes it all back on leaving."""

    def __init__(self, text: str, counter: StepCounter) -> None:
        super().__init__()
        self.output, self.errors = _Stream(1, _MOST_CHARACTERS_PRINTED), _Stream(2, None)
        self._at_exit: list[Callable[[], object]] = []
        self.depth = _USUAL_DEPTH
        self._input = _Input(text.encode())
        self._module = ModuleType("__main__")
        self._our_depth = len(list(walk_stack(sys._getframe())))
        self.namespace = vars(self._module)
        given = {STEP: counter.step, "open": self._open, "exit": sys.exit, "quit": sys.exit}
        self.namespace.update(__builtins__={**vars(builtins), **given}, __file__="main.py")

    def __enter__(self) -> _Process:
        streams = {"stdin": self._open(0), "stdout": self.output, "stderr": self.errors}
        replacements: list[tuple[object, str, object]] = [
            *((sys, name, stream) for name, stream in streams.items()),
            *((sys, f"__{name}__", stream) for name, stream in streams.items()),
            (sys, "maxsize", 2**63 - 1),  # It stands for infinity, and a browser's has 32 bits.
            (atexit, "register", self._register),
            (sys, "argv", ["main.py"]),
            (sys, "setrecursionlimit", self._allow_depth),
            (functools, "lru_cache", lru_cache),
            (os, "read", lambda _, size: self._input.read(size)),
            (os, "write", lambda number, data: self._open(number, "wb").write(data)),
            (os, "fstat", lambda _: os.stat_result([0] * 6 + [len(self._input.getvalue())] * 4)),
            (os, "system", lambda _: 0),
            (os, "_exit", sys.exit),
            (io, "open", self._open),
            (builtins, "open", self._open),
            # A program starts a thread only to get a larger stack. A browser has no threads.
            (threading, "stack_size", lambda size=0: 0),
            (threading.Thread, "start", lambda thread: thread.run()),
            (threading.Thread, "join", lambda thread, timeout=None: None),
        ]
        for owner, name, value in replacements:
            self.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        self.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        sys.modules["__main__"] = self._module
        self.callback(random.setstate, random.getstate())
        random.seed(0)
        self.callback(_set_recursion_limit, sys.getrecursionlimit())
        self._allow_depth(_USUAL_DEPTH)
        return self

    def run(self, parts: Sequence[CodeType]) -> None:
        """A program with a buffer of its own may print nothing until Python ends."""
        try:
            for part in parts:
                exec(part, self.namespace)
        except SystemExit as ending:
            if ending.code not in (None, 0):
                raise
        while self._at_exit:
            self._at_exit.pop()()
        if sys.stdout and not getattr(sys.stdout, "closed", False):
            getattr(sys.stdout, "flush", bool)()

    @property
    def has_read(self) -> bool:
        return self._input.tell() > 0

    def _register(self, function: Callable[..., object], *args: object, **kwargs: object) -> object:
        self._at_exit.append(functools.partial(function, *args, **kwargs))
        return function

    def _allow_depth(self, depth: int) -> None:
        self.depth = min(depth, _MOST_DEPTH)
        _set_recursion_limit(self._our_depth + self.depth)

    def _open(self, file: object, mode: str = "r", *_: object, **__: object) -> Any:
        """The standard streams, by any of their names. There are no other files."""
        if file in (0, "/dev/stdin"):
            return self._input if "b" in mode else _TextInput(self._input, encoding="utf-8")
        screens = {1: self.output, "/dev/stdout": self.output, 2: self.errors}
        if file in screens:
            return screens[file].buffer if "b" in mode else screens[file]
        raise FileNotFoundError(2, "No such file or directory", file)


class _Stream(Screen):
    mode = "w"

    def __init__(self, number: int, limit: int | None) -> None:
        super().__init__(limit)
        self._number = number

    def fileno(self) -> int:
        return self._number


class _TextInput(io.TextIOWrapper):
    mode = "r"


class _Input(io.BytesIO):
    mode = "rb"

    def fileno(self) -> int:
        return 0

    close: Callable[[], None] = staticmethod(lambda: None)  # A dropped wrapper would close it.
