import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.exercises.statements import blocks_of, parse, plain, walk


def shape(blocks):
    """Such as paragraph(a strong(b)), with each block's detail in square brackets."""
    return "".join(
        block.text
        if block.kind == "text"
        else f"{block.kind}{f'[{block.detail}]' if block.detail else ''}"
        f"({block.text}{shape(block.children)})"
        for block in blocks
    )


def test_a_statement_has_a_title_a_summary_a_task_and_hints():
    statement = parse(
        "# Sum\n\nAdd `a`\nup.\n\n## Rules\nUse **care**:\n- one\n  more\n- `**two`\n"
        "```python\nx\n\n---\n```\n***\n---\nFirst.\n\nAgain.\n---\nSecond.\n---\n"
    )
    assert (statement.title, statement.summary) == ("Sum", "Add a up.")
    assert shape(statement.blocks) == (
        "heading[h2](Rules)paragraph(Use strong(care):)"
        "bullet_list(list_item(one more)list_item(code_inline(**two)))code_block(x\n\n---)hr[*]()"
    )
    assert list(map(shape, statement.hints)) == [
        "paragraph(First.)paragraph(Again.)",
        "paragraph(Second.)",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3. a\n   - *b*", "ordered_list[3](list_item(abullet_list(list_item(em(b)))))"),
        (
            "a | b\n--- | -:\n1 | 2",
            "table(thead(tr(th(a)th[right](b)))tbody(tr(td(1)td[right](2))))",
        ),
        ("[a](https://example.org)", "paragraph(link[https://example.org](a))"),
        ("![a *b*](<../my pictures/c.png>)", "paragraph(image[my pictures/c.png](a b))"),
        ("**50%**입니다", "paragraph(strong(50%)입니다)"),
        ("값은**3**이고 **`x`**는", "paragraph(값은strong(3)이고 strong(code_inline(x))는)"),
        (r"\*\*a\*\* &lt;", "paragraph(**a** <)"),
    ],
)
def test_commonmark(text, expected):
    assert shape(blocks_of(text, "lessons")) == expected


@pytest.mark.parametrize(
    "text",
    ["<script>alert(1)</script>", "<img src=x onerror=a()>", "[a](javascript:alert(1))", "<b>"],
)
def test_html_and_scripts_stay_text(text):
    assert shape(blocks_of(text)) == f"paragraph({text})"


@pytest.mark.parametrize(
    "address", ["JaVaScRiPt:a()", "java&#115;cript:a()", "data:image/png;a", "blob:a", "//a.org"]
)
def test_only_the_web_mail_and_our_screens_are_linked(address):
    assert "link" not in [block.kind for block in walk(blocks_of(f"[a]({address})"))]


@pytest.mark.parametrize("text", ["", "Sum\n\nAdd.", "# Sum", "# Sum\n- one"])
def test_a_title_and_a_summary_are_required(text):
    with pytest.raises(ValueError, match="Title"):
        parse(text)


@given(st.lists(st.sampled_from(["\n", "- ", "## ", "```", "---", "`", "**", "가", " ", "|", ">"])))
def test_any_body_can_be_read(pieces):
    statement = parse("# Title\n\nSummary.\n\n" + "".join(pieces))
    assert statement.summary == "Summary."
    assert plain(statement.blocks).count("가") <= pieces.count("가")
