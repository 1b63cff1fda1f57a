"""What a lesson is made of. Each ``words`` is keyed by language."""

from __future__ import annotations

from dataclasses import dataclass

from pylib.lessons.claims import Claim
from pylib.lessons.routes import Route
from pylib.sitemap import Subject

KINDS = ("predict", "try", "change", "build")


@dataclass(frozen=True, slots=True)
class StepWords:
    """``text`` and ``why`` are Markdown, and the figures are already filled in."""

    title: str
    text: str
    why: str
    ask: str
    choices: dict[str, str]
    goals: dict[str, str]


@dataclass(frozen=True, slots=True)
class LessonStep:
    """A prediction has an ``answer``, and a step of any other kind has ``goals``.

    It opens on ``screen``. ``then`` is the screen that reveals the answer, or one way to meet the
    goals. The answer and the figures are claims about ``then``. A ``bonus`` step has no number in
    links and no part in the score, so adding one changes neither.
    """

    id: str
    kind: str
    screen: Route
    then: Route
    answer: Claim | None
    goals: dict[str, Claim]
    figures: dict[str, Claim]
    words: dict[str, StepWords]
    bonus: bool = False

    @property
    def claims(self) -> list[Claim]:
        answer = [self.answer] if self.answer else []
        return [*answer, *self.goals.values(), *self.figures.values()]


@dataclass(frozen=True, slots=True)
class LessonWords:
    title: str
    summary: str
    aims: list[str]
    recap: str


@dataclass(frozen=True, slots=True)
class Lesson:
    slug: str
    order: int
    subject: Subject
    exercises: list[str]
    steps: list[LessonStep]
    words: dict[str, LessonWords]
