"""The part of a call tree that is worth drawing at one step."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from pylib.tracing.trace import Call, Trace

MOST_NODES = 300
MOST_CHILDREN = 12
MOST_LEVELS = 8


@dataclass(frozen=True, slots=True)
class Folding:
    """By default only the calls in progress are open. The ids are the viewer's exceptions."""

    opened: Collection[int] = ()
    shut: Collection[int] = ()
    everything: bool = False


@dataclass(slots=True)
class Branch:
    """A call to draw. ``hidden`` counts those of its children, made so far, that aren't drawn."""

    call: Call
    is_open: bool = False
    hidden: int = 0
    callers: int | None = None  # For the topmost call only: how many are left out above it.


def visible(trace: Trace[Any], step: int, root: Call, folding: Folding) -> list[Branch]:
    """The calls to draw, parents first and siblings in order.

    The tree starts MOST_LEVELS above the current call at most, unless everything is asked for.
    Then the calls in progress all fit, and others unfold, highest first, up to MOST_NODES.
    """
    lineage = list(trace.steps[step].call.lineage())
    in_progress = set(lineage)
    is_deep = lineage[0].depth - root.depth > MOST_LEVELS and not folding.everything
    top = lineage[MOST_LEVELS] if is_deep else root
    branches: list[Branch] = []
    waiting = deque([top])
    while waiting:
        call = waiting.popleft()
        children = [child for child in call.children if child.first <= step]
        has_room = len(branches) + len(waiting) < MOST_NODES
        is_wanted = (
            call in in_progress
            or call is root
            or (call.id in folding.opened and len(branches) < 3 * MOST_NODES)
            or (folding.everything and has_room)
        )
        is_open = is_wanted and call.id not in folding.shut
        shown = children[-MOST_CHILDREN:] if is_open else []
        branches.append(Branch(call, bool(shown), len(children) - len(shown)))
        waiting.extend(shown)
    branches[0].callers = top.depth - root.depth
    return branches
