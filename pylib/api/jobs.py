"""Long work, done in slices so that the page can show progress and stop it at once.

A job is an endpoint written as a generator. It yields wherever it can pause, and returns its
result. The page's side is ``web/python/jobs.js``.

=========================  ==========================================================
The page sends             The answer
=========================  ==========================================================
``{"start": {...}}``       ``{"progress": 0.4}``, or ``{"result": ...}`` at the end
``{}``, for another slice  The same, or ``{"unknown": true}`` from a replaced worker
=========================  ==========================================================
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import wraps
from time import perf_counter
from typing import TypeVar

from pylib.api.endpoints import Params, endpoint

SLICE_SECONDS = 0.02

Result = TypeVar("Result")

Job = Generator[float | None, None, Result]
"""It yields the share of the work that is done, from 0 to 1, or None if it has no news."""

JobEndpoint = TypeVar("JobEndpoint", bound=Callable[[Params], Job[object]])


def job(function: JobEndpoint) -> JobEndpoint:
    """Let the page run this generator with ``host.job``.

    Only the latest job of each endpoint is kept, so an abandoned one needs no clearing away.
    """
    paused: Job[object] | None = None
    progress = 0.0

    @endpoint
    @wraps(function)
    def advance(params: Params) -> dict[str, object]:
        nonlocal paused, progress
        work, paused = paused, None  # A job that ends or raises is forgotten.
        if "start" in params:
            work, progress = function(Params(params.data("start"))), 0.0
        if work is None:
            return {"unknown": True}
        deadline = perf_counter() + SLICE_SECONDS
        while True:
            try:
                progress = next(work) or progress
            except StopIteration as end:
                return {"result": end.value}
            if perf_counter() > deadline:
                paused = work
                return {"progress": progress}

    return function
