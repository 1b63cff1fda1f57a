"""Text as people save and type it, made plain for the parsers."""

from __future__ import annotations

import unicodedata

from pylib.errors import InputError

_LONGEST_QUOTE = 24

_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\u2212\u2010\u2011\u2012\u2013\u2014"), "-"),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a")),
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    ord("\r"): "\n",
}


def decode(data: bytes) -> str:
    """Read a file as UTF-8, as UTF-16 (PowerShell's ``>``) or as Korean Windows saves it."""
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        encodings = ["utf-32"]
    elif data.startswith((b"\xff\xfe", b"\xfe\xff")):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp949"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text
    raise InputError("core.error.not_text")


def normalise(text: str) -> str:
    """Turn full-width characters, minus signs, odd spaces and line ends into plain ASCII.

    Not NFKC, which would quietly read ``2²`` as ``22``.
    """
    text = text.replace("\r\n", "\n").translate(_LOOKALIKES)
    if text.isascii():
        return text
    return "".join(" " if unicodedata.category(char) == "Zs" else char for char in text)


def excerpt(text: str) -> str:
    """The user's text, short and printable enough to quote in a message."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown
