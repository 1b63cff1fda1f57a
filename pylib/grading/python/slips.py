"""Slips that show in a solution's text, whatever the exercise."""

from __future__ import annotations

import ast
import warnings


def parse(source: str) -> ast.Module:
    """The tree of code that is known to compile. It has had its warnings already."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source.removeprefix("\ufeff"))


def repeated_row(source: str) -> int | None:
    """The line of a table whose rows are all one list.

    >>> repeated_row("n = 3\\ntable = [[0] * n] * n")
    2
    """
    for node in ast.walk(parse(source)):
        if any(isinstance(row, ast.ListComp) or _repeated(row) for row in _repeated(node)):
            assert isinstance(node, ast.BinOp)
            return node.lineno
    return None


def _repeated(node: ast.AST) -> list[ast.expr]:
    """The items of ``[item] * count``."""
    match node:
        case ast.BinOp(ast.List(items), ast.Mult(), _) | ast.BinOp(_, ast.Mult(), ast.List(items)):
            return items
    return []
