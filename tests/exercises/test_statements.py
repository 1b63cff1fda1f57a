import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.exercises.statements import blocks_of, parse


def span(text, kind="text"):
    return {"kind": kind, "text": text}


def test_a_statement_becomes_blocks_and_html_stays_text():
    statement = parse(
        "# Sum\n\nAdd `a`\nup.\n\n## Rules\nUse <b>**care**:\n- one\n  more\n- `**two`\n"
        "```python\nx\n\n---\n```\n---\nFirst.\n\nAgain.\n---\nSecond.\n---\n"
    )
    assert (statement.title, statement.summary) == ("Sum", "Add a up.")
    assert statement.blocks == [
        {"kind": "heading", "spans": [span("Rules")]},
        {"kind": "paragraph", "spans": [span("Use <b>"), span("care", "strong"), span(":")]},
        {"kind": "list", "items": [[span("one more")], [span("**two", "code")]]},
        {"kind": "code", "text": "x\n\n---"},
    ]
    assert list(map(len, statement.hints)) == [2, 1]


def test_text_without_a_title_can_be_read_as_blocks():
    assert blocks_of("One.\n---\n- two") == [
        {"kind": "paragraph", "spans": [span("One.")]},
        {"kind": "list", "items": [[span("two")]]},
    ]


@pytest.mark.parametrize("text", ["", "Sum\n\nAdd.", "# Sum", "# Sum\n- one"])
def test_a_title_and_a_summary_are_required(text):
    with pytest.raises(ValueError, match="Title"):
        parse(text)


@given(st.lists(st.sampled_from(["\n", "- ", "## ", "```", "---", "`", "**", "a", " "])))
def test_any_body_can_be_read(pieces):
    assert parse("# Title\n\nSummary.\n\n" + "".join(pieces)).summary == "Summary."


def test_a_numbered_list_keeps_its_items_apart():
    items = [[span("one more")], [span("two")]]
    assert blocks_of("Do:\n1. one\n   more\n2. two")[1] == {"kind": "numbered", "items": items}
