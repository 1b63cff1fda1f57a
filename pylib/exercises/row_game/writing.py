"""A starter for any row game, written as a student would write it."""

from __future__ import annotations

from collections.abc import Sequence

from pylib.messages import Message

_STARTER = '''def solve(numbers: list[int]) -> int:
    """{task}"""

    def lead(start: int, end: int) -> int:
        # {hint}
        return 0

    return lead(0, len(numbers))


if __name__ == "__main__":
    print(solve({board}))
'''


def starter(board: Sequence[int], lang: str) -> str:
    """Code that runs, tries itself on ``board``, and earns nothing."""
    task, hint = (Message(f"grader.row_game.{key}").text(lang) for key in ("returns", "lead"))
    return _STARTER.format(task=task, hint=hint, board=list(board))
