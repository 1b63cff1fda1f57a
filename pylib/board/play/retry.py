"""A second go at a game, from one of its mistakes to the end."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from pylib.board.play.record import GameRecord, split_moves
from pylib.board.play.review import narrate
from pylib.board.players import Strategy
from pylib.board.rules import Move, Player, read_move
from pylib.messages import Message


class Retry:
    """``game`` branches off at turn ``index``. In it, ``people`` may make only best moves.

    >>> from pylib.board.rules import TAKE_ONLY, Position
    >>> lost = GameRecord(Position.opening([5, 100, 0, 1], TAKE_ONLY))
    >>> lost.replay("llll")
    >>> retry = Retry(lost, 0, [Player.HYUNWOO])
    >>> retry.replay("rlr", {})
    >>> retry.game.notation, retry.refused.notation
    ('rl', 'r')
    """

    def __init__(self, original: GameRecord, index: int, people: Collection[Player]) -> None:
        self.game = original.until(index)
        self.refused: Move | None = None
        self._mistake = original.turns[index]
        self._index = index
        self._people = people

    @property
    def found(self) -> bool:
        """Whether the mistake itself has been put right."""
        return len(self.game.turns) > self._index

    def replay(self, notation: str, computers: Mapping[Player, Strategy]) -> None:
        """Play these moves, as far as a person's first that gives something away."""
        for move in map(read_move, split_moves(notation)):
            position = self.game.position
            if position.mover in self._people and self.game.table.costs(position).get(move):
                self.refused = move
                return
            self.game.play(move)
        self.game.play_on(computers)

    def remarks(self, *, is_last: bool) -> list[Message]:
        """What to say now. ``is_last`` tells that the original has no later mistake."""
        table, turns, mistake = self.game.table, self.game.turns, self._mistake
        if move := self.refused:
            position = self.game.position
            lead, cost = table.outcomes(position)[move], table.costs(position)[move]
            return [Message("board.retry.wrong", move=move.label, lead=lead, cost=cost)]
        if not self.found:
            number, label = self._index + 1, mistake.move.label
            return [Message("board.retry.task", number=number, move=label, cost=mistake.cost)]
        latest = max(i for i, turn in enumerate(turns) if turn.before.mover in self._people)
        if latest > self._index:
            return narrate(self.game, latest, len(turns))
        outcomes, move = table.outcomes(mistake.before), turns[latest].move
        lead, old = outcomes[move], outcomes[mistake.move]
        said = [Message("board.retry.right", move=move.label, lead=lead, old=old)]
        if is_last:
            said.append(Message("board.retry.done"))
        said += narrate(self.game, latest + 1, len(turns))
        if not self.game.position.is_over:
            said.append(Message("board.retry.play_on"))
        return said
