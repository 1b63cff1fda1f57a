"""The exercises' words and starter code. Nothing here runs a student's code."""

from __future__ import annotations

from pylib.api.endpoints import Params, endpoint
from pylib.errors import InputError
from pylib.exercises import grading, registry
from pylib.exercises.reports import Report
from pylib.messages import LANGUAGES


@endpoint
def index(params: Params) -> dict[str, object]:
    lang = params.choice("lang", "en", LANGUAGES)
    return {"exercises": [_heading(slug, lang) for slug in registry.slugs()]}


@endpoint
def show(params: Params) -> dict[str, object]:
    slug, lang = params.text("slug"), params.choice("lang", "en", LANGUAGES)
    exercise = registry.find(slug)
    statement = exercise.statement(lang)
    return {
        **_heading(slug, lang),
        "statement": statement.blocks,
        "hints": statement.hints,
        "starter": exercise.starter(lang),
        "model": exercise.model(),
        "stepLimit": exercise.step_limit,
        "plays": exercise.plays,
        "traces": exercise.traces,
    }


@endpoint
def interrupted(params: Params) -> Report:
    """The report of a check whose worker died or was ended."""
    return grading.interrupted(
        registry.find(params.text("slug")),
        params.data("last"),
        params.choice("why", "died", grading.INTERRUPTIONS),
        params.choice("lang", "en", LANGUAGES),
    )


def _heading(slug: str, lang: str) -> dict[str, object]:
    try:
        exercise = registry.find(slug)
    except InputError as error:  # One broken pack must not take the whole list with it.
        summary = error.message.text(lang)
        return {"slug": slug, "subject": "other", "title": slug, "summary": summary}
    statement = exercise.statement(lang)
    return {
        "slug": slug,
        "subject": exercise.subject,
        "title": statement.title,
        "summary": statement.summary,
    }
