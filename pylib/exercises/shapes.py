"""Tells a solution's shape from its text, in O(n): a Python function, a Python program, or C++."""

from __future__ import annotations

import re

from pylib.grading.python.pasting import as_typed, is_readable
from pylib.grading.sources import CodeLanguage, language_of, tidied

_CPP_SIGN = re.compile(r"#\s*include|\bmain\s*\(|\bvector\s*<")
_COMMENT = re.compile("#.*")
_READ = re.compile(r"\b(?:raw_)?input\s*\(|\bstdin\b|\bopen\s*\(\s*0|\.read(?:lines)?\b")
_PRINT = re.compile(r"\bprint\b|\bstdout\b")
_SOLUTION = re.compile(r"^class Solution\b", re.MULTILINE)


def is_cpp(code: str) -> bool:
    """Whether it is meant as C++. It needn't compile.

    >>> is_cpp("int main() {"), is_cpp("solve = lambda numbers: {}")
    (True, False)
    """
    is_likely = _CPP_SIGN.search(code) and language_of(code) is CodeLanguage.CPP
    return bool(is_likely) and not is_readable(as_typed(code))


def defines(code: str, function: str) -> bool:
    """Whether Python code may have that function at its top level, with one argument."""
    first = r"\(\s*\w+(\s*:[^=,()]+)?\s*(\)|,\s*(\)|\*|\w+(\s*:[^=,()]+)?\s*=))"
    return bool(
        re.search(rf"^(def {function}\s*{first}|{function}\s*=)", tidied(code), re.MULTILINE)
    )


def is_program(code: str, function: str) -> bool:
    """Whether it is C++, a ``Solution`` class, or Python that reads its input and prints.

    One ``input()`` beside the exercise's own function is only a way to try that out.

    >>> is_program("print(input())", "solve"), is_program("solve = sum; print(input())", "solve")
    (True, False)
    """
    text, has_function = _COMMENT.sub("", tidied(code)), defines(code, function)
    if is_cpp(code) or (_SOLUTION.search(text) and not has_function):
        return True
    return bool(_PRINT.search(text)) and len(_READ.findall(text)) > has_function
