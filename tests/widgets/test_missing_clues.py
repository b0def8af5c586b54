"""Every outlet that publishes a draft says which words have no clue."""

import pytest

import xwidget as xw
from tests.widgets.paging import FakePage
from xwidget import Editor

pytestmark = pytest.mark.filterwarnings("error::xwidget.PuzzleWarning")


@pytest.fixture
def ed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Editor(xw.Puzzle.from_rows(["CAT", "A#O", "BOY"], {"1A": "Mouser", "1D": "Taxi", "2D": " "}))


OUTLETS = {
    **{s: lambda ed, s=s: xw.write(ed, f"x{s}") for s in (".ipuz", ".puz", ".xword", ".html", ".pdf")},
    "manuscript": lambda ed: xw.write(ed, "x.pdf", manuscript=True),
    "publish": lambda ed: xw.publish(ed, "x.html"),
    "embed": xw.embed,
    "save a print": lambda ed: ed.save("x.pdf"),
    "save for solvers": lambda ed: ed.save("x.puz"),
}


@pytest.mark.parametrize("name", OUTLETS)
def test_a_call_warns(ed, name):
    with pytest.warns(xw.PuzzleWarning, match="2 words have no clue: 3A, 2D") as caught:
        OUTLETS[name](ed)
    assert [warning.filename for warning in caught] == [__file__]


def test_a_page_is_told(ed):
    page, played = FakePage(ed), FakePage(ed.play())
    replies = [
        page.ask("publish", solution=True),
        page.ask("download", path="x.puz", options={}),
        page.ask("save", path="x.pdf", options={}),
        page.ask("save", path="x.ipuz", options={}),
        played.ask("print", suffix=".html", options={}),
    ]
    assert [reply["value"]["unclued"] for reply in replies] == [["3A", "2D"]] * len(replies)


def test_a_page_is_told_what_was_left_out_with_no_python(ed):
    ed.save("locked.xword", "key")
    [note] = FakePage(ed).ask("save", path="x.ipuz", options={})["value"]["lost"]
    assert note.endswith("Give it a passphrase or a solution file of its own.")


def test_saving_ones_work_and_printing_no_clues_say_nothing(ed):
    ed.save("x.xword")
    xw.write(ed.puzzle, "converted.ipuz")
    xw.write(ed, "x.svg")
    xw.write(ed, "x.pdf", clues=False)
    with pytest.warns(xw.PuzzleWarning, match="no clue"):
        path = str(ed.save("x.ipuz"))
    ed.save()
    assert FakePage(ed).ask("save", path=path, options={})["value"]["unclued"] == []
