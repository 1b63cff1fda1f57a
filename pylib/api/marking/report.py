"""Reading what was dropped on ``#/class``, and the report on it. None of this runs any code."""

from __future__ import annotations

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pylib.api.endpoints import Params, endpoint, share
from pylib.api.exercises.catalog import heading
from pylib.api.jobs import Job, job
from pylib.errors import InputError
from pylib.exercises import registry
from pylib.exercises.results import with_messages
from pylib.marking import files, gradebook, patterns
from pylib.marking.entries import ClassEntry, entries_of
from pylib.marking.hand_ins import HandIn, Piece, read_hand_in
from pylib.marking.marks import (
    FORGERY,
    Counterexample,
    Mark,
    MarkedEntry,
    QuestionMark,
    Quizzed,
    mark_of,
    marked,
    ungraded,
    wordable,
)
from pylib.marking.overview import ScoreSheet, score_sheet
from pylib.marking.students import Student
from pylib.messages import LANGUAGES, Message

DROPPED_FOLDER = "/dropped"  # Where the page mounts the files, named 0, 1, 2 and so on.

share(DROPPED_FOLDER=DROPPED_FOLDER, MAX_DROPPED_FILES=files.MAX_FILES)

_MOST_QUESTIONS = 10


@dataclass(frozen=True, slots=True)
class MarkableExercise:
    slug: str
    title: str
    traces: bool


@dataclass(frozen=True, slots=True)
class MarkingPlan:
    """``unnamed`` counts the source files that don't say which exercise they are for."""

    entries: list[ClassEntry]
    exercises: list[MarkableExercise]
    unnamed: int


@dataclass(frozen=True, slots=True)
class ClassReport:
    """``not_graded`` has the places of the entries that can't be graded."""

    sheet: ScoreSheet
    mistakes: list[patterns.SharedMistake]
    questions: list[patterns.MissedQuestion]
    same_numbers: list[list[str]]
    not_graded: list[int]


@job
def read(params: Params) -> Job[list[HandIn]]:
    names, hand_ins = params.data("names"), []
    dropped = [(name, Path(DROPPED_FOLDER, str(place))) for place, name in enumerate(names)]
    for file in files.unpacked(dropped):
        hand_ins.append(read_hand_in(file))
        yield file.share
    if not hand_ins:
        raise InputError("marking.error.nothing")
    return hand_ins


@endpoint
def plan(params: Params) -> MarkingPlan:
    """What there is to mark: for one ``exercise``, or else everything."""
    slug, lang = params.text("exercise") or None, params.choice("lang", "en", LANGUAGES)
    if slug:
        registry.find(slug)
    hand_ins = [
        HandIn(**{**each, "pieces": [Piece(**piece) for piece in each["pieces"]]})
        for each in with_messages(params.data("hand_ins"))
    ]
    entries = entries_of(hand_ins, slug)
    graded = {each.activity for each in entries if each.part == "exercises" and each.task}
    exercises = [
        MarkableExercise(
            each, heading(each, lang).title, each in graded and registry.find(each).traces
        )
        for each in dict.fromkeys([*registry.listed(), *sorted(graded), *filter(None, [slug])])
    ]
    unnamed = sum(each.problem == Message("grader.error.which_exercise") for each in entries)
    return MarkingPlan(entries, exercises, unnamed)


@endpoint
def mark(params: Params) -> Mark:
    """The mark for a sandbox's ``report``, or for the ``problem`` that left none."""
    try:
        if "report" in params:
            return mark_of(params.text("slug"), with_messages(params.data("report")))
        return ungraded(wordable(with_messages(params.data("problem"))))
    except FORGERY:
        return ungraded(Message("grader.interrupted.died"))


@endpoint
def view(params: Params) -> ClassReport:
    everything, lang = _marked(params), params.choice("lang", "en", LANGUAGES)
    return ClassReport(
        score_sheet(everything, lang),
        patterns.shared_mistakes(everything, lang),
        patterns.missed_questions(everything)[:_MOST_QUESTIONS],
        patterns.same_numbers(everything),
        [each.place for each in everything if each.mark and each.mark.score is None],
    )


@endpoint
def table(params: Params) -> str:
    lang, text = params.choice("lang", "en", LANGUAGES), io.StringIO()
    gradebook.write_csv((gradebook.row_of(each, lang) for each in _marked(params)), text)
    return text.getvalue()


def _marked(params: Params) -> list[MarkedEntry]:
    """``marks`` are by task, and lack those that are still waiting."""
    entries = [
        ClassEntry(**{**each, "student": Student(**each["student"])})
        for each in with_messages(params.data("entries"))
    ]
    marks = {task: _mark(**with_messages(each)) for task, each in params.data("marks").items()}
    return list(marked(entries, lambda entry: marks.get(entry.task)))


def _mark(counterexample: Any, quiz: Any, **others: Any) -> Mark:
    if quiz:
        quiz = Quizzed(**{**quiz, "questions": [QuestionMark(**one) for one in quiz["questions"]]})
    example = counterexample and Counterexample(**counterexample)
    return Mark(**others, counterexample=example, quiz=quiz)
