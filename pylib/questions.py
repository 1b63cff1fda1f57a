"""What "Ask me to predict" asks, in the one shape that every subject and lesson uses."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.messages import Message


@dataclass(frozen=True, slots=True)
class Question:
    """A question asked before a step is shown.

    With ``choices``, ``answers`` holds the index of each right one. Without, the student types
    a whole number, and ``answers`` holds it.
    """

    step: int
    prompt: Message
    answers: tuple[int, ...]
    explanation: Message
    choices: tuple[Message, ...] = ()
