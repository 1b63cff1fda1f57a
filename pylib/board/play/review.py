"""What to tell a student about a game: each move, and the result."""

from __future__ import annotations

from collections.abc import Collection

from pylib.board.play.record import GameRecord, Turn
from pylib.board.rules import Player, Position
from pylib.board.settings import has_few_moves
from pylib.messages import Message

_MOST_LISTED = 4


def mistakes(game: GameRecord, players: Collection[Player]) -> list[int]:
    """The indices of the turns in which one of ``players`` gave something away."""
    return [i for i, turn in enumerate(game.turns) if turn.cost and turn.before.mover in players]


def narrate(game: GameRecord, since: int, step: int) -> list[Message]:
    """What happened between two steps, and whose move it is then."""
    said = []
    for turn in game.turns[since:step]:
        said.append(_describe(turn))
        if turn.cost:
            said.append(Message("board.said.cost", cost=turn.cost))
    position = game.positions[step]
    if not position.is_over:
        said.append(Message("board.said.turn", player=position.mover.label))
    elif position.size:
        said.append(Message("board.said.stuck", count=position.size))
    return said


def _describe(turn: Turn) -> Message:
    position, move = turn.before, turn.move
    player, gain = position.mover.label, position.gain(move)
    removed = [position.numbers[index] for index in position.removed_by(move)]
    numbers = removed if move.count <= _MOST_LISTED else Message("board.said.many", size=move.count)
    if not move.takes and move.count == 2:
        return Message("board.said.discarded", player=player, first=removed[0], second=removed[1])
    if not move.takes:
        return Message("board.said.discarded_some", player=player, numbers=numbers)
    if position.rules.score == "rest":
        return Message("board.said.took_for_rest", player=player, numbers=numbers, gain=gain)
    if move.count == 1:
        return Message("board.said.took", player=player, number=gain)
    return Message("board.said.took_some", player=player, numbers=numbers, gain=gain)


def invitation(opening: Position) -> Message:
    """Who starts, and how to make a move under these rules."""
    rules, player = opening.rules, opening.mover.label
    if not has_few_moves(rules):
        return Message("board.said.start_picking", player=player)
    if rules.take == (1,) and rules.ends == "both":
        return Message("board.said.start", player=player)
    return Message("board.said.start_buttons", player=player)


def leader(lead: int) -> Player | None:
    return Player.HYUNWOO if lead > 0 else Player.SEOHA if lead < 0 else None


def result(lead: int) -> Message:
    return _outcome("board.result", lead)


def what_was_possible(game: GameRecord) -> list[Message]:
    """The result of perfect play, and how far each player fell short of it."""
    said = [_outcome("board.possible", game.table.final_lead(game.positions[0]))]
    for player in Player:
        if costs := [game.turns[index].cost for index in mistakes(game, [player])]:
            said.append(
                Message("board.gave_away", player=player.label, total=sum(costs), count=len(costs))
            )
    return said if len(said) > 1 else [*said, Message("board.flawless")]


def judge_puzzle(game: GameRecord) -> Message:
    """Whether the first move keeps the win, which is what every puzzle asks."""
    lead = game.table.outcomes(game.positions[0])[game.turns[0].move]
    key = "board.puzzle.solved" if lead > 0 else "board.puzzle.missed"
    return Message(key, move=game.turns[0].move.label, lead=lead)


def _outcome(prefix: str, lead: int) -> Message:
    if winner := leader(lead):
        return Message(f"{prefix}.won", player=winner.label, margin=abs(lead))
    return Message(f"{prefix}.tie")
