"""Build a deque on given chunks. It is graded on its results and on the elements that it moves."""

from __future__ import annotations

from collections.abc import Iterator
from operator import getitem, methodcaller

from pylib.chance import Chance
from pylib.exercises.catalog.build_a_deque import scripts
from pylib.exercises.catalog.build_a_deque.chunks import Supply
from pylib.exercises.exercise import Exercise, Stage
from pylib.grading.python.answers import expect, show
from pylib.grading.python.module import StudentModule
from pylib.grading.report import Fault, Link
from pylib.grading.runner import Case, Mistake
from pylib.messages import Message

# Longer deques are read through only now and then, which keeps the check linear.
_ALWAYS_READ = 6
_READ_EVERY = 16


class BuildADeque(Exercise):
    """A case is a chunk size and a script of operations."""

    function = "Deque"
    subject = "deque"

    def stages(self) -> list[Stage]:
        chance = Chance(6)

        def cases(names: tuple[str, ...], peaks: tuple[int, ...]) -> list[Case]:
            return [
                {"chunk_size": size, "script": scripts.random_script(chance, names, peak)}
                for peak in peaks
                for size in (4, 1, 2, 3)
            ]

        queues = [
            {"chunk_size": 4, "script": [[push]] * 3 + [[push], [pop]] * 40}
            for push, pop in (("push_back", "pop_front"), ("push_front", "pop_back"))
        ]
        one_way = [{"chunk_size": 2, "script": [[push]] * 150} for push in scripts.ADDING[:2]]
        wide = {"chunk_size": 16, "script": scripts.random_script(chance, scripts.EVERYTHING, 70)}
        return [
            Stage(Message("grader.stage.back"), cases(scripts.BACK, (5, 12))),
            Stage(Message("grader.stage.ends"), [*cases(scripts.ENDS, (5, 14)), *queues, *one_way]),
            Stage(
                Message("grader.stage.middle"), [*cases(scripts.EVERYTHING, (3, 6, 9, 20)), wide]
            ),
        ]

    def test(self, program: StudentModule, case: Case) -> None:
        comparison = _Comparison(program, case["chunk_size"])
        for done, (name, arguments) in enumerate(scripts.calls(case["script"]), 1):
            comparison.operate(name, arguments)
            is_due = done % _READ_EVERY == 0 or done == len(case["script"])
            if is_due or len(comparison.elements) <= _ALWAYS_READ:
                comparison.read_through(_code(name, arguments))

    def describe(self, case: Case) -> str:
        size = case["chunk_size"]
        lines = [_code(*call) for call in scripts.calls(case["script"])]
        return "\n".join([f"d = Deque(lambda: [None] * {size}, {size})", *lines])

    def smaller(self, case: Case) -> Iterator[Case]:
        for script in scripts.shorter(case["script"]):
            yield {**case, "script": script}
        if case["chunk_size"] > 2:
            yield {**case, "chunk_size": 2}

    def link(self, case: Case) -> Link:
        lines = [" ".join([name, *map(str, rest)]) for name, rest in scripts.calls(case["script"])]
        params = {"script": "; ".join(lines), "chunk": str(case["chunk_size"])}
        return Link("/deque", params, Message("grader.link.deque"))


class _Comparison:
    """The student's deque, beside a plain list of what it should hold."""

    def __init__(self, program: StudentModule, chunk_size: int) -> None:
        self.elements: list[int] = []
        self._attempt = program.attempt
        self._supply = Supply(chunk_size)
        self._deque = program.call(BuildADeque.function, self._supply.new_chunk, chunk_size)

    def operate(self, name: str, arguments: list[int]) -> None:
        elements, code, adds = self.elements, _code(name, arguments), name in scripts.ADDING
        last = len(elements) - 1 + adds
        index = 0 if name.endswith("front") else last if name.endswith("back") else arguments[0]
        self._supply.forget()
        answer = self._attempt(methodcaller(name, *arguments), self._deque)
        moved = self._supply.moved(elements)
        if adds:
            elements.insert(index, arguments[-1])
        elif name == "erase":
            del elements[index]
        else:
            _expect(answer, elements.pop(index), Message("grader.deque.returned", call=code))
        length = self._attempt(len, self._deque)
        _expect(length, len(elements), Message("grader.deque.length", call=code))

        # Real libraries break near-ties either way, which can cost one move more.
        needed, is_end = min(index, last - index), name in scripts.ENDS
        if moved > needed + (not is_end):
            self.read_through(code)
            raise Mistake(
                Message("grader.deque.moved", call=code, count=moved, needed=needed),
                fault=Fault.TIMED_OUT,
                cause=Message(f"grader.cause.{'end_shifts' if is_end else 'far_side'}"),
            )

    def read_through(self, code: str) -> None:
        found, chunks = [], set()
        for index in range(len(self.elements)):
            self._supply.forget()
            found.append(self._attempt(getitem, self._deque, index))
            chunks.add(self._supply.source_of(found[-1]))
        _expect(found, self.elements, Message("grader.deque.contents", call=code))
        if None in chunks:
            raise Mistake(Message("grader.deque.not_in_chunks"))
        if len(chunks) > len(found) // self._supply.chunk_size + 2:
            raise Mistake(Message("grader.deque.sparse", elements=len(found), chunks=len(chunks)))


def _expect(actual: object, expected: object, message: Message) -> None:
    try:
        expect(actual, expected)
    except Mistake as mistake:
        cause = mistake.cause if actual is None else None
        raise Mistake(message, expected=show(expected), actual=show(actual), cause=cause) from None


def _code(name: str, arguments: list[int]) -> str:
    return f"d.{name}({', '.join(map(str, arguments))})"


EXERCISE = BuildADeque()
