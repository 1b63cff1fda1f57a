"""What is right in the exercises on the deque, worked out with nothing from the grader."""

from itertools import groupby, product
from operator import getitem, methodcaller
from random import Random

from pylib.grading.python.module import StudentModule
from tests.exercises.mutation.boards import outcome


class Locator:
    def is_valid(self, case):
        first, index, size = case
        return 0 <= first < size <= 4096 and 0 <= index <= 10**12

    def inputs(self):
        yield from filter(self.is_valid, map(list, product(range(9), range(40), range(9))))
        dice = Random(1)
        for _ in range(2000):
            size = dice.randint(1, 4096)
            yield [dice.randrange(size), dice.randint(0, 10 ** dice.randint(1, 12)), size]

    def is_right(self, module, case):
        first, index, size = case
        chunk, slot = answer = module.call("locate", *case)
        is_whole = list(map(type, answer)) == [int, int]
        return is_whole and 0 <= slot < size and chunk * size + slot - first == index

    def is_true(self, cause, code, case):
        return cause == "type_float" and float in map(type, outcome(code, "locate", *case)[0])


class _Chunk(list):
    """Tells a log of each read and write."""

    def __getitem__(self, slot):
        self.log.append(("read", id(self)))
        return super().__getitem__(slot)

    def __setitem__(self, slot, value):
        if value is not super().__getitem__(slot):
            self.log.append(("write", value))
        super().__setitem__(slot, value)


def _operations(case):
    """Each with the index that it works at, the value that it adds, and its arguments."""
    size = fresh = 0
    for name, *arguments in case["script"]:
        adds = name.startswith(("push", "insert"))
        if adds and len(arguments) == (name == "insert"):
            arguments.append(fresh := fresh + 1)
        index = 0 if "front" in name else size - 1 + adds if "back" in name else arguments[0]
        assert 0 <= index < size + adds
        size += 1 if adds else -1
        yield name, index, arguments[-1] if adds else None, arguments


class Builder:
    def is_valid(self, case):
        return case["chunk_size"] >= 1 and all(_operations(case))

    def inputs(self):
        dice = Random(1)
        shapes = [(size, 40) for size in range(1, 9)] * 12 + [(3, 700), (64, 500), (300, 1400)]
        for turn, (chunk_size, length) in enumerate(shapes):
            script, size = [], 0
            for step in range(length):
                adds = size == 0 or dice.random() < (0.85 if step < length / 2 else 0.15)
                ends = ("push_back", "push_front") if adds else ("pop_back", "pop_front")
                name = dice.choice((*ends, *ends, "insert" if adds else "erase"))
                index = [] if name in ends else [dice.randrange(size + adds)]
                script.append([name, *index, *[dice.randint(-2, 2)] * (adds and turn % 3 == 1)])
                size += 1 if adds else -1
            yield {"chunk_size": chunk_size, "script": script}

    def is_right(self, module, case):
        return self._fault(module, case) is None

    def _fault(self, module, case):
        log, chunks, size = [], [], case["chunk_size"]

        def new_chunk():
            chunks.append(_Chunk([None] * size))
            chunks[-1].log = log
            return chunks[-1]

        deque, held = module.call("Deque", new_chunk, size), []
        for step, (name, index, value, arguments) in enumerate(_operations(case), 1):
            log.clear()
            answer = module.attempt(methodcaller(name, *arguments), deque)
            removed = held.pop(index) if value is None else None
            moved = len(
                {entry for kind, entry in log if kind == "write"}.intersection(held) - {value}
            )
            near, far = sorted((index, len(held) - index))
            if value is not None:
                held.insert(index, value)
            if name.startswith("pop") and answer != removed:
                return "type_none" if answer is None else "answer"
            if module.attempt(len, deque) != len(held):
                return "length"
            if len(held) < 30 or step % 50 == 0 or step == len(case["script"]):
                log.clear()
                if [module.attempt(getitem, deque, at) for at in range(len(held))] != held:
                    return "contents"
                if min([len(list(run)) for _, run in groupby(log)][1:-1], default=size) < size:
                    return "gaps"
            if moved > near + (name in ("insert", "erase")):
                side = "far_side" if name in ("insert", "erase") else "end_shifts"
                return side if moved == far else "moves"
        return None

    def is_true(self, cause, code, case):
        with StudentModule(code, 10**7) as module:
            return self._fault(module, case) == cause
