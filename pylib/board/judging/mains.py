"""Makes a whole program of LeetCode's ``Solution`` class, and offers a lone function a ``main``."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass
from textwrap import indent

from pylib.board.judging.formats import InputLayout
from pylib.grading.cpp.tokens import bare
from pylib.grading.python import older
from pylib.grading.python.module import refuse_if_too_long
from pylib.grading.report import Accident, AccidentKind
from pylib.grading.runner import Crash
from pylib.grading.sources import CodeLanguage, Source, language_of, tidied
from pylib.messages import Message

# The names that LeetCode gives, in lower case, each with its format.
LEETCODE_METHODS = {
    "predictthewinner": "leetcode",
    "stonegameiii": "leetcode-1406",
    "stonegamevii": "leetcode-1690",
}

# These search bare C++, in which every token stands apart.
_CPP_MAIN = re.compile(r"\bmain \(")
_CPP_SOLUTION = re.compile(r"\b(?:class|struct) Solution \{")
_CPP_READS = re.compile(r"\b(cin > >|scanf \(|getline \(|getchar \(|fread \(|fgets \()")
_CPP_TAKES_A_ROW = re.compile(
    r"(?<!void )\b(\w+) \( (?:const )?(?:std :: )?vector < ([\w ]+) > (?:const )?(?:& )?\w+ \) "
    r"(?:const |noexcept )*\{"
)
_CPP_TAKES_NOTHING = re.compile(r"\b(?:void|int) (\w+) \( (?:void )?\) \{")
_PYTHON_READS = re.compile(r"\b(raw_)?input\s*\(|\bstdin\b|\bopen\s*\(\s*0")

# LeetCode includes all this for a solution, and doesn't take what it prints for its answer.
_BEFORE_CPP = """\
#include <bits/stdc++.h>
using namespace std;
#define main own_main
#define cout cerr
#define printf(...) fprintf(stderr, __VA_ARGS__)
"""
_BEFORE_PYTHON = """\
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from sys import maxsize, setrecursionlimit
from typing import *
from builtins import *
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, sys
sys.maxint = maxsize  # Its "Python" is Python 2.
sys.setrecursionlimit(200_000)
_answers, sys.stdout = sys.stdout, sys.stderr
"""
# All is read first, since a solution may call sync_with_stdio, which loses what is in a buffer.
_AFTER_CPP = """\
#undef main
signed main() {{
    std::stringstream input;
    for (char letter; std::fread(&letter, 1, 1, stdin);) input.put(letter);
{loop}
}}
"""
_CPP_ANSWER = """\
std::ostringstream answer;
answer << std::boolalpha << std::make_unique<Solution>()->{method}(numbers) << "\\n";
std::fputs(answer.str().c_str(), stdout);"""
_PYTHON_ANSWER = """\
answer = Solution().{method}(numbers)
print(str(answer).lower() if isinstance(answer, bool) else answer, file=_answers)"""

# For each layout, the head of a loop over the boards, with what it does to get ``numbers``.
_CPP_ROW = """
    std::vector<{number}> numbers(n);
    for (auto& number : numbers) {input} >> number;"""
_CPP_LOOPS = {
    "cases": "int cases, n;\n{input} >> cases;\nwhile (cases-- && {input} >> n) {{" + _CPP_ROW,
    "single": "int n;\nif ({input} >> n) {{" + _CPP_ROW,
    "until-zero": "int n;\nwhile ({input} >> n && n > 0) {{" + _CPP_ROW,
    "lists": """\
for (char sign; {input} >> sign;) {{
    std::vector<{number}> numbers;
    for ({number} number; sign != ']' && {input} >> number >> sign;) numbers.push_back(number);""",
}
_PYTHON_ROW = "\n    numbers = [int(word) for word in input().split()]"
_PYTHON_LOOPS = {
    "cases": "for _ in range(int(input())):\n    input()" + _PYTHON_ROW,
    "single": "if int(input()):" + _PYTHON_ROW,
    "until-zero": "while int(input()):" + _PYTHON_ROW,
    "lists": """\
for line in open(0):
    numbers = [int(word) for word in line.strip("[]\\n").split(",")]""",
}


@dataclass(frozen=True, slots=True)
class Function:
    """One of the student's. ``number`` is the type in the row that it takes, if it takes one."""

    name: str
    number: str | None = None


def whole_program(code: str, layout: InputLayout) -> Source:
    r"""The code, with whatever it needs around it. Raises ``Crash`` if it lacks a ``main``.

    >>> whole_program("print(input())", InputLayout.CASES).text
    'print(input())'
    """
    refuse_if_too_long(code)
    code, language = tidied(code), language_of(code)
    before, notes = "", tuple[Message, ...]()
    if language is CodeLanguage.PYTHON and (newer := older.from_python2(code)):
        code, before, notes = newer, older.BEFORE, (Message("cpp.python2"),)
    if method := solution_method(code):
        if method.name.startswith("stoneGame") and method.name.lower() not in LEETCODE_METHODS:
            notes += (Message("cpp.other_problem", name=method.name),)
        if language is CodeLanguage.CPP:
            loop = _cpp_loop(layout, method, _CPP_ANSWER.format(method=method.name), "input")
            return Source(language, code, _BEFORE_CPP, _AFTER_CPP.format(loop=loop), notes)
        loop = _python_loop(layout, _PYTHON_ANSWER.format(method=method.name))
        after = f"from builtins import input\n{loop}"
        return Source(language, code, _BEFORE_PYTHON + before, after, notes)
    if main_to_add(code, layout):
        raise Crash(Accident(AccidentKind.COMPILE, Message(f"cpp.no_main.{language.value}")))
    return Source(language, code, before, notes=notes)


def solution_method(code: str) -> Function | None:
    """The method to call, if the code is a ``Solution`` class that reads no input itself.

    >>> solution_method("class Solution { bool win(vector<int>& v) { return 1; } };")
    Function(name='win', number='int')
    """
    code = tidied(code)
    if language_of(code) is CodeLanguage.CPP:
        text = bare(code)
        is_whole = _CPP_MAIN.search(text) and _CPP_READS.search(text)
        body = "" if is_whole else "".join(_CPP_SOLUTION.split(text, 1)[1:])
        return _outermost([Function(*found) for found in _CPP_TAKES_A_ROW.findall(body)], body)
    classes = [node for node in _statements(code) if isinstance(node, ast.ClassDef)]
    methods = [each for node in classes if node.name == "Solution" for each in node.body]
    is_whole_program = _PYTHON_READS.search(re.sub("#.*", "", code))
    return None if is_whole_program else _outermost(_python_functions(methods, 2), code)


def format_meant(code: str) -> str | None:
    """The format that a ``Solution`` class is for, by its method's name."""
    method = solution_method(code)
    return LEETCODE_METHODS.get(method.name.lower()) if method else None


def main_to_add(code: str, layout: InputLayout) -> str | None:
    """What to put after code that only defines functions, or None if it needs nothing.

    >>> print(main_to_add("void game() { int n; cin >> n; }", InputLayout.CASES))
    int main() {
        game();
    }
    <BLANKLINE>
    """
    code = tidied(code)
    if solution_method(code):
        return None
    is_cpp = language_of(code) is CodeLanguage.CPP
    return _cpp_main(bare(code), layout) if is_cpp else _python_main(code, layout)


def _cpp_main(text: str, layout: InputLayout) -> str | None:
    if re.search(r"\bmain\b", text):
        return None
    main = "signed main() {" if "# define int " in text else "int main() {"
    reader = _outermost([Function(name) for name in _CPP_TAKES_NOTHING.findall(text)], text)
    if reader and _CPP_READS.search(text):
        return f"{main}\n    {reader.name}();\n}}\n"
    solver = _outermost([Function(*found) for found in _CPP_TAKES_A_ROW.findall(text)], text)
    answer = (
        f'std::cout << std::boolalpha << {solver.name}(numbers) << "\\n";' if solver else "// ?"
    )
    loop = _cpp_loop(layout, solver or Function("", "int"), answer, "std::cin")
    return f"#include <iostream>\n#include <vector>\n\n{main}\n{loop}\n}}\n"


def _python_main(code: str, layout: InputLayout) -> str | None:
    statements = _statements(code)
    functions = [node for node in statements if isinstance(node, ast.FunctionDef)]
    rest = [node for node in statements if node not in functions]
    used = {each.id for node in rest for each in ast.walk(node) if isinstance(each, ast.Name)}
    if not functions or used & {"print", *(function.name for function in functions)}:
        return None
    if _PYTHON_READS.search(code) and (
        reader := _outermost(_python_functions(statements, 0), code)
    ):
        return f"{reader.name}()\n"
    solver = _outermost(_python_functions(statements, 1), code)
    answer = f"{solver.name}(numbers)" if solver else "...  # ?"
    shown = f"str({answer}).lower()" if layout is InputLayout.LISTS and "True" in code else answer
    return _python_loop(layout, f"print({shown})" if solver else answer)


def _cpp_loop(layout: InputLayout, function: Function, body: str, stream: str) -> str:
    head = _CPP_LOOPS[layout.value].format(number=function.number, input=stream)
    return indent(f"{head}\n{indent(body, '    ')}\n}}", "    ")


def _python_loop(layout: InputLayout, body: str) -> str:
    return f"{_PYTHON_LOOPS[layout.value]}\n{indent(body, '    ')}\n"


def _statements(code: str) -> list[ast.stmt]:
    try:
        return ast.parse(code).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []  # Compiling it will say what is wrong.


def _python_functions(statements: list[ast.stmt], parameters: int) -> list[Function]:
    return [
        Function(node.name)
        for node in statements
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("__")
        if len(node.args.args) - len(node.args.defaults) == parameters
    ]


def _outermost(functions: list[Function], code: str) -> Function | None:
    """One with a name of LeetCode's, or else the last of those that are named least often."""

    def rank(function: Function) -> tuple[bool, int]:
        mentions = len(re.findall(rf"\b{function.name}\b", code))
        return function.name.lower() not in LEETCODE_METHODS, mentions

    return min(reversed(functions), key=rank, default=None)
