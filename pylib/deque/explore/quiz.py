"""Questions about a step that is yet to be shown. Every answer comes from the run itself."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pylib.chance import Chance
from pylib.deque.chunks import Chunks, locate
from pylib.deque.explore.invalidation import Holder, on_deque
from pylib.deque.explore.timeline import Timeline
from pylib.deque.scripts import narration
from pylib.deque.scripts.operations import ADDS
from pylib.messages import Message
from pylib.questions import Question

MAX_QUESTIONS = 10

_YES_NO = (Message("core.yes"), Message("core.no"))


class Asker:
    """Asks about one step. Some questions are about the element at ``index``."""

    def __init__(self, timeline: Timeline, step: int, index: int = 0) -> None:
        self._timeline = timeline
        self._step = step
        self._index = index
        self._outcome = timeline.outcomes["deque"][step]

    def allocates(self) -> Question:
        allocated = any(call.action == "allocate" for call in self._outcome.calls)
        return self._yes_or_no("allocates", allocated, narration.of_deque(self._outcome))

    def refused(self) -> Question:
        return self._yes_or_no("refused", self._outcome.refused, narration.of_deque(self._outcome))

    def reused(self) -> Question:
        return self._yes_or_no("reused", self._outcome.reused, narration.of_deque(self._outcome))

    def side(self) -> Question:
        answer = self._outcome.end if self._outcome.moved else "neither"
        return self._choose("side", ("front", "back", "neither"), answer)

    def map(self) -> Question:
        actions = {change.action for change in self._outcome.changes}
        answer = next((each for each in ("new_map", "recentre") if each in actions), "same_map")
        return self._choose("map", ("same_map", "recentre", "new_map"), answer)

    def moves(self) -> Question:
        return self._ask("moves", self._outcome.moved, narration.of_deque(self._outcome))

    def vector_moves(self) -> Question:
        outcome = self._timeline.outcomes["vector"][self._step]
        return self._ask("vector_moves", outcome.moved, narration.of_vector(outcome))

    def reference(self) -> Question:
        return self._still_valid("reference")

    def iterator(self) -> Question:
        return self._still_valid("iterator")

    def slot(self) -> Question:
        store = self._store()
        _, slot = locate(store.front_slot, self._index, store.chunk_size)
        return self._ask("slot", slot, narration.arithmetic(store, self._index)[:1])

    def contiguous(self) -> Question:
        store = self._store()
        chunk, _ = locate(store.front_slot, self._index, store.chunk_size)
        place, _, by_pointer = narration.arithmetic(store, self._index)
        return self._yes_or_no("contiguous", chunk == 0, [place, by_pointer])

    def readable(self) -> Question:
        sentences = narration.arithmetic(self._store(), self._index)[:1]
        return self._yes_or_no("readable", self._index < self._outcome.size, sentences)

    def holds_memory(self) -> Question:
        held = self._outcome.counters.bytes_held
        return self._yes_or_no("holds_memory", held > 0, [Message("deque.ask.held", bytes=held)])

    def _store(self) -> Chunks:
        store = self._timeline.store_at("deque", self._step)
        assert isinstance(store, Chunks)
        return store

    def _still_valid(self, holder: Holder) -> Question:
        invalid = on_deque(self._outcome)
        return self._yes_or_no(holder, self._index not in invalid.lost(holder), [invalid.reason])

    def _choose(self, name: str, options: tuple[str, ...], answer: str) -> Question:
        choices = tuple(Message(f"deque.choice.{option}") for option in options)
        return self._ask(name, options.index(answer), narration.of_deque(self._outcome), choices)

    def _yes_or_no(self, name: str, yes: bool, why: list[Message]) -> Question:
        return self._ask(name, 0 if yes else 1, why, _YES_NO)

    def _ask(
        self, name: str, answer: int, why: list[Message], choices: tuple[Message, ...] = ()
    ) -> Question:
        operation = str(self._outcome.operation)
        prompt = Message(f"deque.ask.{name}", operation=operation, index=self._index)
        return Question(self._step, prompt, (answer,), narration.joined(why), choices)


Ask = Callable[[Asker], Question]


def guided_questions(timeline: Timeline, asks: Iterable[tuple[int, Ask, int]]) -> list[Question]:
    """The questions of a guided example: each is a step, what to ask, and an index."""
    return [
        ask(Asker(timeline, step, index)) for step, ask, index in asks if step <= timeline.last_step
    ]


def seeded_questions(timeline: Timeline, seed: int) -> list[Question]:
    """Questions for any script, on its eventful steps first."""
    chance, outcomes = Chance(seed), timeline.outcomes["deque"]
    steps = chance.shuffled(range(1, timeline.last_step + 1))
    steps.sort(key=lambda step: (not outcomes[step].moved, not outcomes[step].calls))
    questions = []
    for step in sorted(steps[:MAX_QUESTIONS]):
        outcome = outcomes[step]
        # A question that is listed twice is twice as likely.
        asks: list[Ask] = [Asker.vector_moves]
        if outcome.operation.name in ADDS:
            asks += [Asker.allocates, Asker.allocates]
        if outcome.operation.name in ("insert", "erase"):
            asks += [Asker.side, Asker.side, Asker.moves, Asker.moves]
        if outcome.size_before:
            asks += [Asker.reference, Asker.iterator]
        questions.append(
            chance.pick(asks)(Asker(timeline, step, chance.below(outcome.size_before)))
        )
    return questions
