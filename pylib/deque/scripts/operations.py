"""What a script is once it has been read: containers, and operations on them."""

from __future__ import annotations

from typing import NamedTuple

from pylib.errors import InputError
from pylib.text import excerpt

MAX_OPERATIONS = 20_000  # on the page, and on each container of a program
MAX_ELEMENT_SIZE = 65_536
DEFAULT_ELEMENT_SIZE = 4
LOWEST_VALUE, HIGHEST_VALUE = -(2**31), 2**31 - 1

# Each operation's arguments: I is an index and V a value.
ARGUMENTS = {
    "push_back": "V",
    "push_front": "V",
    "pop_back": "",
    "pop_front": "",
    "insert": "IV",
    "erase": "I",
    "clear": "",
}
ADDS = ("push_back", "push_front", "insert")
REMOVES = ("pop_back", "pop_front", "erase")
# A program can also "set" an element, and "reserve" or "shrink_to_fit" a vector.

Value = int | float | str


class Part(NamedTuple):
    """An operation is ``number`` ``of`` several that stand for one call, which leaves ``size``."""

    call: str
    number: int
    of: int
    size: int


class Operation(NamedTuple):
    name: str
    value: int | str | None = None  # as it was written
    at: int | None = None  # the index
    from_end: bool = False  # `at` was written as an offset from end()
    line: int = 0
    columns: tuple[int, int] = (0, 0)  # where its statement starts and stops in the line
    container: int = 0  # which of the script's variables
    held: Value | None = None  # the value as an element, if the element's type is known
    part: Part | None = None

    @property
    def index_words(self) -> tuple[str, ...]:
        if self.at is None:
            return ()
        return (f"end(){self.at:+}".removesuffix("+0") if self.from_end else str(self.at),)

    def __str__(self) -> str:
        if self.name == "set":
            return f"[{self.at}] = {self.value}"
        value = () if self.value is None else (str(self.value),)
        return f"{self.name}({', '.join(self.index_words + value)})"


class Variable(NamedTuple):
    """A container. A script needn't name its only one, or give the size of its elements."""

    name: str = ""
    element_size: int | None = None
    kind: str = "deque"  # or "vector", in a program
    holds_strings: bool = False
    fault: InputError | None = None  # why no more of it was recorded

    def size_in(self, layout: str) -> int | None:
        """The element size with a library. It is theirs to say how large a string is."""
        if self.holds_strings:
            return 24 if layout == "clang" else 32
        return self.element_size


class Script(NamedTuple):
    """What could be read, and what stopped the reading, if anything."""

    variables: list[Variable]
    operations: list[Operation]
    fault: InputError | None = None
    at_fault: int | None = None  # the variable that stopped a program

    def find(self, name: str | None) -> int:
        """Which variable has this name. By default, the one at fault or the first deque used."""
        names = [variable.name for variable in self.variables]
        if name is None:
            used = sorted({operation.container for operation in self.operations})
            first = min(used, key=lambda place: self.variables[place].kind != "deque", default=0)
            return first if self.at_fault is None else self.at_fault
        if name not in names:
            key = "deque.error.container" if any(names) else "deque.error.no_names"
            raise InputError(key, name="container", word=excerpt(name), names=names[:20])
        return names.index(name)

    def operations_on(self, container: int) -> list[Operation]:
        return [operation for operation in self.operations if operation.container == container]


def line_of(fault: InputError) -> int:
    """Every fault in a script names its line, or 0 if it has none."""
    return int(str(fault.message.values["line"]))
