"""Comparing and showing what a student's function returned, without running any more of it."""

from __future__ import annotations

import reprlib
from typing import Any

from pylib.grading.runner import Mistake
from pylib.messages import Message


class _Shortener(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 20
        self.maxlevel = 3
        self.maxstring = 80

    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out thousands of digits.
        return super().repr_int(x, level) if x.bit_length() < 1000 else "<int>"

    def repr_instance(self, x: Any, level: int) -> str:
        if isinstance(x, tuple):
            return self.repr_tuple(x, level)
        return repr(x) if x is None or type(x) in (bool, float) else f"<{type(x).__name__}>"


show = _Shortener().repr


def expect(actual: object, expected: object) -> None:
    """Raise a ``Mistake`` unless the answer is the expected one, and of its type.

    ``True`` and ``1.0`` are not ``1``. A list and a tuple may stand for each other.

    >>> expect([1, 2], (1, 2))
    >>> expect(1.0, 1)
    Traceback (most recent call last):
    pylib.grading.runner.Mistake: grader.mistake.type
    """
    misfit = _misfit(actual, expected)
    if misfit is None and _plain(actual) == _plain(expected):
        return
    mistake = wrong_type(*misfit) if misfit else Mistake(Message("grader.mistake.value"))
    if isinstance(actual, str) and actual.strip() != str(expected):
        mistake.cause = None  # It is other text, and not the answer turned into text.
    mistake.expected, mistake.actual = show(expected), show(actual)
    mistake.answer = actual
    raise mistake


def wrong_type(actual: object, expected: type) -> Mistake:
    """The mistake of returning ``actual`` where a value of another type was asked for."""
    name = "None" if actual is None else type(actual).__name__
    has_cause = name in ("None", "float", "str")
    return Mistake(
        Message("grader.mistake.type", actual=name, expected=expected.__name__),
        expected=expected.__name__,
        actual=show(actual),
        cause=Message(f"grader.cause.type_{name.lower()}") if has_cause else None,
    )


def _misfit(actual: object, expected: object) -> tuple[object, type] | None:
    """The first part of ``actual`` that has the wrong type, and the type that it should have."""
    if isinstance(expected, list | tuple) and isinstance(actual, list | tuple):
        return next(filter(None, map(_misfit, actual, expected)), None)
    if isinstance(expected, dict) and isinstance(actual, dict):
        shared = (_misfit(actual[key], expected[key]) for key in expected if key in actual)
        return next(filter(None, shared), None)
    return None if type(actual) is type(expected) else (actual, type(expected))


def _plain(value: object, depth: int = 20) -> object:
    """Tuples as lists, as deep as an answer goes: a list may hold itself."""
    if depth and isinstance(value, list | tuple):
        return [_plain(item, depth - 1) for item in value]
    if depth and isinstance(value, dict):
        return {key: _plain(item, depth - 1) for key, item in value.items()}
    return value
