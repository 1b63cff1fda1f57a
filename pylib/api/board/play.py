"""``#/board``: a link's board, seats and moves go in, and everything to draw comes out."""

from __future__ import annotations

from functools import lru_cache

from pylib.api.board.play_view import (
    MoveButton,
    PlayAction,
    PlayEnding,
    PlayRetry,
    PlaySeat,
    PlayView,
)
from pylib.api.board.setup import read_rules
from pylib.api.endpoints import Params, endpoint, share
from pylib.board import players
from pylib.board.boards.reading import read_board
from pylib.board.boards.seeded import Puzzle, is_puzzle, puzzle_board, puzzles_for, random_board
from pylib.board.play import review
from pylib.board.play.record import GameRecord
from pylib.board.rules import FULL, MAX_PLAY_SIZE, VARIANTS, Player, Position, read_move
from pylib.board.table import Table
from pylib.errors import InputError
from pylib.messages import Message

_SEAT_KINDS = ("person", "random", "greedy", "lookahead", "perfect", "mine")
_DEFAULT_SEATS = {Player.HYUNWOO: PlaySeat("person", 3), Player.SEOHA: PlaySeat("perfect", 3)}
_DEFAULT_SIZE = 10
_MAX_DEPTH = 8
_BUTTONS = {move.notation: MoveButton.of(move) for move in FULL.legal(MAX_PLAY_SIZE)}

# With these the page draws a link's board, and takes a first move, while Python is starting.
share(
    PLAYERS=tuple(Player),
    SEAT_KINDS=_SEAT_KINDS,
    DEFAULT_SEATS=_DEFAULT_SEATS,
    MOVE_BUTTONS=_BUTTONS,
    VARIANT_MOVES={
        name: [move.letter for move in rules.legal(MAX_PLAY_SIZE)]
        for name, rules in VARIANTS.items()
    },
    VARIANT_PUZZLES={name: puzzles_for(rules) for name, rules in VARIANTS.items()},
)

_table = lru_cache(maxsize=2)(Table)


@endpoint
def view(params: Params) -> PlayView:
    seed = params.seed(1)
    puzzle = _puzzle(params)
    opening = _opening(params, puzzle, seed)
    seats = {who: _seat(params, who) for who in Player}
    people = _people(seats)

    game = GameRecord(opening, _table(opening.numbers, opening.rules))
    game.replay(params.text("moves"))
    game.play_on(
        {
            who: _computer(seat, seed, game.table)
            for who, seat in seats.items()
            if seat.kind not in ("person", "mine")
        }
    )
    if "retry" in params:
        return _retry(params, seats, game)

    step = params.integer("step", len(game.turns), 0, len(game.turns))
    answer = _scene(params, seats, game, game.until(step))
    # Undo and redo skip the computer's moves, or it would just make them again.
    stops = [i for i, position in enumerate(game.positions) if position.mover in people]
    stops = [*(stops or range(len(game.turns))), len(game.turns)]
    answer.undo = max((stop for stop in stops if stop < step), default=None)
    answer.redo = min((stop for stop in stops if stop > step), default=None)

    answer.said = review.narrate(game, max(answer.undo or 0, step - 2), step)
    if step == 0 and puzzle:
        answer.said = [Message(f"board.puzzle.{puzzle.value}.task")]
    elif step == 0 and opening.mover in people:
        answer.said = [Message("board.said.start", player=opening.mover.label)]
    elif step <= 2 and puzzle:
        answer.said.insert(0, review.judge_puzzle(game))

    if game.positions[step].is_over:
        lead, possible = game.position.lead, review.what_was_possible(game)
        answer.ending = PlayEnding(lead, review.leader(lead), review.result(lead), possible)
    return answer


def _puzzle(params: Params) -> Puzzle | None:
    if "puzzle" not in params:
        return None
    return Puzzle(params.choice("puzzle", "", [puzzle.value for puzzle in Puzzle]))


def _opening(params: Params, puzzle: Puzzle | None, seed: int) -> Position:
    rules = read_rules(params)
    if "numbers" in params:
        numbers = read_board(params.text("numbers"))
    elif puzzle:
        numbers = puzzle_board(puzzle, seed, rules)
    else:
        numbers = random_board(seed, params.integer("size", _DEFAULT_SIZE, 1, MAX_PLAY_SIZE))
    opening = Position.opening(numbers, rules)
    if puzzle and not is_puzzle(puzzle, opening):
        raise InputError("board.puzzle.untrue", name=Message(f"board.puzzle.{puzzle.value}"))
    return opening


def _seat(params: Params, who: Player) -> PlaySeat:
    default = _DEFAULT_SEATS[who]
    kind = params.choice(who.value, default.kind, _SEAT_KINDS)
    return PlaySeat(kind, params.integer(f"{who.value}-depth", default.depth, 1, _MAX_DEPTH))


def _people(seats: dict[Player, PlaySeat]) -> list[Player]:
    return [who for who, seat in seats.items() if seat.kind == "person"]


def _computer(seat: PlaySeat, seed: int, table: Table) -> players.Strategy:
    return {
        "random": players.random_player(seed),
        "greedy": players.greedy_player,
        "lookahead": players.lookahead_player(seat.depth),
        "perfect": players.perfect_player(table),
    }[seat.kind]


def _scene(
    params: Params, seats: dict[Player, PlaySeat], game: GameRecord, shown: GameRecord
) -> PlayView:
    """The whole ``game``, and where ``shown`` has got to, with the hints that the link asks for."""
    position = shown.position
    outcomes = game.table.outcomes(position) if params.flag("values") else {}
    costs = game.table.costs(position) if outcomes else {}
    line = GameRecord(position, game.table)
    if params.flag("line"):
        line.play_on(dict.fromkeys(Player, players.perfect_player(game.table)))
    return PlayView(
        numbers=position.numbers,
        seats=seats,
        buttons=_BUTTONS,
        moves=game.notation,
        turns=_actions(game),
        leads=game.leads(),
        mistakes=[index + 1 for index in review.mistakes(game, _people(seats))],
        step=len(shown.turns),
        played=_actions(shown),
        mover=position.mover,
        remaining=position.remaining,
        scores={who: shown.score(who) for who in Player},
        final_lead=game.table.final_lead(position),
        options=[
            PlayAction.of(position, move, costs.get(move), outcomes.get(move))
            for move in position.moves()
        ],
        line=_actions(line),
        said=[],
    )


def _actions(game: GameRecord) -> list[PlayAction]:
    return [PlayAction.of(turn.before, turn.move, turn.cost) for turn in game.turns]


def _retry(params: Params, seats: dict[Player, PlaySeat], game: GameRecord) -> PlayView:
    """A second go at the mistake that ``retry`` numbers. ``try`` is the latest attempt."""
    mistakes = review.mistakes(game, _people(seats))
    index = params.integer("retry", 1, 1, MAX_PLAY_SIZE) - 1
    if index not in mistakes:
        raise InputError("board.retry.no_mistake", number=index + 1)
    turn, attempt = game.turns[index], game.until(index)
    found = False
    remark = Message("board.retry.task", number=index + 1, move=turn.move.label, cost=turn.cost)
    if "try" in params:
        move = read_move(params.text("try"))
        found, remark = review.judge_retry(game, index, move)
        if found:
            attempt.play(move)
    later = next((other + 1 for other in mistakes if other > index), None)
    answer = _scene(params, seats, game, attempt)
    answer.retry = PlayRetry(index + 1, found, later)
    answer.said = [remark, Message("board.retry.done")] if found and not later else [remark]
    if found:
        answer.options = []
    return answer
