"""Marks the lessons and predictions in a work file again. Nothing here runs a student's code."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pylib.api.board import solver
from pylib.api.cards import watch
from pylib.api.deque import explore
from pylib.api.endpoints import Params
from pylib.api.lessons import own
from pylib.api.lessons.measures import NO_VALUE, goals_met
from pylib.cards.work import complete
from pylib.errors import InputError
from pylib.exercises.work_file import MAX_NAME_LENGTH, Basis, SavedAnswers, WorkFile
from pylib.lessons import registry
from pylib.lessons.lesson import LessonStep
from pylib.lessons.routes import Route
from pylib.lessons.students import plain_name
from pylib.messages import Message
from pylib.questions import Question
from pylib.sitemap import SUBJECTS
from pylib.text import excerpt

_NOWHERE = Route("", {})


@dataclass(frozen=True, slots=True)
class MarkedQuestion:
    """``right`` is None if it wasn't answered, or if the answer can't be checked."""

    id: str
    title: Message
    answered: bool
    right: bool | None


@dataclass(slots=True)
class MarkedActivity:
    """A lesson, or a set of predictions. ``id`` is the same for all who followed one link.

    ``drawn_for`` has the names or ids that own numbers came from. With no ``score``, one of the
    ``notes`` says why.
    """

    id: str
    title: Message
    link: str = ""
    score: float | None = None
    claimed: float | None = None
    questions: list[MarkedQuestion] = field(default_factory=list)
    drawn_for: list[str] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


def regrade_answers(work: WorkFile, lang: str) -> Iterator[MarkedActivity]:
    """Each lesson and then each set of predictions, at the cost of opening their screens.

    >>> work = WorkFile("", {}, {}, {}, {"deque": SavedAnswers({"vector": 5}, claimed=1)}, {})
    >>> (lesson,) = regrade_answers(work, "en")
    >>> lesson.score, lesson.claimed, lesson.questions[0].right
    (0.1, 1, False)
    """
    for part, entries in (("lessons", work.lessons), ("predictions", work.predictions)):
        for name, saved in entries.items():
            mark = MarkedActivity(f"{part}/{excerpt(name)}", _plain(excerpt(name)))
            mark.claimed = saved.claimed if saved else None
            try:
                if part == "lessons":
                    _mark_lesson(mark, name, saved, lang)
                else:
                    _mark_predictions(mark, name, saved)
            except InputError as error:
                mark.notes.append(error.message)
            except NO_VALUE:
                mark.notes.append(Message("lessons.mark.damaged"))
            _note_other_names(mark, work)
            yield mark


def _mark_lesson(mark: MarkedActivity, slug: str, saved: SavedAnswers | None, lang: str) -> None:
    """The score is the share of the steps that were done, as on the page."""
    lesson = registry.find(slug)
    mark.id, mark.link = f"lessons/{slug}", f"#/lessons/{slug}"
    mark.title = _plain(lesson.words[lang].title)
    if saved is None:
        raise InputError("lessons.mark.damaged")
    done, doubts = 0, dict[str, list[Message]]()
    for step in lesson.steps:
        given, basis = saved.answers.get(step.id), saved.bases.get(step.id, {})
        title, right, doubt = _plain(step.words_in(lang).title), None, ""
        if given is not None:
            right, doubt = _mark_step(step, given, basis)
            done += not step.bonus and doubt != "unmet"
            if step.own is not None and "for" in basis:
                mark.drawn_for.append(basis["for"])
        if doubt:
            doubts.setdefault(doubt, []).append(title)
        mark.questions.append(MarkedQuestion(step.id, title, given is not None, right))
    mark.score = done / sum(not step.bonus for step in lesson.steps)
    mark.notes += [Message(f"lessons.mark.{key}", titles=doubts[key]) for key in doubts]


def _mark_step(step: LessonStep, given: int, basis: Basis) -> tuple[bool | None, str]:
    """Whether the reply is right, and the name of the note that it needs, if any."""
    stamp, drawn = "", step
    if step.own is not None:
        drawn = complete(own.step_for(step, basis.get("for", "")))
        stamp = own.stamp(drawn)
    if basis.get("on", "") != stamp:
        return None, "changed"
    if drawn.answer:
        return given == drawn.key, ""
    if "link" not in basis:  # Release 1.0.0 didn't keep it.
        return None, "unproved"
    reached = _NOWHERE.then(basis["link"])
    if drawn.screen.params.get("lock") == "1":  # So it must be on the student's own input.
        theirs = drawn.screen.only_input().params.items() - step.screen.params.items()
        reached = reached.changed(dict(theirs))
    return (True, "") if all(goals_met(drawn, reached)) else (False, "unmet")


def _mark_predictions(mark: MarkedActivity, name: str, saved: SavedAnswers | None) -> None:
    """The score is the share of the questions that were answered rightly."""
    if (subject := name.partition("/")[0]) in SUBJECTS:
        mark.title = Message(
            "lessons.mark.predictions", subject=Message(f"shell.section.{subject}")
        )
    if saved is None or "link" not in saved.basis:
        raise InputError("lessons.mark.no_link" if saved else "lessons.mark.damaged")
    route = _NOWHERE.then(saved.basis["link"]).only_input()
    mark.id = f"predictions{str(route).removeprefix('#')}"
    mark.link = str(route.changed({"predict": "1"}))
    if "own" in route.params:
        mark.drawn_for.append(saved.basis.get("for", ""))
        route = route.changed(complete(own.input_for(route, mark.drawn_for[0])))
    questions = list(_within(route, _questions(route)))
    if not questions:
        raise InputError("lessons.mark.damaged")
    for index, question in enumerate(questions):
        given = saved.answers.get(str(index))
        right = None if given is None else given in question.answers
        mark.questions.append(
            MarkedQuestion(str(index + 1), question.prompt, given is not None, right)
        )
    mark.score = sum(bool(each.right) for each in mark.questions) / len(questions)


def _questions(route: Route) -> list[Question]:
    params = Params({**route.params, "predict": True})
    if route.path == "/deque":
        shown = explore.view(params)
        if shown.is_program:
            raise InputError("lessons.mark.program")
        return shown.questions
    if route.path == "/cards":
        return watch.view(params).questions
    return solver.questions(params) if route.path == "/board/solver" else []


def _within(route: Route, questions: Iterable[Question]) -> Iterator[Question]:
    """Those that the link's range of steps reaches. The page passes over a damaged end."""
    first, last = (
        re.match(r"\s*[+-]?[0-9]{1,18}", route.params.get(n, "")) for n in ("from", "to")
    )
    for question in questions:
        is_early, is_late = (
            first and question.step <= int(first[0]),
            last and question.step > int(last[0]),
        )
        if not is_early and not is_late:
            yield question


def _note_other_names(mark: MarkedActivity, work: WorkFile) -> None:
    """A mended name looks just like a copied file, so the teacher is told and decides."""
    names = {plain_name(name): name[:MAX_NAME_LENGTH] for name in mark.drawn_for}
    mark.drawn_for = list(names.values())
    known = {plain_name(work.student), plain_name(work.student_id)} - {""}
    if others := [f"“{name}”" for plain, name in names.items() if plain not in known]:
        mark.notes.append(Message("lessons.mark.another", names=others))


def _plain(text: str) -> Message:
    return Message("core.plain", text=text)
