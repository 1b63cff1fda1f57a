"""Where the solver screen stops in each method, and which of its variables it reads.

A step's number is in people's links, so a change to the stops is a change to those links.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto

from pylib.board import methods
from pylib.messages import Message
from pylib.tracing.source import FunctionSource
from pylib.tracing.trace import Event


class Role(StrEnum):
    """What happens at a step."""

    START = auto()
    BASE_CASE = auto()
    HIT = auto()  # The memo has the answer.
    OPEN = auto()  # A range has to be worked out.
    TRY = auto()  # A move's call is about to be made.
    OPTION = auto()  # A move's lead is known.
    CUT = auto()
    CHOOSE = auto()
    FINISH = auto()


@dataclass(frozen=True, slots=True)
class Stop:
    """A statement, with its role as it starts, and ``then`` when the call that it made returns.

    ``place`` is as in an outline: "2.1" is the first statement inside the method's second.
    """

    place: str
    code: str
    role: Role
    then: Role | None = None


class Description:
    """One method's steps. Making it raises ``SourceMismatch`` unless it fits the source."""

    def __init__(
        self,
        source: FunctionSource,
        variables: tuple[str, ...],
        stops: list[Stop],
    ) -> None:
        source.check_variables(variables)
        self.source = source
        self.variables = variables
        self.stops = stops
        self.roles: dict[tuple[int, Event], Role] = {}
        for stop in stops:
            line = source.line_of(stop.place, stop.code)
            self.roles[line, Event.LINE] = stop.role
            if stop.then:
                self.roles[line, Event.RESUME] = stop.then
        self.has_turn = "turn" in variables
        self.has_window = "alpha" in variables
        self.has_memo = Role.HIT in self.roles.values()
        self.is_recursive = Role.TRY in self.roles.values()


# What the shown comments say. The page puts each into its own language.
COMMENTS = {
    "Hyunwoo's lead. turn is +1 for him, -1 for Seoha.": Message("solver.comment.turn"),
    "The lead of whoever is to move.": Message("solver.comment.mover"),
    "The mover's lead: exact only between alpha and beta.": Message("solver.comment.window"),
    "A move scores gain, and leaves i..j.": Message("solver.comment.move"),
    "no move fits": Message("solver.comment.no_move"),
    "memo hit": Message("solver.comment.hit"),
    "cut-off": Message("solver.comment.cut"),
}

METHODS = {
    "plain": Description(
        FunctionSource.read(methods.plain),
        variables=("start", "end", "turn", "options"),
        stops=[
            Stop("1.1.1", "return 0", Role.BASE_CASE),
            Stop("1.2", "options = []", Role.OPEN),
            Stop("1.3.1", "options.append(turn * gain + lead(i, j, -turn))", Role.TRY, Role.OPTION),
            Stop("1.5", "return choose(options)", Role.CHOOSE),
            Stop("2", "return lead(0, len(numbers), HYUNWOO)", Role.START, Role.FINISH),
        ],
    ),
    "minimax": Description(
        FunctionSource.read(methods.minimax),
        variables=("start", "end", "turn", "options"),
        stops=[
            Stop("2.1.1", "return 0", Role.BASE_CASE),
            Stop("2.2.1", "return memo[start, end, turn]", Role.HIT),
            Stop("2.3", "options = []", Role.OPEN),
            Stop("2.4.1", "options.append(turn * gain + lead(i, j, -turn))", Role.TRY, Role.OPTION),
            Stop("2.6", "memo[start, end, turn] = choose(options)", Role.CHOOSE),
            Stop("3", "return lead(0, len(numbers), HYUNWOO)", Role.START, Role.FINISH),
        ],
    ),
    "negamax": Description(
        FunctionSource.read(methods.negamax),
        variables=("start", "end", "options"),
        stops=[
            Stop("2.1.1", "return 0", Role.BASE_CASE),
            Stop("2.2.1", "return memo[start, end]", Role.HIT),
            Stop("2.3", "options = []", Role.OPEN),
            Stop("2.4.1", "options.append(gain - lead(i, j))", Role.TRY, Role.OPTION),
            Stop("2.5", "memo[start, end] = max(options)", Role.CHOOSE),
            Stop("3", "return lead(0, len(numbers))", Role.START, Role.FINISH),
        ],
    ),
    "alpha-beta": Description(
        FunctionSource.read(methods.alpha_beta),
        variables=("start", "end", "alpha", "beta", "options"),
        stops=[
            Stop("1.1.1", "return 0", Role.BASE_CASE),
            Stop("1.2", "options = []", Role.OPEN),
            Stop(
                "1.3.1",
                "options.append(gain - lead(i, j, gain - beta, gain - alpha))",
                Role.TRY,
                Role.OPTION,
            ),
            Stop("1.3.3.1", "return options[-1]", Role.CUT),
            Stop("1.4", "return max(options)", Role.CHOOSE),
            Stop("2", "return lead(0, len(numbers), -inf, inf)", Role.START, Role.FINISH),
        ],
    ),
    "table": Description(
        FunctionSource.read(methods.table),
        variables=("start", "end", "options"),
        stops=[
            Stop("2", "lead: dict[tuple[int, int], int] = defaultdict(int)", Role.START),
            Stop("3.1.2", "options = []", Role.OPEN),
            Stop("3.1.3.1", "options.append(gain - lead[i, j])", Role.OPTION),
            Stop("3.1.4", "lead[start, end] = max(options)", Role.CHOOSE),
            Stop("4", "return lead[0, n]", Role.FINISH),
        ],
    ),
}
