"""Work counted in steps, as for Python: a step is a call, or a pass through a loop.

The counter is written into the program's LLVM assembly, after the optimiser. Clang's own coverage
hook is a call on every branch, which made programs several times as slow.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

# Both globals are in web/cpp/sysroot/runtime.cpp.
_STEP = """
@__bothends_fuel = external global i32
declare void @__bothends_refuel()
define internal void @bothends.step() alwaysinline {
  %fuel = load i32, ptr @__bothends_fuel
  %left = sub i32 %fuel, 1
  store i32 %left, ptr @__bothends_fuel
  %is_empty = icmp slt i32 %left, 0
  br i1 %is_empty, label %refuel, label %done
refuel:
  call void @__bothends_refuel()
  br label %done
done:
  ret void
}
"""
_LEAVES_A_BLOCK = ("  br ", "  switch ", "  indirectbr ", "  ret ")
_TARGET = re.compile(r'label %("[^"]*"|[^\s,\]]+)')


def counted(listing: str) -> str:
    """The listing with its steps counted, in O(its length)."""
    return "\n".join(_lines_with_steps(listing)) + _STEP


def _lines_with_steps(listing: str) -> Iterator[str]:
    """Every loop has a branch that leads up the listing, whatever the order of its blocks."""
    labels_above: set[str] = set()
    is_first_block = False
    for line in listing.split("\n"):
        if line.startswith("define "):
            labels_above, is_first_block = set(), True
        elif line.startswith(_LEAVES_A_BLOCK):
            may_loop = line.endswith("[") or not labels_above.isdisjoint(_TARGET.findall(line))
            if is_first_block or may_loop:
                yield "  call void @bothends.step()"
            is_first_block = False
        elif not line.startswith(" "):
            labels_above.add(line.partition(":")[0])
        yield line
