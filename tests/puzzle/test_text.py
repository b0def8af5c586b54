import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget.puzzle import Span, Text
from xwidget.puzzle.html import from_html, to_html
from xwidget.puzzle.text import STYLES

texts = st.lists(st.tuples(st.text("a <>&;\n/b", max_size=5), st.text(STYLES, max_size=3))).map(Text.of)


def test_texts_that_look_the_same_are_equal():
    assert Text.of([("a", "ib"), ("", "u"), ("b", "bi")]) == Text((Span("ab", "bi"),))
    assert Text.plain("a") + Text.plain("b") == Text.plain("ab")
    assert not Text.plain("")


@given(texts, st.integers(0, 12))
def test_slices_join_to_the_whole(text, cut):
    assert text.slice(0, cut) + text.slice(cut, len(str(text))) == text
    assert str(text.strip()) == str(text).strip()


@pytest.mark.parametrize(
    ("markup", "spans"),
    [
        ("<EM>a<strong>b</EM>c</strong></b>", [("a", "i"), ("b", "bi"), ("c", "b")]),
        ("<p>a<br/>b</p><p>c</p>", [("a\nb\nc", "")]),
        ('<a href="x"><span style="y">a</span></a>', [("a", "")]),
        ('<span class="spoiler">a<span>b</span>c</span>d', [("abc", "x"), ("d", "")]),
        ("<script>1 < 2</script>", [("<script>1 < 2</script>", "")]),
        ("cut&copy &copy; &#x131; &lt;b&gt;", [("cut&copy © ı <b>", "")]),
    ],
)
def test_html_gives_styles_and_whatever_else_stays_as_typed(markup, spans):
    assert from_html(markup).spans == tuple(Span(*span) for span in spans)


@given(texts)
def test_html_round_trips(text):
    assert from_html(to_html(text.strip())) == text.strip()
