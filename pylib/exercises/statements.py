"""An exercise's words: a little Markdown, read into blocks so that the page never gets HTML.

A file has a ``#`` title, a paragraph that sums it up, and the statement. After a line of ``---``
come the hints, each ended by the next such line. Paragraphs, ``##`` headings, ``-`` and ``1.``
lists, fenced code, inline code and ``**strong**`` text are understood; all else stays as typed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, TypedDict

_MARKUP = re.compile(r"`([^`]+)`|\*\*(.+?)\*\*")
_FENCE = "```"
_RULE = "---"
_LIST_STARTS = ("- ", "1. ")


class TextSpan(TypedDict):
    kind: Literal["text", "code", "strong"]
    text: str


class TextBlock(TypedDict):
    kind: Literal["paragraph", "heading"]
    spans: list[TextSpan]


class ListBlock(TypedDict):
    kind: Literal["list", "numbered"]
    items: list[list[TextSpan]]


class CodeBlock(TypedDict):
    kind: Literal["code"]
    text: str


Block = TextBlock | ListBlock | CodeBlock


@dataclass(frozen=True, slots=True)
class Statement:
    title: str
    summary: str
    blocks: list[Block]
    hints: list[list[Block]]


def parse(text: str) -> Statement:
    """Read a statement, or raise ``ValueError`` if it lacks its title or its summary."""
    first, _, rest = text.strip().partition("\n")
    sections: list[list[Block]] = [[]]
    for block in _blocks(iter(rest.splitlines())):
        if block is None:
            sections.append([])
        else:
            sections[-1].append(block)
    body, *hints = sections
    if not first.startswith("# ") or not body or body[0]["kind"] != "paragraph":
        raise ValueError("a statement begins with a '# Title' line and a paragraph that sums it up")
    summary = "".join(span["text"] for span in body[0]["spans"])
    return Statement(first[2:].strip(), summary, body[1:], [hint for hint in hints if hint])


def blocks_of(text: str) -> list[Block]:
    """Read text that has no title and no hints, such as a step of a lesson."""
    return [block for block in _blocks(iter(text.splitlines())) if block]


def _blocks(lines: Iterator[str]) -> Iterator[Block | None]:
    """The blocks in order, with None for each rule."""
    pending: list[str] = []
    for line in map(str.rstrip, lines):
        stands_alone = line in ("", _RULE) or line.startswith((_FENCE, "## "))
        starts_list = line.startswith(_LIST_STARTS) and pending and not _is_list(pending)
        if pending and (stands_alone or starts_list):
            yield _prose(pending)
            pending = []
        if not stands_alone:
            pending.append(line)
        elif line == _RULE:
            yield None
        elif line.startswith(_FENCE):
            code = takewhile(lambda line: not line.startswith(_FENCE), lines)
            yield {"kind": "code", "text": "\n".join(code)}
        elif line:
            yield {"kind": "heading", "spans": _spans(line[3:])}
    if pending:
        yield _prose(pending)


def _is_list(lines: list[str]) -> bool:
    return lines[0].startswith(_LIST_STARTS)


def _prose(lines: list[str]) -> Block:
    text = "\n".join(lines)
    if _is_list(lines):
        has_bullets = text.startswith("- ")
        mark = "- " if has_bullets else r"[0-9]+\. "
        items = re.split(f"^{mark}", text, flags=re.MULTILINE)[1:]
        spans = [_spans(item.removesuffix("\n")) for item in items]
        return {"kind": "list" if has_bullets else "numbered", "items": spans}
    return {"kind": "paragraph", "spans": _spans(text)}


def _spans(text: str) -> list[TextSpan]:
    kinds: tuple[Literal["text", "code", "strong"], ...] = ("text", "code", "strong")
    pieces = _MARKUP.split(re.sub(r"\s*\n\s*", " ", text))
    return [{"kind": kinds[at % 3], "text": piece} for at, piece in enumerate(pieces) if piece]
