"""``#/board``: a link's board, seats and moves go in, and everything to draw comes out."""

from __future__ import annotations

from functools import lru_cache

from pylib.api.board.setup import read_rules
from pylib.api.endpoints import Params, endpoint
from pylib.board import players
from pylib.board.boards.reading import read_board
from pylib.board.boards.seeded import Puzzle, is_puzzle, puzzle_board, random_board
from pylib.board.play import review
from pylib.board.play.record import GameRecord, read_move
from pylib.board.rules import MAX_PLAY_SIZE, Move, Player, Position
from pylib.board.table import Table
from pylib.errors import InputError
from pylib.messages import Message

_SEATS = ("person", "random", "greedy", "lookahead", "perfect", "mine")
_DEFAULT_SEATS = {Player.HYUNWOO: "person", Player.SEOHA: "perfect"}
_DEFAULT_SIZE = 10
_DEFAULT_DEPTH, _MAX_DEPTH = 3, 8

_table = lru_cache(maxsize=2)(Table)


@endpoint
def view(params: Params) -> dict[str, object]:
    seed = params.seed(1)
    puzzle = _puzzle(params)
    opening = _opening(params, puzzle, seed)
    seats = {who: params.choice(who.value, kind, _SEATS) for who, kind in _DEFAULT_SEATS.items()}
    depths = {
        who: params.integer(f"{who.value}-depth", _DEFAULT_DEPTH, 1, _MAX_DEPTH) for who in Player
    }
    people = [who for who in Player if seats[who] == "person"]

    game = GameRecord(opening, _table(opening.numbers, opening.rules))
    game.replay(params.text("moves"))
    game.play_on(
        {
            who: _computer(kind, seed, depths[who], game.table)
            for who, kind in seats.items()
            if kind not in ("person", "mine")
        }
    )
    mistakes = review.mistakes(game, people)
    shared = {
        "numbers": opening.numbers,
        "seats": {who.value: {"kind": seats[who], "depth": depths[who]} for who in Player},
        "moves": game.notation,
        "turns": _turns(game),
        "leads": game.leads(),
        "mistakes": [index + 1 for index in mistakes],
    }
    if "retry" in params:
        return shared | _retry(params, game, mistakes)

    step = params.integer("step", len(game.turns), 0, len(game.turns))
    # Undo and redo skip the computer's moves, or it would just make them again.
    stops = [i for i, position in enumerate(game.positions) if position.mover in people]
    stops = [*(stops or range(len(game.turns))), len(game.turns)]
    undo = max((stop for stop in stops if stop < step), default=None)
    said = review.narrate(game, max(undo or 0, step - 2), step)
    if step == 0 and puzzle:
        said = [Message(f"board.puzzle.{puzzle.value}.task")]
    elif step == 0 and opening.mover in people:
        said = [Message("board.said.start", player=opening.mover.label)]
    elif step <= 2 and puzzle:
        said = [review.judge_puzzle(game), *said]
    return shared | {
        **_stage(params, game, step),
        "said": said,
        "undo": undo,
        "redo": min((stop for stop in stops if stop > step), default=None),
        "ending": _ending(game) if game.positions[step].is_over else None,
    }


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


def _computer(kind: str, seed: int, depth: int, table: Table) -> players.Strategy:
    return {
        "random": players.random_player(seed),
        "greedy": players.greedy_player,
        "lookahead": players.lookahead_player(depth),
        "perfect": players.perfect_player(table),
    }[kind]


def _move(position: Position, move: Move) -> dict[str, object]:
    return {
        "player": position.mover,
        "move": move.letter,
        "tiles": list(position.removed_by(move)),
        "takes": move.takes,
    }


def _turns(game: GameRecord) -> list[dict[str, object]]:
    return [_move(turn.before, turn.move) | {"cost": turn.cost} for turn in game.turns]


def _stage(params: Params, game: GameRecord, step: int) -> dict[str, object]:
    """The position after ``step`` moves, with the hints that the link asks for."""
    position = game.positions[step]
    outcomes = game.table.outcomes(position) if params.flag("values") else {}
    best = game.table.best_moves(position) if outcomes else []
    line = GameRecord(position, game.table)
    if params.flag("line"):
        for move in game.table.best_line(position):
            line.play(move)
    return {
        "step": step,
        "played": [_move(turn.before, turn.move) for turn in game.turns[:step]],
        "mover": position.mover,
        "remaining": position.numbers[position.start : position.end],
        "finalLead": game.table.final_lead(position),
        "scores": {who.value: game.score(who, step) for who in Player},
        "options": [
            _move(position, move) | {"lead": outcomes.get(move), "best": move in best}
            for move in position.moves()
        ],
        "line": _turns(line),
    }


def _ending(game: GameRecord) -> dict[str, object]:
    lead = game.position.lead
    return {
        "lead": lead,
        "winner": review.leader(lead),
        "result": review.result(lead),
        "possible": review.what_was_possible(game),
    }


def _retry(params: Params, game: GameRecord, mistakes: list[int]) -> dict[str, object]:
    """A second go at the mistake that ``retry`` numbers. ``try`` is the latest attempt."""
    index = params.integer("retry", 1, 1, MAX_PLAY_SIZE) - 1
    if index not in mistakes:
        raise InputError("board.retry.no_mistake", number=index + 1)
    turn = game.turns[index]
    attempt = GameRecord(game.positions[0], game.table)
    attempt.replay(game.notation[:index])
    found = False
    remark = Message("board.retry.task", number=index + 1, move=turn.move.label, cost=turn.cost)
    if "try" in params:
        move = read_move(params.text("try"))
        found, remark = review.judge_retry(game, index, move)
        if found:
            attempt.play(move)
    later = [other + 1 for other in mistakes if other > index]
    stage = _stage(params, attempt, len(attempt.turns))
    return stage | {
        "said": [remark, Message("board.retry.done")] if found and not later else [remark],
        "options": [] if found else stage["options"],
        "retry": {"number": index + 1, "found": found, "next": later[0] if later else None},
    }
