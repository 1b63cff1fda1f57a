"""What to tell a student about a game: each move, the result, and a second try at a mistake."""

from __future__ import annotations

from collections.abc import Collection

from pylib.board.play.record import GameRecord, Turn
from pylib.board.rules import Move, Player
from pylib.messages import Message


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
    if not game.positions[step].is_over:
        said.append(Message("board.said.turn", player=game.positions[step].mover.label))
    return said


def _describe(turn: Turn) -> Message:
    position = turn.before
    removed = [position.numbers[index] for index in position.removed_by(turn.move)]
    if turn.move.takes:
        return Message("board.said.took", player=position.mover.label, number=removed[0])
    first, second = removed
    return Message("board.said.discarded", player=position.mover.label, first=first, second=second)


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


def judge_retry(game: GameRecord, index: int, move: Move) -> tuple[bool, Message]:
    """Whether ``move`` is a best move in turn ``index``, and the reason."""
    turn = game.turns[index]
    lead = turn.before.mover.sign * game.table.final_lead(turn.before.after(move))
    outcomes = game.table.outcomes(turn.before)
    shortfall = max(outcomes.values()) - lead
    if shortfall:
        return False, Message("board.retry.wrong", move=move.label, lead=lead, cost=shortfall)
    return True, Message("board.retry.right", move=move.label, lead=lead, old=outcomes[turn.move])


def judge_puzzle(game: GameRecord) -> Message:
    """Whether the first move keeps the win, which is what every puzzle asks."""
    lead = game.table.final_lead(game.positions[1])
    key = "board.puzzle.solved" if lead > 0 else "board.puzzle.missed"
    return Message(key, move=game.turns[0].move.label, lead=lead)


def _outcome(prefix: str, lead: int) -> Message:
    if winner := leader(lead):
        return Message(f"{prefix}.won", player=winner.label, margin=abs(lead))
    return Message(f"{prefix}.tie")
