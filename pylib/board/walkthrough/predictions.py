"""The questions that "Ask me to predict" puts during one of our methods."""

from __future__ import annotations

from collections.abc import Callable

from pylib.board.walkthrough.moments import Moment, Role
from pylib.board.walkthrough.options import Option, mover
from pylib.board.walkthrough.views import signed, span
from pylib.chance import Chance
from pylib.messages import Message
from pylib.questions import Question

MOST_QUESTIONS = 6
_WITHIN_STEPS = 300  # Few people step further than this by hand.


def questions(
    moments: list[Moment],
    options_at: Callable[[Moment], list[Option]],
    is_exact: Callable[[int], bool],
    seed: int,
) -> list[Question]:
    """Questions spread through the start of a trace, in turn on a move, a best move and a range.

    ``is_exact`` says whether the values weighed at a step are true ones, and not bounds.
    """
    steps = [
        step
        for step, moment in enumerate(moments[:_WITHIN_STEPS])
        if moment.role in (Role.OPTION, Role.CHOOSE)
        and (moment.end - moment.start >= 2 or len(moments) < 20)
        and is_exact(step)
    ]
    chance = Chance(seed)
    count = min(MOST_QUESTIONS, len(steps))
    asked = []
    for index in range(count):
        share = steps[index * len(steps) // count : (index + 1) * len(steps) // count]
        wanted = Role.CHOOSE if index % 3 else Role.OPTION
        step = chance.pick([step for step in share if moments[step].role is wanted] or share)
        moment = moments[step]
        ask = _lead if moment.role is Role.OPTION else _value if index % 3 == 2 else _best_move
        asked.append(ask(step, moment, options_at(moment)))
    return asked


def _lead(step: int, moment: Moment, options: list[Option]) -> Question:
    option = options[moment.known - 1]
    lead = moment.options[moment.known - 1]
    style = _style(moment)
    prompt = Message(
        f"solver.ask.lead.{style}",
        range=span(moment.start, moment.end),
        player=mover(moment).label,
        move=option.move.label,
        gain=option.gain,
        rest=signed(option.rest),
    )
    why = Message(f"solver.because.lead.{style}", working=option.working, lead=signed(lead))
    return Question(step, prompt, (lead,), why)


def _value(step: int, moment: Moment, options: list[Option]) -> Question:
    prompt = _prompt("value", moment, options)
    return Question(step, prompt, (moment.best,), _choice(moment, options))


def _best_move(step: int, moment: Moment, options: list[Option]) -> Question:
    best = tuple(index for index, option in enumerate(options) if option.lead == moment.best)
    choices = tuple(option.move.label for option in options)
    return Question(step, _prompt("move", moment, options), best, _choice(moment, options), choices)


def _prompt(about: str, moment: Moment, options: list[Option]) -> Message:
    return Message(
        f"solver.ask.{about}.{_style(moment)}",
        range=span(moment.start, moment.end),
        player=mover(moment).label,
        options=[
            Message("solver.ask.option", move=o.move.label, working=o.working) for o in options
        ],
    )


def _choice(moment: Moment, options: list[Option]) -> Message:
    best = next(option for option in options if option.lead == moment.best)
    return Message(
        f"solver.because.{'least' if moment.turn < 0 else 'most'}",
        leads=[signed(lead) for lead in moment.options],
        move=best.move.label,
        working=best.working,
        lead=signed(moment.best),
    )


def _style(moment: Moment) -> str:
    return "turn" if moment.turn else "mover"
