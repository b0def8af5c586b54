"""The columns that `archive()` has for a puzzle at hand."""

import datetime as dt
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pandas as pd
import pytest

import xwidget as xw
from tests.records.solving import KITAP, RING, Page, daily, solve
from xwidget.catalog import answers
from xwidget.catalog.search import keys_with_clue
from xwidget.library import Library
from xwidget.samples.made_up_folder import make_folder
from xwidget.store import Store, puzzles, schema

MEASURES = ["debuts", "familiar", "hardness"]
COT = xw.Puzzle.from_rows(["COT", "A#O", "BOY"], {word.id: word.clue for word in RING.words}, title="Cot")


@pytest.fixture
def add(tmp_path):
    def add(**files):
        (tmp_path / "mine").mkdir(exist_ok=True)
        for name, puzzle in files.items():
            xw.write(puzzle, tmp_path / "mine" / f"{name}.ipuz", overwrite=True)
        xw.add_folder(tmp_path / "mine")
        return xw.archive("mine")

    return add


def on(day, puzzle, **details):
    return replace(puzzle, date=dt.date(2024, 3, day), **details)


def test_a_folders_columns(add):
    table = add(
        b=on(1, RING, author="By Grey Heron / Ed. Barn Owl"),
        a=on(2, COT, author="G. HERON", editor="B. Owl"),
        c=on(3, KITAP),
        d=on(4, RING.without_solution()),
    )
    assert table["author"].tolist() == ["Grey Heron", "Grey Heron", "", ""]
    assert table["editor"].tolist() == ["Barn Owl", "Barn Owl", "", ""]
    assert table["grid"].tolist()[1:] == [".../.#./...", "...../.###./.....", ".../.#./..."]
    assert table["debuts"].tolist() == [4, 1, 4, pd.NA]
    assert table["familiar"].tolist()[:3] == [0, 0, 0]
    assert table.loc[3, MEASURES].isna().all()
    assert table["hardness"][2] == 100
    assert table[MEASURES].dtypes.tolist() == ["Int64", "float64", "float64"]
    assert not any(answer in table.to_csv() for answer in ("CAT", "BOY", "KİTAP"))
    assert xw.archive("mine", "2024-04").dtypes.equals(table.dtypes)

    Page(daily("2024-03-01", puzzle=COT)).type("1A", "COT")
    solve(xw.Crossword(table.iloc[0]).puzzle)
    assert xw.archive("mine")["familiar"].tolist()[:3] == [1, 0.75, 0]
    assert xw.clues()["author"].tolist() == ["Grey Heron"] * 4
    assert xw.clues("C?T", source="mine", spoilers=True)["author"].tolist() == ["Grey Heron"] * 2
    assert {use.author for use in answers.uses(Library.default().catalog, "BOY", "mine")} == {"Grey Heron"}


def test_a_site_has_them_only_for_the_puzzles_that_were_fetched(site):
    columns = ["editor", "grid", *MEASURES]
    before = xw.archive("haberturk", "2024-03")
    assert before[columns].isna().all(axis=None)
    puzzles.keep(Library.default().store, daily("2024-02-01"))
    puzzles.keep(Library.default().store, daily("2024-03-02", puzzle=replace(COT, author="by Turna")))
    table = xw.archive("haberturk", "2024-03")
    assert table.loc[1, ["author", "rows", "editor", "grid", "debuts"]].tolist() == [
        "Turna",
        3,
        "",
        ".../.#./...",
        1,
    ]
    assert table.drop(1)[columns].isna().all(axis=None)
    assert table.dtypes.equals(before.dtypes)


def test_hardness_is_in_the_middle_when_there_is_nothing_to_tell_apart(add):
    assert add(a=on(1, RING))["hardness"].tolist() == [50]
    assert add(b=on(2, RING))["hardness"].tolist() == [50, 50]


def test_questions_are_harder_than_plain_clues_and_blanks_are_easier(add):
    def clued(clue):
        return xw.Puzzle.from_rows(RING.solution, {word.id: clue for word in RING.words})

    table = add(a=clued("A ___"), b=clued("A pet"), c=clued("Pets?"))
    assert table["hardness"].tolist() == [0, 50, 100]


def test_hardness_follows_the_puzzle_and_not_its_date(tmp_path):
    folder = make_folder(tmp_path / "mine", 14)
    xw.add_folder(folder)
    table = xw.archive("mine")
    days = table.groupby("title")["hardness"].mean()
    assert days["Monday's puzzle"] < 50 < days["Saturday's puzzle"]
    for n, path in enumerate(table["path"]):
        shutil.move(path, folder / f"1999-01-{20 - n:02}.puz")
    assert xw.archive("mine")["hardness"].tolist() == table["hardness"].tolist()[::-1]


def test_an_unreadable_file_has_no_status_and_a_filled_puzzle_has_its_own(add, tmp_path):
    add(a=RING.without_solution())
    (tmp_path / "mine/bad.puz").write_bytes(b"nonsense")
    page = Page(xw.Crossword(xw.archive("mine").iloc[0]).puzzle)
    for word in RING.words:
        page.type(word.id, word.answer)
    table = xw.archive("mine")
    assert table["status"][0] == "filled"
    assert table.loc[1, ["status", "editor", "grid", *MEASURES]].isna().all()


@pytest.mark.parametrize(
    ("text", "count"),
    [("miner's", 2), ("MINER’S", 2), ("find  miner’s", 2), ('"big" - find', 1), ("find lad", 0)],
)
def test_a_search_takes_any_apostrophe_and_a_clues_words_in_any_order(add, text, count):
    clues = {"1A": "Miner’s “big” find — or not", "1D": "Miner's find", "3A": "Lad"}
    puzzle = xw.Puzzle.from_rows(RING.solution, clues)
    add(a=puzzle)
    solve(daily("2024-03-01", puzzle=puzzle))
    for source in ("mine", "haberturk"):
        assert len(xw.clues(text=text, source=source, spoilers=True)) == count
        assert len(keys_with_clue(Library.default().catalog, text, [source])) == min(count, 1)


def test_a_folder_that_version_6_indexed_gains_the_columns(add, tmp_path):
    expected = add(a=on(1, RING, editor="Barn Owl"), b=on(2, COT))
    (tmp_path / "old").mkdir()
    with closing(sqlite3.connect(tmp_path / "old/xwidget.sqlite3", isolation_level=None)) as db:
        schema.migrate(db, {version: schema.MIGRATIONS[version] for version in (1, 6)})
        columns = schema.columns(db)
        db.execute("ATTACH ? AS new", (str(Library.default().store.path),))
        for table in ("folders", "folder_files", "folder_clues"):
            names = ", ".join(name for owner, name in columns if owner == table)
            db.execute(f"INSERT INTO main.{table} ({names}) SELECT {names} FROM new.{table}")
    with closing(Store(tmp_path / "old")) as store, Library(store).as_default():
        assert len(answers.uses(Library.default().catalog, "BOY")) == 2
        assert xw.archive("mine").equals(expected)
        assert len(answers.uses(Library.default().catalog, "BOY")) == 2
