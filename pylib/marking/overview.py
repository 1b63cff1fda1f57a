"""The class at a glance: students by activities. Entries are referred to by their places."""

from __future__ import annotations

from collections import Counter, defaultdict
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
    """One student's attempts at one activity. The first of ``places`` is the one that counts.

    ``right`` is the number of right answers in a lesson.
    """

    places: list[int]
    score: float | None
    claimed: float | None
    is_overclaimed: bool
    is_waiting: bool
    right: int | None


@dataclass(frozen=True, slots=True)
class StudentScores:
    """``unread`` counts their entries that belong in no column, such as a damaged file."""

    student: Student
    cells: list[ScoreCell | None]
    unread: int


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    columns: list[ActivityColumn]
    rows: list[StudentScores]


def score_sheet(marked: Sequence[MarkedEntry], lang: str) -> ScoreSheet:
    """Every student, by name, against each activity that any of them handed in."""
    students = Counter(each.entry.student for each in marked)
    unread = students.copy()
    columns, rows = [], defaultdict(list)
    for activity, own in _by_column(marked, len(students)).items():
        attempts = defaultdict(list)
        for each in own:
            attempts[each.entry.student].append(each)
            unread[each.entry.student] -= 1
        cells = {student: _cell(theirs) for student, theirs in attempts.items()}
        for student in students:
            rows[student].append(cells.get(student))
        scores = [cell.score for cell in cells.values() if cell.score is not None]
        columns.append(_column(activity, own[0], fmean(scores) if scores else None, lang))
    ordered = sorted(students, key=lambda student: (student.name.casefold(), student.number))
    return ScoreSheet(columns, [StudentScores(one, rows[one], unread[one]) for one in ordered])


def _column(activity: str, sample: MarkedEntry, mean: float | None, lang: str) -> ActivityColumn:
    part, quiz = sample.entry.part, sample.mark.quiz if sample.mark else None
    if activity == OTHER_PREDICTIONS:
        return ActivityColumn(activity, part, Message("marking.other_predictions"), "", mean)
    link = quiz.link if quiz else f"#/{part}/{activity.removeprefix('lessons/')}"
    return ActivityColumn(activity, part, title_of(sample, lang), link, mean)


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
    in_lesson = [each.mark for each in counted if each.mark and each.entry.part == "lessons"]
    return ScoreCell(
        [each.place for each in sorted(attempts, key=lambda each: not each.counts)],
        score,
        claimed,
        any((e.entry.claimed or 0) > s + _ROUNDING for e, s in zip(counted, scores, strict=True)),
        any(each.mark is None for each in attempts),
        in_lesson[0].right if in_lesson else None,
    )
