"""Joins the lead that the solver finds to the answer that a judge wants."""

from __future__ import annotations

from pylib.board.judging.formats import Format, the_lead, the_total
from pylib.board.value import solve
from pylib.messages import Message


def judges_answer(format: Format, numbers: tuple[int, ...]) -> Message | None:
    """None where the judge wants the lead itself."""
    if format.answer is the_lead:
        return None
    lead = solve(numbers, rules=format.rules)
    return Message(
        f"solver.judge.{'total' if format.answer is the_total else 'winner'}",
        judge=format.title,
        lead=lead,
        sum=sum(numbers),
        sign="−" if lead < 0 else "+",
        size=abs(lead),
        answer=format.line(numbers, lead).replace("-", "−"),
    )
