import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import xwidget as xw
from tests.formats.made import RING, everything
from xwidget.puzzle import Progress, Text
from xwidget.samples import sample


@pytest.fixture
def printed(tmp_path):
    return lambda puzzle, name="x.html", **options: xw.write(puzzle, tmp_path / name, **options).read_text(
        "utf-8"
    )


def letters(page):
    """What is in the squares of each grid."""
    return [re.sub("<[^>]*>", "", group) for group in re.findall('<g class="letters".*?</g>', page)]


@pytest.mark.parametrize("name", ["x.html", "x.svg"])
def test_the_grid_is_empty_or_has_the_entries_or_the_solution(printed, name):
    saved = replace(RING, saved=Progress((((0, 0), "Q"),)))
    widget = xw.Crossword(saved)
    widget.write("1A", "cot")
    widget.clear((0, 2))
    assert letters(printed(widget, name)) == [""]
    assert letters(printed(widget, name, letters="solution")) == ["CATAOBOY"]
    assert letters(printed(saved, name, letters="entries")) == ["Q"]
    assert letters(printed(widget, name, letters="entries")) == ["CO"]
    assert letters(printed(widget, name, entries=["cut", " # ", "   "])) == ["CUT"]


def test_a_page_is_self_contained_and_holds_no_answer(printed):
    page = printed(everything())
    assert [part for part in ("<script", "<link", "url(", "HEART", "Why", "<that>") if part in page] == []
    assert [address[:11] for address in re.findall('(?:href|src)="(.*?)"', page)] == ["data:image/"]
    shown = ("This &amp; &lt;that&gt;", "Before", "After", "Horizontales", ">1, 4<", "(3,3)", "<sub>2</sub>")
    assert [part for part in shown if part not in page] == []


def test_a_worksheet_has_a_name_line_and_its_key_in_the_puzzles_language(printed):
    page = printed(replace(RING, lang="pl", explanation=Text.plain("Why")), answer_key=True, name_line=True)
    assert letters(page) == ["", "CATAOBOY"]
    assert re.search("Imię i nazwisko.*Poziomo.*Ring: rozwiązanie.*Why", page, re.DOTALL)


def test_numbers_and_clues_can_be_hidden(printed):
    assert all(part in printed(RING) for part in ('class="numbers"', "Mouser"))
    assert not any(
        part in printed(RING, numbers=False, clues=False) for part in ('class="numbers"', "Mouser")
    )


def test_an_svg_is_a_document_of_the_size_and_colours_asked_for(printed):
    picture = printed(
        everything(), "x.svg", cell_size=25.4, blocks="hatched", grid_color="navy", bar_color="red"
    )
    root = ElementTree.fromstring(picture)
    strokes = {path.get("class"): path.get("stroke") for path in root.iterfind("{*}path")}
    assert float(root.get("width")) == pytest.approx(5 * 96, rel=0.03)
    assert (strokes["hatching"], strokes["bars"], "blocks" in strokes) == ("navy", "red", False)


def test_an_external_stylesheet_is_written_once_and_then_left_alone(printed, tmp_path):
    page, sheet = printed(RING, stylesheet="style/my sheet.css"), tmp_path / "style/my sheet.css"
    assert 'href="style/my%20sheet.css"' in page
    assert ".xw-clue" in sheet.read_text()
    assert ".xw-clue" not in page
    sheet.write_text("/* mine */")
    printed(sample("mini"), stylesheet="style/my sheet.css")
    assert sheet.read_text() == "/* mine */"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"colour": "red"}, "grid_color"),
        ({"blocks": "grey"}, "solid, hatched"),
        ({"cell_size": 0}, "millimetres"),
        ({"text_color": "red; } body { display: none"}, "CSS colour"),
        ({"font": "</style>"}, "font names"),
        ({"entries": ["CAT"]}, "3 rows of 3"),
    ],
)
def test_a_wrong_option_is_named_and_writes_nothing(printed, tmp_path, options, message):
    with pytest.raises(ValueError, match=message):
        printed(RING, **options)
    assert list(tmp_path.iterdir()) == []


def test_a_solution_that_is_not_known_cannot_be_printed(printed):
    with pytest.raises(xw.PuzzleError, match="not known"):
        printed(RING.without_solution(), letters="solution")
