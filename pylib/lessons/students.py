"""What a student's own numbers are drawn from: a platform's id for them, or else their name.

Handed-in answers are about these numbers, so nothing here may ever give another result.
"""

from __future__ import annotations

import unicodedata

from pylib.chance import Chance

_UNWRITTEN = ("Z", "P", "Cc", "Cf")  # Spaces, punctuation, and what can't be seen.


def plain_name(name: str) -> str:
    """One form for all the ways in which a name gets typed.

    >>> plain_name(" Kim  Min-su"), plain_name("ＫＩＭ minsu")
    ('kimminsu', 'kimminsu')
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(char for char in folded if not unicodedata.category(char).startswith(_UNWRITTEN))


def chance_for(student: str, example: str) -> Chance:
    """This student's stream of choices, for inputs like the teacher's ``example``.

    >>> chance_for("김 민수", "1,2").below(1000) == chance_for("김민수", "1,2").below(1000)
    True
    """
    text = f"{plain_name(student)}\n{example}"
    return Chance(int.from_bytes(text.encode(errors="surrogatepass")))
