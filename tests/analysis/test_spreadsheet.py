"""Text from a file stays text when any of our tables is exported."""

import csv
import pickle

import openpyxl
import pytest

import xwidget as xw
from xwidget.catalog.doctor import Finding

FORMULA = "=1+1"


@pytest.fixture
def solved(tmp_path):
    clues = {"1A": FORMULA, "3A": "-ish", "1D": "#1 hit", "2D": "#REF!"}
    puzzle = xw.Puzzle.from_rows(["CAT", "A#O", "BOY"], clues, title=FORMULA, author="@x;=2")
    (tmp_path / "mine").mkdir()
    xw.write(puzzle, tmp_path / "mine" / "2024-03-01.ipuz")
    xw.add_folder(tmp_path / "mine", "mine")
    xw.write(xw.Puzzle.from_rows(["CAT"], {"1A": FORMULA}), tmp_path / "mine" / "other.ipuz")
    cw = xw.Crossword.on("mine", "2024-03-01")
    for word in puzzle.words:
        cw.write(word.id, word.answer)
    return cw


TABLES = {
    "archive": lambda cw: xw.archive("mine"),
    "a month": lambda cw: xw.archive("mine", "2024-03"),
    "history": lambda cw: xw.history(),
    "clues": lambda cw: xw.clues(),
    "a folder's clues": lambda cw: xw.clues(spoilers=True).iloc[4:],
    "words": lambda cw: cw.words(),
    "view": lambda cw: xw.browse(xw.archive("mine")).view,
    "past clues": lambda cw: xw.Editor(xw.Puzzle.from_rows(["CAT"])).past_clues("1A"),
    "skipped": lambda cw: xw.Exercise.from_words({FORMULA: "Sum", "cat": "Pet", "tea": "Drink"}).skipped,
    "filtered": lambda cw: xw.clues().query("length == 3").sort_values("clue")[["answer", "clue"]],
    "counted": lambda cw: xw.clues()["clue"].value_counts(),
    "counted in pairs": lambda cw: xw.clues()[["clue", "answer"]].value_counts(),
    "grouped": lambda cw: xw.clues().groupby("clue")["length"].mean(),
    "pickled": lambda cw: pickle.loads(pickle.dumps(xw.clues())),
}


@pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
@pytest.mark.parametrize("name", TABLES)
def test_no_table_exports_a_formula(solved, tmp_path, name):
    table = TABLES[name](solved)
    assert FORMULA in table.reset_index().to_numpy().ravel().tolist()
    for separator in ",;":
        cells = [cell for row in csv.reader(table.to_csv().splitlines(), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert f"'{FORMULA}" in table.to_csv()
    if "finished" in getattr(table, "columns", ()):
        table = table.drop(columns="finished")  # Excel takes no time zones.
    table.to_excel(tmp_path / "table.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "table.xlsx").active
    assert not [cell.value for row in sheet for cell in row if cell.data_type in "fe"]


def test_other_text_is_exported_as_it_is_and_the_table_stays(solved):
    table = solved.words()
    assert table["clue"].to_csv(index=False, header=False).splitlines() == [
        "'=1+1",
        "'-ish",
        "#1 hit",
        "'#REF!",
    ]
    assert table["clue"][1] == "-ish"


def test_a_column_that_is_named_by_a_clue_can_be_chosen(solved):
    table = solved.words().set_index("clue")[["answer"]].T
    assert table.to_csv(columns=["-ish"], index=False).split() == ["'-ish", "BOY"]


def test_what_a_site_said_is_text_in_the_doctors_table(monkeypatch):
    finding = Finding("mine", True, False, "", FORMULA)
    monkeypatch.setattr("xwidget.analysis.doctor.examine", lambda catalog: [finding])
    assert f",'{FORMULA}" in xw.doctor().to_csv()
