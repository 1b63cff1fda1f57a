"""Reads what ``recorder.hpp`` wrote into a script of single operations.

A record is a line that starts with ``\\x1e``. Its fields, with tabs between them, are its kind, a
container's number, a line of the source, and then:

=====================  =====================================================================
``name``               what ``naming.py`` calls it; these are put first
``new``                deque or vector, the element's size, and 1 if it is a string
``end``, ``temporary`` nothing: it is destroyed, or is only the right side of an assignment
``splice``             the call, an index, how many left there, and the elements that came
``write``              an index and its new element, for each that was written
``reserve``            the call, and a vector's capacity
``stop``               an undefined call, its index, and the container's size
``huge``, ``long``,    nothing: one call, this container's calls, or all containers' calls
``all``                went past a limit
=====================  =====================================================================
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from pylib.deque.scripts.operations import MAX_OPERATIONS, Operation, Part, Script, Value, Variable
from pylib.errors import InputError

MAX_IN_ALL = 60_000
MAX_FROM_A_LINE = 50
MAX_CAPACITY = 200_000
LONGEST_ELEMENT = 60

RECORD = re.compile("\x1e([a-z]+)\t([0-9]{1,9})\t([0-9]{1,9})([^\n\x1e]*)\n")

_SINGLE_CALLS = ("push_back", "push_front", "pop_back", "pop_front", "insert", "erase")


def fields_of(records: str) -> Iterator[tuple[str, int, int, list[str]]]:
    """Each record's kind, container and line, and its other fields."""
    for kind, number, line, rest in RECORD.findall(records):
        yield kind, int(number), int(line), rest.split("\t")[1:]


def read(records: str) -> Script:
    r"""The operations on the containers that have names.

    >>> made = "\x1ename\t1\t0\tq\n\x1enew\t1\t1\tdeque\t4\t0\n"
    >>> [str(each) for each in read(made + "\x1esplice\t1\t1\tconstruct\t0\t0\t7\t8\n").operations]
    ['push_back(7)', 'push_back(8)']
    """
    reader = _Reader()
    try:
        for record in fields_of(records):
            reader.read(*record)
    except (LookupError, ValueError):
        reader.fault = InputError("deque.program.garbled", line=0)
    if not reader.variables:
        return Script([Variable()], [], reader.fault or InputError("deque.program.nothing", line=0))
    return Script(reader.variables, reader.operations, reader.fault, reader.at_fault)


class _Reader:
    def __init__(self) -> None:
        self.variables: list[Variable] = []
        self.operations: list[Operation] = []
        self.fault: InputError | None = None
        self.at_fault: int | None = None
        self._places: dict[int, int] = {}  # in ``variables``, by the container's number
        self._sizes: list[int] = []
        self._unlabelled = 0

    def read(self, kind: str, number: int, line: int, fields: list[str]) -> None:
        if kind == "name":
            self._places[number] = len(self.variables)
            self.variables.append(Variable(fields[0]))
            self._sizes.append(0)
        elif kind in ("stop", "long", "all"):
            self.fault, self.at_fault = _fault(kind, line, fields), self._places.get(number)
        elif number in self._places and not self.variables[self._places[number]].fault:
            self._read_change(kind, self._places[number], line, fields)

    def _read_change(self, kind: str, place: int, line: int, fields: list[str]) -> None:
        variable = self.variables[place]
        match kind, *fields:
            case "new", container, size, of_strings:
                self.variables[place] = Variable(
                    variable.name, int(size), container, of_strings == "1"
                )
            case "splice", call, at, removed, *labels:
                single = list(self._splice(place, call, int(at), int(removed), labels))
                self._add(place, line, call, single)
            case "write", *_:
                pairs = zip(fields[::2], fields[1::2], strict=True)
                self._add(place, line, "write", [self._with("set", v, int(i)) for i, v in pairs])
            case "reserve", call, capacity if int(capacity) <= MAX_CAPACITY:
                self._add(
                    place, line, call, [Operation(call, int(capacity) if call == kind else None)]
                )
            case "reserve" | "huge", *_:
                limit = MAX_OPERATIONS if kind == "huge" else MAX_CAPACITY
                fault = InputError("deque.program.huge", line=line, limit=limit)
                self.variables[place] = variable._replace(fault=fault)

    def _splice(
        self, place: int, call: str, at: int, removed: int, labels: list[str]
    ) -> Iterator[Operation]:
        size = self._sizes[place]
        if not 0 <= at <= size - removed:
            raise ValueError(call)
        self._sizes[place] += len(labels) - removed
        if call in _SINGLE_CALLS and removed + len(labels) == 1:
            index = at if call in ("insert", "erase") else None
            yield self._with(call, labels[0], index) if labels else Operation(call, at=index)
            return
        if removed == size and call not in ("erase", "resize"):
            yield from [Operation("clear")] if removed or call == "clear" else []
        elif at + removed == size or at == 0:
            yield from [Operation("pop_back" if at + removed == size else "pop_front")] * removed
        else:
            yield from [Operation("erase", at=at)] * removed
        if at == size - removed:
            yield from (self._with("push_back", label) for label in labels)
        elif at == 0:
            yield from (self._with("push_front", label) for label in reversed(labels))
        else:
            yield from (self._with("insert", label, at + n) for n, label in enumerate(labels))

    def _with(self, name: str, label: str, at: int | None = None) -> Operation:
        if not label:  # A pointer, say. A number of its own at least tells it from the others.
            self._unlabelled += 1
            label = f"#{self._unlabelled}"
        if len(label) > LONGEST_ELEMENT:
            label = label[: LONGEST_ELEMENT - 1] + "…"
        return Operation(name, label, at, held=_element(label))

    def _add(self, place: int, line: int, call: str, single: list[Operation]) -> None:
        is_whole = len(single) == 1 and call in (single[0].name, "write")
        for count, operation in enumerate(single, start=1):
            part = None if is_whole else Part(call, count, len(single), self._sizes[place])
            self.operations.append(operation._replace(line=line, container=place, part=part))


def _element(label: str) -> Value:
    if re.fullmatch(r"-?[0-9]+", label):
        return int(label)
    if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?(e[+-][0-9]+)?", label):
        return float(label)
    return label[1:].removesuffix(label[0]) if label[0] in "\"'" else label


def _fault(kind: str, line: int, fields: list[str]) -> InputError:
    if kind != "stop":
        limit = MAX_OPERATIONS if kind == "long" else MAX_IN_ALL
        return InputError(f"deque.program.{kind}", line=line, limit=limit)
    call, at, size = fields[0], int(fields[1]), int(fields[2])
    if call in ("front", "back", "[]"):
        key = "deque.program.beyond" if size else "deque.program.read_empty"
        name = f"[{at}]" if call == "[]" else f"{call}()"
        return InputError(key, line=line, name=name, at=at, last=size - 1)
    if not size and call != "insert":
        return InputError("deque.error.empty", line=line, name=call)
    return InputError("deque.program.iterator", line=line, name=call)
