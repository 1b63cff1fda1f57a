"""Ready-made inputs inside a judge's limits, to run by hand."""

from __future__ import annotations

from itertools import islice

from pylib.board.judging.cases import (
    Board,
    extreme_boards,
    lopsided_board,
    random_board,
    tied_boards,
    varied_boards,
)
from pylib.board.judging.formats import Format
from pylib.chance import Chance

KINDS = ("short", "ties", "extremes", "largest")

_SHORT = 8
_TIED_SIZE = 50
_EXAMPLES = ((4, -7, 9, 2, -3, 8), (3, 9, 1, 2), (-1, 0, 0), (2, 7, 4), (6, 1, 4, 9, 8, 5))


def example(format: Format) -> list[Board]:
    """A few short boards inside the judge's limits."""
    allowed: list[Board] = [board for board in _EXAMPLES if min(board) >= format.limits.low]
    return allowed[: min(format.most_cases, 3)]


def make_test(format: Format, kind: str, seed: int, *stream: int) -> list[Board]:
    """The cases of one input, of one of the ``KINDS``."""
    limits, chance = format.limits, Chance(seed, *stream)
    if kind == "short":
        close = format.rules if format.hides_errors else None
        pool = list(islice(varied_boards(limits, chance, _SHORT, close), 50))
    elif kind == "ties":
        pool = tied_boards(limits, min(limits.size, _TIED_SIZE))[:50]
    elif kind == "extremes":
        sizes = (_SHORT, min(limits.size, _TIED_SIZE))
        pool = [board for size in sizes for board in extreme_boards(limits, chance, size)]
    else:
        others = range(1, format.most_large_cases)
        pool = [lopsided_board(limits, chance, limits.size)]
        pool += [random_board(limits, chance, limits.size, other) for other in others]
    if format.most_cases == 1:
        return [chance.pick(pool)]
    return pool[: format.most_cases]


def archive(format: Format, seed: int) -> bytes:
    """A ZIP file with inputs of every kind, each beside its right output."""
    # Imported here because each import is start-up time, and few visitors download.
    from io import BytesIO
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    copies = 6 if format.most_cases == 1 else 1
    name = "own-rules" if format.has_own_rules else format.name
    buffer = BytesIO()
    with ZipFile(buffer, "w") as zipped:
        for index in range(len(KINDS) * copies):
            kind = KINDS[index // copies]
            cases = make_test(format, kind, seed, index)
            output = "".join(f"{line}\n" for line in format.answers(cases))
            for suffix, text in ((".in", format.write(cases)), (".out", output)):
                entry = ZipInfo(f"{name}-{index + 1:02}-{kind}{suffix}")
                entry.external_attr = 0o644 << 16
                zipped.writestr(entry, text, ZIP_DEFLATED)
    return buffer.getvalue()
