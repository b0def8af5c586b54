"""Loading a file and saving it keeps what the editor does not show, or is refused."""

import datetime
import json
from pathlib import Path

import pytest

import xwidget as xw
from tests.widgets.test_editor import restarted, ring
from xwidget import Editor

pytestmark = pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
BESIDE = {"hints": ["It purrs", "Not a <i>dog</i>"], "explanation": "Anagram of ACT"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def hinted(**fields):
    document = json.loads(xw.write(ring(), "a.ipuz").read_text())
    document["clues"]["Across"][0] = {"number": 1, "clue": "Mouser", **BESIDE}
    Path("a.ipuz").write_text(json.dumps(document | {"date": "03/01/2024"} | fields))
    return "a.ipuz"


def test_an_ipuz_keeps_its_hints_explanations_and_date_through_edits_and_a_restart():
    Editor.load(hinted()).set_clue("1A", "Pet")
    saved = Editor.load("a.ipuz", **restarted()).save()
    assert json.loads(saved.read_text())["clues"]["Across"][0] == {"number": 1, "clue": "Pet", **BESIDE}
    assert xw.read(saved).date == datetime.date(2024, 3, 1)


@pytest.mark.parametrize(
    ("suffix", "spelled"),
    [
        (".jpz", 'citation="Anagram of ACT"'),
        (".xd", "A1 ^Explanation: Anagram of ACT"),
        (".xword", "Anagram"),
    ],
)
def test_other_formats_keep_them_too(suffix, spelled):
    puzzle = xw.read(hinted())
    saved = Editor.load(xw.write(puzzle, f"b{suffix}")).save()
    assert spelled in saved.read_text()
    assert xw.read(saved).word("1A").asides == puzzle.word("1A").asides != ()


def test_a_puz_says_that_it_cannot():
    with pytest.warns(xw.PuzzleWarning, match="the annotations of clues; the hints of clues"):
        Editor.load(hinted()).save("a.puz")


def test_explanations_go_only_where_the_answers_go_openly():
    editor = Editor.load(hinted())
    for file in (
        xw.write(editor.puzzle.without_solution(), "bare.ipuz"),
        editor.save("public.xword", solution="key.xword"),
        editor.save("locked.xword", "key"),
        editor.save("copy.ipuz"),
    ):
        assert "It purrs" in file.read_text() and "Anagram" not in file.read_text()


def test_a_file_with_what_cannot_be_kept_is_replaced_only_when_told():
    editor = Editor.load(hinted(answer="FELINE"))
    for save in (editor.save, lambda: xw.write(xw.read("a.ipuz"), "a.ipuz")):
        with pytest.raises(xw.PuzzleError, match=r"a final answer.*overwrite=True"):
            save()
    assert "FELINE" not in editor.save(overwrite=True).read_text()
