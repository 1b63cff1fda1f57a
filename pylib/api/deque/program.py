"""Builds and runs a C++ program for ``#/deque``. Only the worker that holds Clang can."""

from __future__ import annotations

from pylib.api.endpoints import Params, endpoint
from pylib.deque.programs.running import Recording, record
from pylib.grading.cpp.clang import build
from pylib.grading.runners.program import Execution

MAX_STEPS = 2_000_000_000


@endpoint
def run(params: Params) -> Recording:
    def execute(source: str, header: str) -> Execution:
        return build(source, {"recording.hpp": header}).run(params.text("input"), MAX_STEPS)

    return record(params.text("script"), execute)
