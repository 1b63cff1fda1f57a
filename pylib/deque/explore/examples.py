"""Guided examples: one for each claim made about deques, and for each common wrong belief."""

from __future__ import annotations

from pylib.deque.explore.quiz import Ask, Asker


class GuidedExample:
    """A script, what to ask as (step, question, index), and other link parameters."""

    def __init__(
        self, group: str, script: str, *asks: tuple[int, Ask, int], **link: object
    ) -> None:
        self.group = group
        self.asks = asks
        first_asked = asks[0][0]
        link = {"script": script.replace("; ", "\n"), "step": first_asked - 1, **link}
        self.link = {name: str(value) for name, value in link.items()}


OPENING = {
    "script": "push_back 21..30\npush_front 20\ninsert 3 42\nerase 9\npop_back x2\npop_front x2",
    "step": "11",
    "at": "6",
}

EXAMPLES = {
    "ends": GuidedExample(
        "claim",
        "push_back 1..7; push_back 8; push_front 0; push_front -1; pop_front",
        (8, Asker.allocates, 0),
        (9, Asker.allocates, 0),
        (10, Asker.moves, 0),
        (11, Asker.vector_moves, 0),
    ),
    "indexing": GuidedExample(
        "claim",
        "push_back 21..30; push_front 20; push_front 19",
        (11, Asker.slot, 6),
        (12, Asker.slot, 9),
        at=6,
    ),
    "nearer-side": GuidedExample(
        "claim",
        "push_back 1..10; insert 2 42; insert 8 43; insert 6 44; erase 10",
        (11, Asker.side, 0),
        (12, Asker.moves, 0),
        (13, Asker.moves, 0),
        (14, Asker.side, 0),
    ),
    "map-grows": GuidedExample(
        "claim",
        "push_back 1..8; push_back 9; push_back 10; push_back 11; push_back 12",
        (9, Asker.map, 0),
        (11, Asker.map, 0),
        chunk=2,
    ),
    "recentre": GuidedExample(
        "claim",
        "push_back 1..10; pop_front x6; push_back 11; push_back 12",
        (17, Asker.map, 0),
        (18, Asker.allocates, 0),
        chunk=2,
    ),
    "first-slot": GuidedExample(
        "claim",
        "push_back 7..8; push_front 6..1",
        (3, Asker.map, 0),
        (5, Asker.map, 0),
        chunk=2,
        fill="first",
    ),
    "pool": GuidedExample(
        "claim",
        "push_back 1..8; pop_front x4; push_back 9..13",
        (13, Asker.reused, 0),
        (17, Asker.reused, 0),
        allocator="pool",
    ),
    "budget": GuidedExample(
        "claim",
        "push_back 1..15; push_back 16; push_back 17; pop_front x4; push_back 18",
        (16, Asker.refused, 0),
        (17, Asker.refused, 0),
        (22, Asker.refused, 0),
        allocator="budget",
        budget=128,
    ),
    "ten-thousand": GuidedExample(
        "claim",
        "push_back 1..10000; push_front 0; insert 2500 42; erase 9000",
        (10_001, Asker.vector_moves, 0),
        (10_002, Asker.moves, 0),
        (10_003, Asker.side, 0),
        layout="gcc",
    ),
    "iterators": GuidedExample(
        "belief",
        "push_back 1..6; push_back 7; push_front 0",
        (7, Asker.iterator, 2),
        (8, Asker.reference, 2),
        pins="reference-2-6,iterator-2-6",
    ),
    "erase": GuidedExample(
        "belief",
        "push_back 1..10; pop_back; erase 3; erase 6",
        (11, Asker.reference, 7),
        (12, Asker.reference, 7),
        (13, Asker.moves, 0),
        pins="reference-7-10",
    ),
    "contiguous": GuidedExample(
        "belief",
        "push_back 1..127; push_back 128; push_back 129; push_front 0",
        (128, Asker.contiguous, 127),
        (129, Asker.contiguous, 128),
        (130, Asker.contiguous, 1),
        layout="gcc",
        at=126,
    ),
    "empty": GuidedExample(
        "belief",
        "push_back 1; clear",
        (1, Asker.allocates, 0),
        (2, Asker.holds_memory, 0),
        layout="gcc",
    ),
    "empty-read": GuidedExample(
        "belief", "push_back 7; pop_back", (2, Asker.readable, 0), layout="gcc", at=0
    ),
    "chunk-size": GuidedExample(
        "belief",
        "push_back 1..4; push_back 5; push_back 6",
        (5, Asker.allocates, 0),
        layout="msvc",
    ),
}
