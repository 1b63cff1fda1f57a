"""What shows in a solution's text, whatever the exercise. Each question costs O(its length)."""

from __future__ import annotations

import ast
import warnings

_ENOUGH_RESULTS = 2000


def parse(source: str) -> ast.Module:
    """The tree of code that is known to compile. It has had its warnings already."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def with_rows_apart(source: str) -> tuple[int, str] | None:
    """The line of a table whose rows are all one list, and the code with that mended.

    >>> with_rows_apart("table = [[0] * n] * n")
    (1, 'table = [[0] * n for _row in range(n)]')
    """
    tree, mender = parse(source), _RowMender()
    mended = ast.unparse(mender.visit(tree))
    return (min(mender.lines), mended) if mender.lines else None


class _RowMender(ast.NodeTransformer):
    def __init__(self) -> None:
        self.lines: list[int] = []

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        row, count = _repetition(node) or (None, None)
        if (
            not row
            or not count
            or not (isinstance(row, ast.ListComp | ast.List) or _repetition(row))
        ):
            return node
        self.lines.append(node.lineno)
        return ast.parse(
            f"[{ast.unparse(row)} for _row in range({ast.unparse(count)})]", mode="eval"
        ).body


def _repetition(node: ast.AST) -> tuple[ast.expr, ast.expr] | None:
    """The two parts of ``[item] * count``."""
    match node:
        case ast.BinOp(ast.List([item]), ast.Mult(), count) | ast.BinOp(
            count, ast.Mult(), ast.List([item])
        ):
            return item, count
    return None


def recursive_calls(code: ast.Module) -> list[ast.Call]:
    """The calls through which a function can come back to itself."""
    calls = {
        function.name: [node for node in ast.walk(function) if isinstance(node, ast.Call)]
        for function in ast.walk(code)
        if isinstance(function, ast.FunctionDef)
    }

    def leads_to(call: ast.Call, goal: str) -> bool:
        names = [_name(call.func)]
        for name in names:
            names += {_name(inner.func) for inner in calls.get(name, ())}.difference(names)
        return goal in names

    return [call for name in calls for call in calls[name] if leads_to(call, name)]


def passes_a_turn(code: ast.Module) -> bool:
    """Whether a recursive call has an argument such as ``not mine``, ``1 - turn`` or ``True``."""
    for call in recursive_calls(code):
        for argument in (*call.args, *(keyword.value for keyword in call.keywords)):
            match argument:
                case ast.UnaryOp() | ast.IfExp() | ast.Constant():
                    return True
                case ast.BinOp(ast.Constant(), ast.Sub()) | ast.BinOp(_, ast.BitXor() | ast.Mod()):
                    return True
        if len(call.args) + len(call.keywords) > 2:
            return True
    return False


def keeps_results(code: ast.Module) -> bool:
    """Whether anything is stored under a key or an index, or any function is cached."""
    return any(
        (isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store))
        or _name(node) in ("cache", "lru_cache", "setdefault")
        for node in ast.walk(code)
    )


def may_forget_turn(code: ast.Module) -> bool:
    """Only code with both a turn and a memo can leave the one out of the other's key."""
    return passes_a_turn(code) and keeps_results(code)


def forgets_results(code: ast.Module) -> bool:
    """Whether a function has an ``lru_cache`` that is small, as it is by default."""
    for function in ast.walk(code):
        for decorator in getattr(function, "decorator_list", ()):
            if _name(getattr(decorator, "func", decorator)) == "lru_cache":
                sizes = [
                    node.value for node in ast.walk(decorator) if isinstance(node, ast.Constant)
                ]
                if not sizes or (len(sizes) == 1 and sizes[0] in range(_ENOUGH_RESULTS)):
                    return True
    return False


def ignores_last_argument(code: ast.Module, name: str) -> bool:
    """Whether the function of that name never reads its last parameter."""
    for function in code.body:
        if isinstance(function, ast.FunctionDef) and function.name == name and function.args.args:
            return function.args.args[-1].arg not in map(_name, ast.walk(function))
    return False


def _name(node: ast.AST) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")
