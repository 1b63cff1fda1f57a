"""Measures of the deque and the vector beside it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pylib.api.deque import explore
from pylib.api.deque.settings import read_setup
from pylib.api.endpoints import Params
from pylib.deque.timeline import SIDES
from pylib.deque.timings import PLACES, TIMINGS
from pylib.lessons.claims import Value


def _view(params: Params) -> dict[str, Any]:
    return explore.view(params)


def _counter(params: Params, name: str) -> int:
    """A total up to the step shown, for the container ``of``."""
    return int(_view(params)[params.choice("of", "deque", SIDES)]["counters"][name])


def _moved(params: Params) -> int:
    """By the operation shown alone."""
    view = _view(params)
    earlier = {name: params.data(name) for name in (*view["setup"], "of")}
    earlier |= {"script": view["script"], "step": max(view["step"] - 1, 0)}
    return _counter(params, "moves") - _counter(Params(earlier), "moves")


def _finding(name: str) -> Callable[[Params], Value]:
    """One figure from the arithmetic that finds the element pointed at."""

    def figure(params: Params) -> Value:
        view = _view(params)
        working = view["deque"]["arithmetic"].get(view["at"])
        return int(working[0].values[name]) if working else "none"

    return figure


def _valid_pins(params: Params) -> str:
    side = params.choice("of", "deque", SIDES)
    valid = {pin["holder"] for pin in _view(params)["pins"] if pin[side]["state"] == "valid"}
    return "both" if len(valid) == 2 else next(iter(valid), "neither")


def _lost_references(params: Params) -> int:
    references = (pin for pin in _view(params)["pins"] if pin["holder"] == "reference")
    return sum(pin["deque"]["state"] == "invalid" for pin in references)


def _has_pinned_element(params: Params) -> bool:
    view = _view(params)
    pinned = {pin["deque"].get("element") for pin in view["pins"]} - {None}
    return any(
        cell.element in pinned for row in view["deque"]["picture"].chunks for cell in row.cells
    )


EXPLORE: dict[str, Callable[[Params], Value]] = {
    "size": lambda params: _view(params)["size"],
    "chunk_slots": lambda params: _view(params)["setup"]["chunkSlots"],
    "map_slots": lambda params: _view(params)["deque"]["picture"].map_size,
    "moved": _moved,
    "moves": lambda params: _counter(params, "moves"),
    "bytes": lambda params: _counter(params, "bytes_held"),
    **{name: _finding(name) for name in ("front", "offset", "chunk", "slot")},
    "valid_pins": _valid_pins,
    "lost_references": _lost_references,
    "has_pinned_element": _has_pinned_element,
}


def _time_ratio(params: Params) -> Value:
    """Deque time ÷ vector time for an insert at the place ``of``, as the screen quotes it."""
    place = PLACES.index(params.choice("of", "", PLACES))
    wanted = ("int", params.integer("n", 1000, 1, 10**9), (read_setup(params, "gcc").layout,))
    rows = (row for row in TIMINGS if (row.element, row.n, row.libraries) == wanted)
    return next((float(row.ratios[place]) for row in rows), "none")


COSTS: dict[str, Callable[[Params], Value]] = {"time_ratio": _time_ratio}
