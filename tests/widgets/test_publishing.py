"""`publish` and `embed`, as far as can be seen with no browser."""

import base64
import json
import re
from dataclasses import replace
from html import unescape

import pytest

import xwidget as xw
from tests.teaching.zoo import zoo
from tests.widgets.paging import FakePage
from xwidget import Crossword, Editor, Puzzle, samples
from xwidget.puzzle import Text

SECRET = Puzzle.from_rows(
    [["QUIXOTE", "Ж", "T"], "A#O", "BOY"], {"1A": "Mouser"}, explanation=Text.plain("Windmills")
)


def data_of(html):
    data = json.loads(re.search(r'id="xw-page">(.*?)</script>', html)[1])
    return data | {"encoded": json.loads(base64.b64decode(data["encoded"]))}


@pytest.fixture
def published(tmp_path):
    return lambda *given, **options: xw.publish(*given, tmp_path / "play.html", **options).read_text("utf-8")


def test_the_page_is_at_most_175_kb_beside_its_puzzle(published):
    html = published(SECRET)
    assert len(html.encode()) - len(json.dumps(data_of(html)["puzzle"])) <= 175_000


def test_the_answers_cannot_be_read_at_a_glance(published):
    html = published(SECRET)
    assert "QUIXOTE" not in html
    assert "Windmills" not in html
    assert data_of(html)["encoded"]["answers"][0] == "QUIXOTE"


def test_without_the_solution_the_page_does_not_depend_on_the_answers(published):
    other = Puzzle.from_rows([["SANCHOS", "Ф", "X"], "Y#Z", "UVW"], {"1A": "Mouser"})
    assert published(SECRET, solution=False) == published(other, solution=False)


def test_pages_that_differ_keep_their_letters_apart(published):
    puzzles = [SECRET, replace(SECRET, title="Another"), Puzzle.from_rows(["CAT", "A#O", "BOY"]), SECRET]
    assert len({data_of(published(puzzle))["id"] for puzzle in puzzles}) == 3


def test_no_text_of_a_puzzle_is_markup(published):
    text = "</script></title><!--<script>{css}\u2028"
    html = published(Puzzle.from_rows(["AB"], {"1A": text}, title=text))
    assert (html.count("</script"), html.count("</title>"), html.count("<!--")) == (2, 1, 0)
    assert data_of(html)["puzzle"]["title"] == text


def test_each_widget_is_published_with_an_empty_grid(published):
    cw, ed = Crossword(SECRET), Editor(samples.sample("mini"))
    untouched = published(cw)
    cw.write("3A", "zzz")
    assert published(cw) == untouched == published(SECRET)
    for widget in (ed, zoo(allow_solution=True)):
        assert (
            len(data_of(published(widget))["encoded"]["answers"]) == widget.puzzle.rows * widget.puzzle.cols
        )


def test_a_solution_that_is_not_whole_is_left_out_with_a_warning(published, tmp_path):
    locked = xw.read(xw.write(samples.sample("mini"), tmp_path / "locked.puz", passphrase="1234"))
    with pytest.warns(xw.PuzzleWarning, match="locked"):
        data = data_of(published(locked))
    assert (data["encoded"]["answers"], data["puzzle"]["locked"]) == (None, False)


def test_a_mistake_is_named_and_writes_nothing(tmp_path):
    with pytest.raises(ValueError, match=r"xw\.read"):
        xw.publish("sunday.puz", tmp_path / "play.html")
    with pytest.raises(ValueError, match=r"\.html"):
        xw.publish(SECRET, tmp_path / "sunday.puz")
    assert not list(tmp_path.glob("*.*"))


def test_embed_is_the_same_page_on_one_line(published):
    frame = xw.embed(SECRET)._repr_html_()
    assert unescape(re.search('srcdoc="([^"]*)"', frame)[1]) == published(SECRET)
    assert "\n" not in frame


def test_the_menus_download_the_same_page(published):
    puzzle = replace(samples.sample("mini"), title="../Çay: 1/2")
    for widget in (Crossword(puzzle), Editor(puzzle)):
        value = FakePage(widget).ask("publish", solution=False)["value"]
        assert (value["file"], value["text"]) == ("Çay-1-2.html", published(widget, solution=False))
