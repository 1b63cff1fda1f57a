"""A student's code, loaded and ready to call.

This keeps accidents tidy. It is no defence against malice: the page's sandbox is that.
"""

from __future__ import annotations

import builtins
import functools
import random
import sys
from collections.abc import Callable
from contextlib import ExitStack
from math import inf
from types import FrameType, ModuleType
from typing import Any, NoReturn, Self

from pylib.errors import InputError
from pylib.grading.python.accidents import MAX_DEPTH, ImportRefused, explain, unreadable
from pylib.grading.python.caching import lru_cache
from pylib.grading.python.counting import STEP, OutOfSteps, StepCounter, compile_counted
from pylib.grading.python.pasting import as_typed
from pylib.grading.python.terminal import Keyboard, Screen
from pylib.grading.report import Accident
from pylib.grading.runner import Crash, Mistake
from pylib.messages import Message

MAX_SOURCE_CHARACTERS = 100_000
# Loading may include the student's own tests.
LOADING_STEPS = 3_000_000
SCRIPT_STEPS = 30_000_000
SCRIPT_CHARACTERS = 400_000

# The browser's Python lacks these, so the command must refuse them as well.
_NOT_IN_THE_BROWSER = {
    *("curses", "dbm", "distutils", "grp", "imp", "msvcrt", "pwd", "readline", "resource"),
    *("syslog", "tkinter", "turtle", "winreg", "winsound"),
}

_set_recursion_limit = sys.setrecursionlimit


class StudentModule:
    """Entering runs the code as a module or, with ``as_script``, as ``__main__``.

    Whatever stops the code, then or in a call, is raised as a ``Crash``.

    >>> with StudentModule("def total(n): return sum(i for i in range(n))", 100) as module:
    ...     found = module.call("total", 4), module.steps
    >>> found
    (6, 5)
    """

    def __init__(
        self, source: str, step_limit: int, seconds: float = inf, *, as_script: bool = False
    ) -> None:
        refuse_if_too_long(source)
        self.source = as_typed(source)
        self.step_limit, self._seconds = step_limit, seconds
        self.screen = Screen(SCRIPT_CHARACTERS if as_script else None)
        self._as_script = as_script
        self._keyboard = Keyboard()
        self._counter = StepCounter(0)
        self._earlier_steps = 0
        self._undo = ExitStack()
        self._builtins: dict[str, Any] = {
            **vars(builtins),
            "print": self.screen.print,
            "exit": _exit,
            "quit": _exit,
        }
        if not as_script:
            self._builtins["__import__"] = _import_standard
        self._module = ModuleType("__main__" if as_script else "solution")
        self.namespace = vars(self._module)
        self.namespace.update(__builtins__=self._builtins, __file__="solution.py")

    def __enter__(self) -> Self:
        try:
            self._take_over()
            self._load()
        except BaseException:
            self._undo.close()
            raise
        self._count_from_zero(self.step_limit)
        return self

    def __exit__(self, *exception: object) -> None:
        self._undo.close()

    @property
    def output(self) -> str:
        return self.screen.text

    @property
    def steps(self) -> int:
        """The steps taken on the present case."""
        return self._counter.used

    @property
    def is_out_of_time(self) -> bool:
        """Whether the present case was stopped by its ``seconds``, with steps still to spare."""
        return self._counter.is_out_of_time

    @property
    def total_steps(self) -> int:
        return self._earlier_steps + self._counter.used

    def begin_case(self, case: object, kept_characters: int) -> None:
        """Forget the steps and the printing so far. The module keeps its state."""
        self._count_from_zero(self.step_limit)
        self.screen.clear(kept_characters)
        random.seed(repr(case))  # So that a solution that rolls dice fails the same way twice.

    def function(self, name: str) -> Callable[..., Any]:
        """The function or class of that name, or a ``Mistake`` that asks for it."""
        found: Callable[..., Any] | None = self.namespace.get(name)
        if not callable(found):
            raise Mistake(Message("grader.mistake.missing", name=name))
        return found

    def call(self, name: str, /, *arguments: object) -> Any:
        """Call the student's function of that name."""
        return self.attempt(self.function(name), *arguments)

    def attempt(self, function: Callable[..., Any], /, *arguments: object) -> Any:
        """Call anything that runs the student's code, such as a method of their class."""
        try:
            result = function(*arguments)
            if self._counter.exhausted:  # A bare ``except`` swallowed it.
                raise OutOfSteps
        except BaseException as error:
            if isinstance(error, MemoryError):
                self._free_memory(error)
            is_aftermath = self._counter.exhausted and not isinstance(error, OutOfSteps)
            cause = OutOfSteps().with_traceback(error.__traceback__) if is_aftermath else error
            accident = explain(cause, self.source, self._counter, self._keyboard.reads)
        else:
            return result
        raise Crash(accident)

    def _load(self) -> None:
        try:
            code = compile_counted(self.source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise Crash(unreadable(error, self.source)) from None
        self._count_from_zero(self.step_limit if self._as_script else LOADING_STEPS)
        self.attempt(exec, code, self.namespace)

    def _count_from_zero(self, limit: int) -> None:
        self._earlier_steps += self._counter.used
        self._counter = StepCounter(limit, self._seconds)
        self._builtins[STEP] = self._counter.step
        self._keyboard.reads = 0

    def _take_over(self) -> None:
        """Give the code the same surroundings on every machine, until ``__exit__``."""
        replacements = [
            (sys, "stdout", self.screen),
            (sys, "stderr", self.screen),
            (sys, "stdin", self._keyboard.as_text()),
            (sys, "argv", ["solution.py"]),
            # A higher limit only turns a RecursionError into a dead interpreter.
            (sys, "setrecursionlimit", lambda limit: None),
            (functools, "lru_cache", lru_cache),
        ]
        for module, name, value in replacements:
            self._undo.callback(setattr, module, name, getattr(module, name))
            setattr(module, name, value)
        self._undo.callback(_set_recursion_limit, sys.getrecursionlimit())
        _set_recursion_limit(_depth() + MAX_DEPTH)
        # Dataclasses, doctest and pickle look a module up by its name.
        name = self._module.__name__
        if name in sys.modules:
            self._undo.callback(sys.modules.__setitem__, name, sys.modules[name])
        else:
            self._undo.callback(sys.modules.pop, name, None)
        sys.modules[name] = self._module
        if not self._as_script:
            self._undo.callback(random.setstate, random.getstate())
            random.seed(0)

    def _free_memory(self, error: MemoryError) -> None:
        self.namespace.clear()
        link = error.__traceback__
        while link and (link := link.tb_next):
            link.tb_frame.clear()


def refuse_if_too_long(source: str) -> None:
    """Raise an ``InputError`` that states the limit."""
    if len(source) > MAX_SOURCE_CHARACTERS:
        raise InputError("grader.error.too_long", limit=MAX_SOURCE_CHARACTERS)


def run_script(source: str, seconds: float = inf) -> tuple[Screen, Accident | None]:
    """Run code as ``python solution.py`` would, and give what it printed and what stopped it."""
    module = StudentModule(source, SCRIPT_STEPS, seconds, as_script=True)
    try:
        with module:
            return module.screen, None
    except Crash as crash:
        return module.screen, crash.accident


def _exit(code: object = None) -> NoReturn:
    raise SystemExit(code)


def _import_standard(name: str, *arguments: Any, **options: Any) -> ModuleType:
    """Refuse ``pylib``, which has the answers, and packages that the page doesn't have."""
    package = name.partition(".")[0]
    if package not in sys.stdlib_module_names or package in _NOT_IN_THE_BROWSER:
        raise ImportRefused(f"No module named {name!r}", name=name)
    return __import__(name, *arguments, **options)


def _depth() -> int:
    depth = 0
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        depth, frame = depth + 1, frame.f_back
    return depth
