"""The names in a C++ source: of its containers, and of its structs' fields.

Only names are taken from the text. What the program does is learnt by running it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pylib.grading.cpp.tokens import CppToken, bare, tokens_of

KINDS = {"deque": "deque", "queue": "deque", "stack": "deque", "vector": "vector"}

_CHANGES = r"(?:push|pop|emplace)(?:_back|_front)?|insert|erase|clear|assign|resize|swap"
_RECEIVER = re.compile(rf"(\w+(?: \[ [^\[\]]+ \])*) (?:\.|->) (?:{_CHANGES}) \(")
_KEYWORDS = re.compile(
    "auto|bool|char|class|const|default|delete|double|enum|float|int|long|noexcept|operator|short"
    "|signed|struct|try|union|unsigned|void|volatile"
)
_CLOSING = {"(": ")", "[": "]", "{": "}", "<": ">"}


@dataclass(frozen=True, slots=True)
class Declared:
    """A container that is made on one of ``lines``: its statement's or, for a field, its struct's.

    With ``auto``, the ``kind`` is unknown. An array has a ``length``, which is 0 if unknown.
    """

    name: str
    kind: str | None
    lines: range
    is_field: bool
    length: int | None


def uses(code: str, kind: str) -> bool:
    """Whether bare code has the standard container of this name, and none of its own."""
    is_declared = re.search(rf"\b{kind} (<|\w+ [={{(])", code)
    return bool(is_declared) and not re.search(rf"\b(class|struct) {kind}\b", code)


def containers(source: str) -> list[Declared]:
    """In the order in which they are declared.

    >>> [each.name for each in containers("using Q = deque<int>; Q a{1, 2}, &b = a, c[2];")]
    ['a', 'c']
    """
    tokens = tokens_of(source)
    texts = [*(token.text for token in tokens), ";", ";"]
    kinds: dict[str, str | None] = {**KINDS, "auto": None}
    bodies, found, place = list(_struct_bodies(tokens)), [], 0
    while place < len(tokens):
        first, place = place, place + 1
        if texts[first] not in kinds:
            continue
        place = _after(texts, place) if texts[place] == "<" else place
        before = texts[: first - 2 if texts[first - 1] == "::" else first][-3:]
        if before[:1] == ["using"] or before[1:2] == ["define"]:
            kinds[before[1] if before[0] == "using" else before[2]] = kinds[texts[first]]
        elif before[-1:] == ["typedef"]:
            kinds[texts[place]] = kinds[texts[first]]
            place += 1
        elif before[-1:] not in (["("], [","]):  # A parameter is made where the call is.
            struct = next((lines for lines, members in bodies if first in members), None)
            for name, length, last in _declarators(texts, place):
                lines = range(tokens[first].line, tokens[min(last, len(tokens) - 1)].line + 1)
                kind = kinds[texts[first]]
                found.append(Declared(name, kind, struct or lines, bool(struct), length))
    return found


def field_names(source: str) -> list[str]:
    """What may be the name of a field in any struct.

    >>> field_names("struct Card { int rank = MAX, suit; int f(int x) const { return x; } };")
    ['rank', 'suit']
    """
    tokens, names = tokens_of(source), []
    for _, members in _struct_bodies(tokens):
        text = re.sub(r"= [^,;]*", "", " ".join(tokens[place].text for place in members))
        names += re.findall(r"(?<=[\w>*&,}] )([A-Za-z_]\w*)(?= +[;,\[{])", text)
    return [name for name in dict.fromkeys(names) if not _KEYWORDS.fullmatch(name)]


def undeclared(source: str) -> list[str]:
    """The names that pasted lines use as containers from the first time that they appear.

    >>> undeclared("string s; s.push_back('a'); d.push_back(1); e[0] = 2;")
    ['d', 'e']
    """
    code = f"; {bare(source)}"
    used = re.finditer(rf"(?<![.>:] )\b(\w+) \. (?:{_CHANGES}) \(|(?<=[;{{}}] )(\w+) \[", code)
    names = dict.fromkeys(match[1] or match[2] for match in used)
    first_use = {name: re.search(rf"(\S+) {name} (\S+)", code) for name in names}
    return [
        name
        for name, use in first_use.items()
        if use and name != "delete" and not _KEYWORDS.fullmatch(name)
        if use[2] == "." or (use[2] == "[" and use[1] in ";{})")
    ]


def receivers(line: str) -> list[str]:
    """What a line of code changes, as it is written there.

    >>> receivers("lines[i + 1].push_back(x);")
    ['lines[i+1]']
    """
    code = " ".join(token.text for token in tokens_of(line))
    return [name.replace(" ", "") for name in _RECEIVER.findall(code)]


def _declarators(texts: list[str], place: int) -> Iterator[tuple[str, int | None, int]]:
    """Each variable's name, its length if it is an array, and the place of its last token."""
    while True:
        name, following = texts[place : place + 2]
        is_function = following == "(" and texts[_after(texts, place + 1)] in ("{", "const")
        length = None
        if following == "[":
            length = int(texts[place + 2]) if texts[place + 2].isdecimal() else 0
        if is_function or not (name.isidentifier() or name in "&*") or following == ":":
            return
        while texts[place] not in (",", ";", ")", "}"):
            place = _after(texts, place) if texts[place] in ("(", "[", "{") else place + 1
        if name.isidentifier():
            yield name, length, place
        if texts[place] != ",":
            return
        place += 1


def _struct_bodies(tokens: list[CppToken]) -> Iterator[tuple[range, list[int]]]:
    """Each struct's lines, and the places of its tokens that are in no further bracket."""
    texts = [*(token.text for token in tokens), ";", ";"]
    for first, text in enumerate(texts):
        if text not in ("struct", "class") or texts[first - 1] in ("enum", "<", ","):
            continue
        place = next(at for at in range(first, len(texts)) if texts[at] in ("{", ";", "(", ")"))
        if texts[place] != "{":
            continue
        stop, members = min(_after(texts, place), len(tokens)), []
        place += 1
        while place < stop - 1:
            members.append(place)
            is_bracket = texts[place] in "([{" or (
                texts[place] == "<" and _is_template(texts, place)
            )
            place = _after(texts, place) - 1 if is_bracket else place + 1
        yield range(tokens[first].line, tokens[stop - 1].line + 1), members


def _is_template(texts: list[str], place: int) -> bool:
    return (
        texts[place - 1] != "operator" and ";" not in texts[place : _after(texts, place) + 1][:-1]
    )


def _after(texts: list[str], opening: int) -> int:
    """The place after the bracket that closes this one, or else of the last but one token."""
    depth, closing = 0, _CLOSING[texts[opening]]
    for place in range(opening, len(texts) - 2):
        depth += (texts[place] == texts[opening]) - (texts[place] == closing)
        if depth == 0:
            return place + 1
    return len(texts) - 2
