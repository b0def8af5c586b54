import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget.puzzle.markdown import from_markdown


@pytest.mark.parametrize(
    ("markup", "spans"),
    [
        (
            "*a* **b** ~~c~~ ||d||",
            [("a", "i"), (" ", ""), ("b", "b"), (" ", ""), ("c", "s"), (" ", ""), ("d", "x")],
        ),
        ("_a_ __b__ ~c~", [("a", "i"), (" ", ""), ("b", "b"), (" ", ""), ("c", "s")]),
        ("[a](https://example.org) `*b*` &eacute; <https://c.test>", [("a *b* é https://c.test", "")]),
        (":no-refs[*3D* [sic]] a", [("3D", "i"), (" [sic] a", "")]),
        ("_a ___ b_", [("a ___ b", "i")]),
        ("a\n\nb", [("a\n\nb", "")]),
        ("***a***", [("a", "bi")]),
        ("**a *b***", [("a ", "b"), ("b", "bi")]),
        ("||a *b*||", [("a ", "x"), ("b", "ix")]),
        ('*"Up"* star', [('"Up"', "i"), (" star", "")]),
        ("*Star of (*Up*)", [("*Star of (", ""), ("Up", "i"), (")", "")]),
        (r"M\*A\*S\*H \o/", [(r"M*A*S*H \o/", "")]),
    ],
)
def test_styles(markup, spans):
    assert list(from_markdown(markup).spans) == spans


@pytest.mark.parametrize(
    "typed",
    [
        "*Theme",
        '"___-___" or ___',
        "2 * 3 * 4",
        "a || b",
        "~5 to ~6",
        "<b>a</b>",
        "***",
        "* Theme",
        "1. a_b_c",
        "[Sigh]",
        "# of __",
        ":no-refs[a",
    ],
)
def test_what_stays_as_typed(typed):
    assert from_markdown(typed).spans == ((typed, ""),)


@given(st.text("ab *~|_.", max_size=30))
def test_only_marks_are_ever_dropped(markup):
    marks = str.maketrans("", "", "*~|_ ")
    assert str(from_markdown(markup)).translate(marks) == markup.translate(marks)
