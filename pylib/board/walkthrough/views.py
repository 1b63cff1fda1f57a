"""What the page draws. Our methods and a student's code fill in the same shapes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from pylib.messages import Message
from pylib.tracing.trace import Trace
from pylib.tracing.tree import Branch, Folding

Highlight = Literal["", "now", "best", "skipped"]


class Cell(NamedTuple):
    """A range in a table. Table 1 exists only for code with a turn flag: it is Seoha's."""

    table: int
    start: int
    end: int


class Write(NamedTuple):
    """A result that appears in a table. ``text`` may be a bound, such as ≥+3."""

    step: int
    table: int
    start: int
    end: int
    value: int
    text: str


@dataclass(frozen=True, slots=True)
class Overview:
    """What stays the same at every step."""

    numbers: tuple[int, ...]
    source: str
    steps: int
    title: Message
    tables: int
    writes: list[Write]  # In order of step.
    notes: list[Message]
    is_right: bool | None = None  # For a student's code.
    wrong_step: int | None = None
    wrong_cell: Cell | None = None


@dataclass(frozen=True, slots=True)
class TreeNode:
    """A node of the tree. Those that aren't calls, such as moves cut off, have no ``step``."""

    id: int
    parent: int | None
    label: str
    state: Literal["current", "waiting", "done", "skipped"]
    value: str = ""
    mark: Literal["", "memo", "again", "cut", "wrong"] = ""
    table: int | None = None
    fold: Literal["", "open", "folded"] = ""
    hidden: int = 0  # How many of the calls that it has made aren't drawn.
    callers: int = 0  # How many calls above it aren't drawn.
    step: int | None = None


@dataclass(frozen=True, slots=True)
class Detail:
    """One move's arithmetic, or one of the student's variables."""

    name: Message | str
    working: str
    value: str = ""
    state: Highlight = ""


@dataclass(frozen=True, slots=True)
class StepView:
    """One step. ``over`` and ``out`` are where those buttons lead."""

    step: int
    line: int
    sentence: Message
    cell: Cell | None
    reads: list[Cell]
    reading: Cell | None
    tree: list[TreeNode]
    heading: Message
    rows: list[Detail]
    counts: Message
    over: int
    out: int


class Walkthrough(Protocol):
    @property
    def overview(self) -> Overview: ...

    def view(self, step: int, folding: Folding) -> StepView: ...


def call_node(branch: Branch, trace: Trace[Any], step: int, label: str, value: str) -> TreeNode:
    """The node for a call, with its result once that is known."""
    call = branch.call
    has_ended = call.has_ended_by(step)
    is_current = call is trace.steps[step].call
    return TreeNode(
        id=call.id,
        parent=call.parent.id if call.parent and branch.callers is None else None,
        label=label,
        state="current" if is_current else "done" if has_ended else "waiting",
        value=value if has_ended and call.returned else "",
        mark="memo" if call.is_memo_hit else "again" if call.is_wasted else "",
        fold="open" if branch.is_open else "folded" if branch.hidden else "",
        hidden=branch.hidden,
        callers=branch.callers or 0,
        step=call.last if has_ended else call.first,
    )


def signed(value: float) -> str:
    """A lead as the screen writes it: +3, 0, −3 or +∞."""
    return f"{value:+}".replace("-", "−").replace("inf", "∞") if value else "0"


def span(start: int, end: int) -> str:
    return f"{start}..{end}"


def roughly(count: int) -> str:
    """A count to two figures, however large: 1,200 or 1.2 × 10²⁰."""
    digits, exponent = f"{count:.1e}".split("e+")
    if count < 10**9:
        return f"{round(count, 1 - int(exponent)):,}"
    raised = str(int(exponent)).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{digits} × 10{raised}"
