"""The class at a glance: students by activities. Entries are referred to by their places."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from pylib.errors import InputError
from pylib.exercises import registry
from pylib.lessons import registry as lessons
from pylib.marking.hand_ins import WorkPart
from pylib.marking.marks import MarkedEntry
from pylib.marking.students import Student
from pylib.messages import Message

OTHER_PREDICTIONS = "predictions"

# Any link makes a set of predictions. One that this share of the class did was probably set.
_SHARE_FOR_A_COLUMN = 0.25
_ROUNDING = 0.005


@dataclass(frozen=True, slots=True)
class ActivityColumn:
    """``mean`` is over the students who have a score in it."""

    activity: str
    part: WorkPart
    title: Message
    link: str
    mean: float | None


@dataclass(frozen=True, slots=True)
class ScoreCell:
    """One student's attempts at one activity. The first of ``places`` is the one that counts."""

    places: list[int]
    score: float | None
    claimed: float | None
    is_overclaimed: bool
    is_waiting: bool


@dataclass(frozen=True, slots=True)
class StudentScores:
    student: Student
    cells: list[ScoreCell | None]


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    columns: list[ActivityColumn]
    rows: list[StudentScores]


def score_sheet(marked: Sequence[MarkedEntry], lang: str) -> ScoreSheet:
    """Every student, by name, against each activity that any of them handed in."""
    students = {each.entry.student for each in marked}
    columns, rows = [], defaultdict(list)
    for activity, own in _by_column(marked, len(students)).items():
        attempts = defaultdict(list)
        for each in own:
            attempts[each.entry.student].append(each)
        cells = {student: _cell(theirs) for student, theirs in attempts.items()}
        for student in students:
            rows[student].append(cells.get(student))
        scores = [cell.score for cell in cells.values() if cell.score is not None]
        first = own[0]
        quiz = None if activity == OTHER_PREDICTIONS else first.mark and first.mark.quiz
        link = f"#/exercises/{activity}" if first.entry.part == "exercises" else ""
        title = Message("marking.other_predictions")
        title = title if activity == OTHER_PREDICTIONS else title_of(first, lang)
        link, mean = quiz.link if quiz else link, fmean(scores) if scores else None
        columns.append(ActivityColumn(activity, first.entry.part, title, link, mean))
    ordered = sorted(students, key=lambda student: (student.name.casefold(), student.number))
    return ScoreSheet(columns, [StudentScores(student, rows[student]) for student in ordered])


def title_of(marked: MarkedEntry, lang: str) -> Message:
    """What the activity is called, as far as that is known."""
    if marked.mark and marked.mark.quiz:
        return marked.mark.quiz.title
    slug = marked.activity.removeprefix("lessons/")
    try:
        if marked.entry.part == "lessons":
            return Message("core.plain", text=lessons.find(slug).words[lang].title)
        return Message("core.plain", text=registry.find(slug).statement(lang).title)
    except InputError:
        return Message("core.plain", text=slug)


def _by_column(marked: Sequence[MarkedEntry], class_size: int) -> dict[str, list[MarkedEntry]]:
    """In the course's order. Work for no known activity has no column, and is listed elsewhere."""
    slugs = dict.fromkeys([*registry.listed(), *registry.slugs()])
    names = dict.fromkeys([*lessons.listed(), *lessons.slugs()])
    known = [*(("exercises", s) for s in slugs), *(("lessons", f"lessons/{n}") for n in names)]
    found = defaultdict[tuple[str, str], list[MarkedEntry]](list)
    for each in marked:
        found[each.entry.part, each.activity].append(each)
    columns = {activity: found[part, activity] for part, activity in known if found[part, activity]}
    others = []
    for (part, activity), own in sorted(found.items(), key=lambda item: item[0]):
        if part == "predictions":
            takers = {each.entry.student for each in own if each.counts}
            if len(takers) >= _SHARE_FOR_A_COLUMN * class_size:
                columns[activity] = own
            else:
                others += own
    return columns | ({OTHER_PREDICTIONS: others} if others else {})


def _cell(attempts: list[MarkedEntry]) -> ScoreCell:
    """Several count only under "other predictions", and then the cell has their mean."""
    counted = [each for each in attempts if each.counts]
    scores = [each.mark.score or 0 for each in counted if each.mark]
    claims = [each.entry.claimed for each in counted or attempts if each.entry.claimed is not None]
    score, claimed = fmean(scores) if scores else None, fmean(claims) if claims else None
    return ScoreCell(
        [each.place for each in sorted(attempts, key=lambda each: not each.counts)],
        score,
        claimed,
        any((e.entry.claimed or 0) > s + _ROUNDING for e, s in zip(counted, scores, strict=True)),
        any(each.mark is None for each in attempts),
    )
