"""Work counted in steps, so that a verdict doesn't depend on the machine or the Python version.

A step is one call of a student's function or one pass through a loop or a comprehension. The
counter is written into the syntax tree: bytecode and tracing events differ between versions, and
tracing is several times slower.
"""

from __future__ import annotations
import __future__

import ast
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, repeat
from math import inf
from operator import length_hint
from time import process_time
from types import CodeType
from typing import NoReturn

FILENAME = "<your code>"
STEP = "__step__"

_LARGEST_BATCH = 2000
_NO_TIME = 0.5
_REPEATED_BLOCKS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.For, ast.AsyncFor, ast.While)


class OutOfSteps(BaseException):
    """Not an ``Exception``, so that a student's ``except Exception`` doesn't swallow it."""


class StepCounter:
    """``step()`` gives True ``limit`` times, or for about ``seconds``, and raises ever after.

    Steps are handed out in batches, so that most cost no Python call and no look at the clock.
    """

    def __init__(self, limit: int, seconds: float = inf) -> None:
        self.limit, self.seconds = limit, seconds
        self.exhausted = False
        self._started = process_time()
        self._granted, self._batch = 0, repeat(True, 0)
        batches = chain.from_iterable(iter(self._next_batch, None))
        self.step = chain(batches, iter(self._refuse, None)).__next__

    @property
    def used(self) -> int:
        return self._granted - length_hint(self._batch)

    @property
    def is_out_of_time(self) -> bool:
        return self.exhausted and self.used < self.limit

    def _next_batch(self) -> Iterator[bool] | None:
        elapsed = process_time() - self._started
        # Once time starts to matter, no batch may add more than an eighth to it.
        size = 4 + 3 * self._granted if elapsed < _NO_TIME else 1 + self._granted // 8
        size = min(size, _LARGEST_BATCH, self.limit - self._granted)
        if not size or elapsed > self.seconds:
            return None
        self._granted, self._batch = self._granted + size, repeat(True, size)
        return self._batch

    def _refuse(self) -> NoReturn:
        self.exhausted = True
        raise OutOfSteps


@lru_cache(maxsize=2)
def compile_counted(source: str) -> CodeType:
    """Compile code so that it calls the built-in name ``STEP`` at every step."""
    tree = ast.parse(source, FILENAME)
    for node in list(ast.walk(tree)):
        if isinstance(node, _REPEATED_BLOCKS):
            _count_block(node.body)
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step(node.target))
        elif isinstance(node, ast.Lambda):
            both = ast.BoolOp(ast.And(), [_step(node.body), node.body])
            node.body = ast.copy_location(both, node.body)
    # Python 3.14 never evaluates annotations. With this flag, older versions don't either.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(tree, FILENAME, "exec", flags, dont_inherit=True, optimize=0)
    return code


def _count_block(body: list[ast.stmt]) -> None:
    """Step just before the first statement that runs, and on its line, so no line is added."""
    first = next((index for index, statement in enumerate(body) if _runs(statement)), len(body))
    beside = body[min(first, len(body) - 1)]
    step = _step(beside)
    body.insert(first, ast.copy_location(ast.Expr(step), step))


def _runs(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return not is_docstring and not isinstance(statement, ast.Global | ast.Nonlocal)


def _step(beside: ast.stmt | ast.expr) -> ast.expr:
    line = beside.lineno
    name = ast.Name(STEP, ast.Load(), lineno=line, col_offset=0, end_lineno=line, end_col_offset=0)
    return ast.copy_location(ast.Call(name, [], []), name)
