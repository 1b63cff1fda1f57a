"""Run a script of deque operations, and print each one's moves and allocations.

A script has one operation a line: push_back V, push_front V, pop_back, pop_front, insert I V,
erase I or clear. Its first line may give the element size in bytes.
"""

from __future__ import annotations

import argparse
import json

from pylib.cli.console import add_language, read_input, whole_number
from pylib.deque.layouts import LAYOUTS
from pylib.deque.scripts import narration
from pylib.deque.scripts.interpreter import (
    ALLOCATORS,
    FILLS,
    MAX_BUDGET,
    MAX_CHUNK_SIZE,
    Interpreter,
    MemorySetup,
    OperationOutcome,
)
from pylib.deque.scripts.operations import MAX_ELEMENT_SIZE, Operation, Variable
from pylib.deque.scripts.parsing import check_length, parse
from pylib.errors import InputError
from pylib.messages import Message

MAX_OPERATIONS = 1_000_000
MAX_SCRIPT_BYTES = 32_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    usual = MemorySetup()
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    parser.add_argument(
        "--layout", choices=[*LAYOUTS, "vector"], default=usual.layout, help="default: %(default)s"
    )
    parser.add_argument("--container", metavar="NAME", help="show only this one (default: all)")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("--values", action="store_true", help="print the contents at each step")
    parser.add_argument(
        "--size",
        type=whole_number(1, MAX_ELEMENT_SIZE),
        default=usual.element_size,
        metavar="BYTES",
        help="the element size, if the script gives none (default: %(default)s)",
    )
    parser.add_argument(
        "--chunk",
        type=whole_number(1, MAX_CHUNK_SIZE),
        default=usual.chunk_size,
        metavar="SLOTS",
        help="the classroom layout's chunk size (default: %(default)s)",
    )
    parser.add_argument(
        "--fill",
        choices=FILLS,
        default=usual.fill,
        help="the map slot that the classroom layout starts from (default: %(default)s)",
    )
    parser.add_argument(
        "--allocator", choices=ALLOCATORS, help="default: counting, or budget with --budget"
    )
    parser.add_argument(
        "--budget",
        type=whole_number(0, MAX_BUDGET),
        metavar="BYTES",
        help=f"what the budget allocator may hand out (default: {usual.budget})",
    )
    add_language(parser)


def run(args: argparse.Namespace) -> int:
    text = read_input(args.file, MAX_SCRIPT_BYTES)
    check_length(text, MAX_OPERATIONS)
    script = parse(text, MAX_OPERATIONS)
    is_empty = not script.operations and not script.variables[0].element_size
    if script.fault and (is_empty or len(script.operations) == MAX_OPERATIONS):
        raise script.fault
    if is_empty:
        raise InputError("deque.error.no_script")
    shown = (
        range(len(script.variables)) if args.container is None else [script.find(args.container)]
    )
    reports = {index: _Reporter(script.variables[index], args, len(shown) > 1) for index in shown}
    for report in reports.values():
        report.construct()
    for operation in script.operations:
        if operation.container in reports:
            reports[operation.container].run(operation)
    if script.fault:
        raise script.fault
    for report in reports.values():
        report.total()
    return 0


class _Reporter:
    """Runs operations on one container and prints them, with its name if there are others."""

    def __init__(self, variable: Variable, args: argparse.Namespace, named: bool) -> None:
        allocator = args.allocator or ("counting" if args.budget is None else "budget")
        if args.budget is not None and allocator != "budget":
            raise InputError("deque.error.budget_unused", allocator=allocator)
        size = variable.element_size or args.size
        budget = MemorySetup().budget if args.budget is None else args.budget
        self._setup = MemorySetup(args.layout, size, args.chunk, args.fill, allocator, budget)
        self._interpreter = Interpreter(self._setup)
        self._args = args
        self._name = variable.name if named else None

    def construct(self) -> None:
        self._report(self._interpreter.construction)

    def run(self, operation: Operation) -> None:
        self._report(self._interpreter.run(operation, self._setup.held(operation)))

    def total(self) -> None:
        if not self._args.json:
            self._say(Message("deque.totals", **self._interpreter.store.counters._asdict()))

    def _report(self, outcome: OperationOutcome) -> None:
        if self._args.json:
            record = self._interpreter.record(outcome, self._args.values)
            named = {"container": self._name} if self._name else {}
            print(json.dumps(named | record, separators=(",", ":")))
            return
        is_vector = self._setup.layout == "vector"
        sentences = narration.of_vector(outcome) if is_vector else narration.of_deque(outcome)
        sentences += narration.of_value(outcome, self._setup.held(outcome.operation))
        self._say(narration.joined(sentences))
        for call in outcome.calls:
            kind = Message(f"deque.kind.{'buffer' if is_vector else call.kind}")
            logged = Message(f"deque.call.{call.action}", kind=kind, bytes=call.nbytes)
            print("   ", logged.text(self._args.lang))
        if self._args.values:
            print("   ", self._interpreter.store.values())

    def _say(self, message: Message) -> None:
        text = message.text(self._args.lang)
        print(f"{self._name}: {text}" if self._name else text)
