"""Compares our layouts with the real C++ libraries, on seeded random scripts.

python -m tests.deque.probe [--layouts gcc clang vector] [--scripts N] [--operations N] [--seed S]
python -m tests.deque.probe --record      writes the traces that the tests replay
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from pylib.chance import Chance
from pylib.deque.scripts.interpreter import Interpreter, MemorySetup
from pylib.deque.scripts.parsing import parse

SOURCE = Path(__file__).with_name("deque_probe.cpp")
TRACES = Path(__file__).with_name("traces")
ELEMENT_SIZES = (1, 4, 8, 24, 600)
COMPILERS = {"gcc": ["g++"], "clang": ["clang++", "-stdlib=libc++"], "vector": ["g++"]}
RECORDED = [("gcc", 24), ("gcc", 600), ("clang", 600), ("vector", 4)]

# A script keeps one habit for a while, so that it travels far enough to reach the map's ends.
HABITS = [
    ["push_back"],
    ["push_front"],
    ["pop_back"],
    ["pop_front"],
    ["push_back", "pop_front"],
    ["push_front", "pop_back"],
    ["insert", "insert", "erase"],
    ["erase"],
    ["push_back", "push_front", "pop_back", "pop_front", "insert", "erase"],
]


def random_script(seed, element_size, length):
    chance, lines, size = Chance(seed, element_size), [str(element_size)], 0
    while len(lines) <= length:
        habit = chance.pick(HABITS)
        for _ in range(chance.between(1, chance.pick([4, length // 16 + 1, length // 4 + 1]))):
            name, value = chance.pick(habit), chance.between(-300, 300)
            if name.startswith("push"):
                lines.append(f"{name} {value}")
            elif name == "insert":
                index = chance.pick([0, size // 2, (size + 1) // 2, size, chance.below(size + 1)])
                lines.append(f"insert {index} {value}")
            elif not size:
                continue
            elif name == "erase":
                index = chance.pick([0, (size - 1) // 2, size // 2, size - 1, chance.below(size)])
                lines.append(f"erase {index}")
            else:
                lines.append(name)
            size += 1 if name.startswith(("push", "insert")) else -1
        if chance.below(10) == 0:
            lines.append("clear")
            size = 0
    return "\n".join(lines[: length + 1]) + "\n"


def build(layout, folder):
    """Compile the probe, and give the command that runs it on this layout's real container."""
    program = Path(folder) / COMPILERS[layout][0]
    if not program.exists():
        subprocess.run([*COMPILERS[layout], "-std=c++17", SOURCE, "-o", program], check=True)
    return [program, "--vector"] if layout == "vector" else [program]


def real_output(command, script):
    return subprocess.run(command, input=script, capture_output=True, text=True, check=True).stdout


def our_lines(layout, text, with_values=False):
    script = parse(text, limit=len(text))
    setup = MemorySetup(layout, script.variables[0].element_size)
    interpreter = Interpreter(setup)
    yield json.dumps(
        interpreter.record(interpreter.construction, with_values), separators=(",", ":")
    )
    for operation in script.operations:
        outcome = interpreter.run(operation, setup.held(operation))
        yield json.dumps(interpreter.record(outcome, with_values), separators=(",", ":"))


def first_difference(layout, command, script):
    real = real_output(command, script).splitlines()
    ours = our_lines(layout, script, "--values" in command)
    for line, (expected, actual) in enumerate(zip(real, ours, strict=True), start=1):
        if expected != actual:
            return f"line {line}\n  real: {expected}\n  ours: {actual}"
    return None


def record(folder):
    for layout, size in RECORDED:
        script = random_script(3, size, 600)
        (TRACES / f"{layout}-{size}.txt").write_text(script)
        (TRACES / f"{layout}-{size}.jsonl").write_text(real_output(build(layout, folder), script))


def compare(args, folder):
    for layout in args.layouts:
        command = build(layout, folder)
        for size in ELEMENT_SIZES:
            for seed in range(args.seed, args.seed + args.scripts):
                script = random_script(seed, size, args.operations)
                if difference := first_difference(layout, command, script):
                    sys.exit(f"{layout}, {size}-byte elements, seed {seed}: {difference}")
        count = len(ELEMENT_SIZES) * args.scripts * args.operations
        print(f"{layout}: {count:,} operations, all equal")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--layouts", nargs="+", choices=COMPILERS, default=list(COMPILERS))
    parser.add_argument("--scripts", type=int, default=5, help="for each element size")
    parser.add_argument("--operations", type=int, default=5000, help="in each script")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--record", action="store_true", help="write the recorded traces again")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        try:
            record(folder) if args.record else compare(args, folder)
        except FileNotFoundError as missing:
            sys.exit(f"{missing.filename} is needed; choose other layouts with --layouts")


if __name__ == "__main__":
    main()
