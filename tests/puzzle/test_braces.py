import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget.puzzle import Text
from xwidget.puzzle.braces import MarkupError, from_braces, from_braces_or_plain, to_braces


@pytest.mark.parametrize(
    ("markup", "spans"),
    [
        ("{@b x {@i y}}", [("x ", "b"), ("y", "bi")]),
        ("{@ub:both}", [("both", "bu")]),
        ("{@h 2{@l 3}}", [("2", "h"), ("3", "l")]),
        ("{@b  two}", [(" two", "b")]),
        (r"\{a\} \\ \x", [(r"{a} \ x", "")]),
        ("a { b {@ c {@B d", [("a { b {@ c {@B d", "")]),
        ("ends in \\", [("ends in \\", "")]),
    ],
)
def test_markup_is_read(markup, spans):
    assert list(from_braces(markup).spans) == spans


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ("{@x a}", "no style 'x'"),
        ("{@hl a}", "both high"),
        ("{@b a", "never closed"),
        ("a}", "closes no span"),
    ],
)
def test_faulty_markup_names_its_fault_or_is_shown_as_typed(markup, cause):
    with pytest.raises(MarkupError, match=cause):
        from_braces(markup)
    assert from_braces_or_plain(markup) == Text.plain(markup)


def test_spans_are_written_flat_with_their_keys_in_order():
    assert to_braces(from_braces("{@u x {@b y}} \\{")) == "{@u x }{@bu y} \\{"


def test_deep_nesting_needs_no_recursion():
    assert from_braces("{@b " * 20_000 + "x" + "}" * 20_000) == Text.of([("x", "b")])


@given(st.lists(st.tuples(st.text("a {}@\\b", max_size=6), st.sampled_from(["", "b", "iu", "h"]))))
def test_any_text_comes_back_and_no_span_brace_follows_a_backslash(spans):
    text = Text.of(spans)
    markup = to_braces(text)
    assert str(from_braces(markup)) == str(text)
    assert "\\" in str(text) or from_braces(markup) == text
    assert not any(len(run) % 2 == 0 for run in re.findall(r"(\\+)[{}]", markup))
