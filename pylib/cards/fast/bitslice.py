"""Bit slicing: arithmetic on thousands of games at once, one bit of a big integer for each.

A *mask* says yes or no for every game: bit 0 for the first, bit 1 for the second, and so on.
A *number* is a list of masks, its binary digits, the lowest first. So one ``&`` or ``^`` does the
same step in every game, at the speed of C.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

Mask = int
Number = list[Mask]

SMALL = 4  # Binary digits enough for a rank or the size of a hand.


def constant(value: int, games: Mask, digits: int = SMALL) -> Number:
    """``value`` in these games, and 0 in the rest."""
    return [games if value >> digit & 1 else 0 for digit in range(digits)]


def differ(one: Number, other: Number) -> Mask:
    """The games in which two small numbers are not equal."""
    return (one[0] ^ other[0]) | (one[1] ^ other[1]) | (one[2] ^ other[2]) | (one[3] ^ other[3])


def either(games: Mask, then: Number, otherwise: Number) -> Number:
    """The small number ``then`` in these games, and ``otherwise`` in the rest."""
    a, b, c, d = then
    w, x, y, z = otherwise
    return [w ^ (a ^ w) & games, x ^ (b ^ x) & games, y ^ (c ^ y) & games, z ^ (d ^ z) & games]


def swapped(games: Mask, one: Number, other: Number) -> tuple[Number, Number]:
    """Two small numbers, exchanged in these games."""
    a, b, c, d = one
    w, x, y, z = other
    p, q, r, s = (a ^ w) & games, (b ^ x) & games, (c ^ y) & games, (d ^ z) & games
    return [a ^ p, b ^ q, c ^ r, d ^ s], [w ^ p, x ^ q, y ^ r, z ^ s]


def minus_one(number: Number, games: Mask) -> Number:
    result = []
    for digit in number:
        result.append(digit ^ games)
        games &= result[-1]
    return result


def plus(number: Number, other: Number) -> Number:
    """The sum, in as many digits as ``number`` has."""
    result, carry = [], 0
    for digit, added in zip_longest(number, other, fillvalue=0):
        half = digit ^ added
        result.append(half ^ carry)
        carry = digit & added | half & carry
    return result


def less(one: Number, other: Number) -> Mask:
    """The games in which ``one`` is the smaller. The highest digit that differs decides."""
    smaller = 0
    for a, b in zip(one, other, strict=True):
        smaller ^= (a ^ b) & (b ^ smaller)
    return smaller


def roll(die: Number, choices: Number) -> Number:
    """``dice.roll`` in every game: long multiplication by ``choices``, less the 16 low bits."""
    total = [digit & choices[0] for digit in die[1:]] + [0]
    for games in choices[1:]:
        # Add the die where this digit is set, then halve.
        carry = 0
        if games:
            for place, digit in enumerate(die):
                before, added = total[place], digit & games
                half = before ^ added
                total[place] = half ^ carry
                carry = before & added | half & carry
        total.append(carry)
        del total[0]
    return total[-len(choices) :]


def by_value(number: Number, games: Mask) -> list[Mask]:
    """Split these games: item 0 has those in which the number is 0, item 1 where it is 1..."""
    groups = [games]
    for digit in number:
        ones = [group & digit for group in groups]
        groups = [group ^ one for group, one in zip(groups, ones, strict=True)] + ones
    return groups


def first_game(games: Mask) -> int:
    return (games & -games).bit_length() - 1


class Packer:
    """Closes the gaps that finished games leave, so that the masks get shorter.

    A mask is written out in binary, the digits to drop are turned into 2 and 3, and those go.
    """

    def __init__(self, keep: Mask, count: int) -> None:
        self._count = count
        digits = self._digits(keep)
        self._marks = int.from_bytes(digits.translate(bytes.maketrans(b"01", b"\2\0")))
        self.kept = [game for game, digit in enumerate(reversed(digits)) if digit == ord("1")]

    def pack(self, masks: list[Mask]) -> list[Mask]:
        marked = (int.from_bytes(self._digits(mask)) | self._marks for mask in masks)
        return [int(each.to_bytes(self._count).translate(None, b"23"), 2) for each in marked]

    def _digits(self, mask: Mask) -> bytes:
        return f"{mask:0{self._count}b}".encode()


class DiceTable:
    """A row of dice for each game, read across the games."""

    def __init__(self, rows: Sequence[bytes]) -> None:
        self._stride = len(rows[0])
        self._bytes = b"".join(rows)
        self._stages = [
            (gap, int.from_bytes(pattern * (len(rows) // 8 + 1), "little"))
            for gap, pattern in ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55"))
        ]

    def die(self, index: int) -> Number:
        return self._digits(2 * index) + self._digits(2 * index + 1)

    def _digits(self, offset: int) -> Number:
        """Turn a byte for each game into eight masks, by transposing squares of 8 × 8 bits."""
        square = 8 * self._stride
        starts = range(offset, square, self._stride)
        rows = [int.from_bytes(self._bytes[start::square], "little") for start in starts]
        for gap, pattern in self._stages:
            for row in range(8):
                if not row & gap:
                    moved = (rows[row] >> gap ^ rows[row + gap]) & pattern
                    rows[row + gap] ^= moved
                    rows[row] ^= moved << gap
        return rows
