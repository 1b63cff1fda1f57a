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
from pylib.deque.scripts.parsing import MAX_ELEMENT_SIZE, parse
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
    script = parse(read_input(args.file, MAX_SCRIPT_BYTES), MAX_OPERATIONS)
    is_empty = not script.operations and not script.element_size
    if script.fault and (is_empty or len(script.operations) == MAX_OPERATIONS):
        raise script.fault
    if is_empty:
        raise InputError("deque.error.no_script")
    allocator = args.allocator or ("counting" if args.budget is None else "budget")
    if args.budget is not None and allocator != "budget":
        raise InputError("deque.error.budget_unused", allocator=allocator)
    size = script.element_size or args.size
    budget = MemorySetup().budget if args.budget is None else args.budget
    setup = MemorySetup(args.layout, size, args.chunk, args.fill, allocator, budget)
    interpreter = Interpreter(setup)
    report = _json_line if args.json else _prose
    print(report(interpreter, interpreter.construction, args))
    for operation in script.operations:
        outcome = interpreter.run(operation, setup.truncated(operation.value or 0))
        print(report(interpreter, outcome, args))
    if script.fault:
        raise script.fault
    if not args.json:
        print(Message("deque.totals", **interpreter.store.counters._asdict()).text(args.lang))
    return 0


def _json_line(
    interpreter: Interpreter, outcome: OperationOutcome, args: argparse.Namespace
) -> str:
    record = interpreter.record(outcome, args.values)
    return json.dumps(record, separators=(",", ":"))


def _prose(interpreter: Interpreter, outcome: OperationOutcome, args: argparse.Namespace) -> str:
    narrate = narration.of_vector if args.layout == "vector" else narration.of_deque
    lines = [narration.joined(narrate(outcome)).text(args.lang)]
    for call in outcome.calls:
        kind = Message(f"deque.kind.{'buffer' if args.layout == 'vector' else call.kind}")
        logged = Message(f"deque.call.{call.action}", kind=kind, bytes=call.nbytes)
        lines.append(logged.text(args.lang))
    if args.values:
        lines.append(str(interpreter.store.values()))
    return "\n    ".join(lines)
