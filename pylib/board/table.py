"""The value of every range of a board, for questions about positions in the middle of a game."""

from __future__ import annotations

from collections.abc import Sequence

from pylib.board.rules import Move, Position


class Table:
    """The mover's best lead on each range of one board. It takes O(n²) time and memory."""

    def __init__(self, numbers: Sequence[int], discards: bool = True) -> None:
        self._rows = rows = [[0] * (len(numbers) + 1)]
        for length in range(1, len(numbers) + 1):
            row = []
            for start in range(len(numbers) - length + 1):
                best = max(
                    numbers[start] - rows[length - 1][start + 1],
                    numbers[start + length - 1] - rows[length - 1][start],
                )
                if discards and length >= 2:
                    best = max(best, -rows[length - 2][start + 2], -rows[length - 2][start])
                row.append(best)
            rows.append(row)

    def value(self, start: int, end: int) -> int:
        """The lead that whoever moves first gains on ``numbers[start:end]``."""
        return self._rows[end - start][start]

    def final_lead(self, position: Position) -> int:
        """Hyunwoo's lead at the end, if both play perfectly from ``position``."""
        return position.lead + position.mover.sign * self.value(position.start, position.end)

    def outcomes(self, position: Position) -> dict[Move, int]:
        """The mover's final lead after each legal move, if both play perfectly from there."""
        sign = position.mover.sign
        return {move: sign * self.final_lead(position.after(move)) for move in position.moves()}

    def best_moves(self, position: Position) -> list[Move]:
        outcomes = self.outcomes(position)
        return [move for move, lead in outcomes.items() if lead == max(outcomes.values())]

    def best_line(self, position: Position) -> list[Move]:
        """Perfect play by both sides, from ``position`` to the end."""
        line = []
        while not position.is_over:
            line.append(self.best_moves(position)[0])
            position = position.after(line[-1])
        return line
