"""A folder as a source: its files, dates, changes, Next, streaks and clues."""

import datetime as dt
import fnmatch
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import xwidget as xw
from tests.posix import needs_posix
from tests.widgets.paging import FakePage
from xwidget import Crossword, formats
from xwidget.catalog import folder_index
from xwidget.catalog.search import keys_with_clue
from xwidget.library import Library
from xwidget.sources.folder import date_in
from xwidget.store import Store

CLUES = {"1A": "Mouser", "3A": "Lad", "1D": "Taxi", "2D": "Plaything"}


def puzzle(title, **details):
    return xw.Puzzle.from_rows(["CAT", "A#O", "BOY"], CLUES, title=title, **details)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "puzzles").mkdir()
    return tmp_path / "puzzles"


def put(folder, name, content=None):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, bytes):
        path.write_bytes(content)
        return path
    return xw.write(content or puzzle(path.stem), path)


def zipped(path, members, **options):
    with zipfile.ZipFile(path, "w", **options) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def puz(title, tmp_path):
    return put(tmp_path, "scratch.puz", puzzle(title)).read_bytes()


def listed(*columns):
    table = xw.archive("mine")
    table["date"] = table["date"].dt.strftime("%Y-%m-%d").fillna("")
    return table[list(columns)].to_numpy().tolist()


def solve(cw):
    for word in cw.puzzle.words:
        cw.write(word.id, word.answer)


def new_kernel():
    Library._shared.clear()


@pytest.mark.parametrize(
    ("text", "day"),
    [
        *(
            (text, "2024-03-01")
            for text in ("2024-03-01", "USA - 20240301 - x", "2024/03/01", "a/2024/3/1/b")
        ),
        *(
            (text, "2024-03-01")
            for text in ("Mar0124", "nyt_mar0124.2", "2024_03_01", "2024/0301", "202403/01")
        ),
        ("2020-01-01/2024-03-01", "2024-03-01"),
        *((text, "2024-03-01") for text in ("2024/2024-03-01/a", "2024/2024-03/01", "20240301120000")),
        ("nytMar0124", "2024-03-01"),
        ("grammar0124", "None"),
        ("Dec3199", "1999-12-31"),
        ("Feb1542", "1942-02-15"),
        *((text, "None") for text in ("2024-02-30", "120240301", "2024-03", "01-03-2024", "no 29012345")),
    ],
)
def test_dates_in_names(text, day):
    assert str(date_in(text)) == day


def test_every_format_in_subfolders_and_zips_and_nothing_is_written(folder, tmp_path):
    put(folder, "2020-01-01.ipuz", puzzle("own date", date=dt.date(2024, 3, 5)))
    for name in ("2024/03/01.puz", "20240302.JPZ", "2019-01-01/Mar0324.xd", "b.xword", "A.puz"):
        put(folder, name)
    put(folder, "no title.puz", puzzle(""))
    put(folder, "download", puz("no suffix", tmp_path))
    zipped(folder / "2024.zip", {"2024/03/04.puz": puz("zipped", tmp_path), "__MACOSX/._04.puz": "x"})
    for other in ("README.txt", "LICENSE", "cover.png", ".hidden.puz", ".git/a.puz"):
        put(folder, other, b"Not a puzzle.")
    before = {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}
    assert xw.add_folder(folder, "mine") == ("mine", 9, 0)
    dated = [
        [f"2024-03-0{n}", t] for n, t in enumerate(["01", "20240302", "Mar0324", "zipped", "own date"], 1)
    ]
    assert listed("date", "title") == dated + [["", title] for title in ("A", "b", "no suffix", "no title")]
    table = xw.archive("mine")
    assert list(table.columns) == [*xw.archive("haberturk").columns, "path", "problem"]
    assert table.iloc[0][["rows", "words", "blocks", "path"]].tolist() == [
        3,
        4,
        1,
        str(folder / "2024/03/01.puz"),
    ]
    assert (len(xw.archive("mine", "2024-03")), len(xw.archive("mine", "2023"))) == (5, 0)
    assert Library.default().store.query("SELECT * FROM solves") == []
    assert [Crossword(row).puzzle.title for row in table.itertuples()] == list(table["title"])
    assert {path: path.lstat().st_mtime_ns for path in folder.rglob("*")} == before


def test_a_bad_file_is_a_row_with_its_problem(folder, tmp_path):
    good = puz("good", tmp_path)
    put(folder, "cut.puz", good[:60])
    put(folder, "empty.ipuz", b"")
    put(folder, "print.pdf", b"%PDF-1.4")
    put(folder, "torn.zip", b"PK\x03\x04 torn")
    put(folder, "caf\udce9.puz" if os.name == "posix" else "caf\xe9.puz", good)
    zipped(folder / "odd.zip", {"a.puz": good, "in.zip": b"PK"}, compression=zipfile.ZIP_BZIP2)
    assert xw.add_folder(folder, "mine") == ("mine", 1, 6)
    table = xw.archive("mine").set_index("title")
    for title, words in {
        "empty.ipuz": "empty",
        "print.pdf": "PDF",
        "torn.zip": "damaged",
        "in.zip": "inside",
    }.items():
        assert words in table["problem"][title]
    assert table["problem"].isna().tolist() == [True] + [False] * 6
    assert Crossword(table.loc["good"]).puzzle.title == "good"
    assert "print.pdf" in str(Crossword(table.loc["print.pdf"]).error)


def test_changes_show_at_the_next_look_and_a_moved_file_keeps_its_progress(folder):
    moved, changed, removed = (put(folder, name) for name in ("a.puz", "b.puz", "c.puz"))
    xw.add_folder(folder, "mine")
    old = xw.archive("mine")
    Crossword(old.iloc[0]).write("1A", "cat")
    put(folder, "2024/03/01.puz", moved.read_bytes())
    moved.unlink()
    removed.unlink()
    put(folder, changed.name, puzzle("b2"))
    put(folder, "d.puz")
    assert listed("date", "title", "status") == [
        ["2024-03-01", "a", "playing"],
        ["", "b2", "new"],
        ["", "d", "new"],
    ]
    cw = Crossword(xw.archive("mine").iloc[0])
    assert (cw.letters[0], cw.puzzle.date) == (["C", "A", "T"], dt.date(2024, 3, 1))
    assert "no longer in" in str(Crossword(old.iloc[2]).error)
    assert len(Library.default().store.query("SELECT ref FROM folder_clues")) == 3


def test_a_corrected_file_keeps_its_progress_and_another_grid_does_not(folder):
    path = put(folder, "a.ipuz")
    xw.add_folder(folder, "mine")
    Crossword.today("mine").write("1A", "cat")
    for clue in ("Tabby", "Tom"):
        put(folder, path.name, xw.Puzzle.from_rows(["CAT", "A#O", "BOY"], CLUES | {"1A": clue}, title="A"))
        assert listed("title", "status") == [["A", "playing"]]
        assert xw.clues("CAT", spoilers=True)["clue"].tolist() == [clue]
        cw = Crossword.today("mine")
        assert (str(cw.puzzle.word("1A").clue), cw.letters[0]) == (clue, ["C", "A", "T"])
    path = path.rename(folder / "moved.ipuz")
    new_kernel()
    assert listed("status") == [["playing"]]
    put(folder, path.name, xw.Puzzle.from_rows(["COT", "A#O", "BOY"], CLUES, title="A"))
    assert listed("status") == [["new"]]


def test_other_clues_for_the_same_grid_stay_another_puzzle(folder):
    easy, hard = put(folder, "easy.puz"), put(folder, "hard.puz")
    xw.add_folder(folder, "mine")
    Crossword.today("mine").write("1A", "cat")
    hard.replace(easy)
    assert listed("title", "status") == [["hard", "new"]]


def test_a_solutions_relative_address_starts_from_the_puzzles_subfolder(folder):
    (folder / "deep").mkdir()
    xw.Editor(puzzle("a")).save(folder / "deep/a.xword", solution=folder / "deep/key.xword")
    xw.add_folder(folder, "mine")
    cw = Crossword(xw.archive("mine").iloc[0])
    cw.load_solution()
    assert (cw.puzzle.source, cw.puzzle.word("1A").answer) == ("mine", "CAT")


@needs_posix("symbolic links")
def test_links_and_odd_names_in_zips_hide_no_file_and_no_date(folder, tmp_path):
    put(folder, "2024/03/01.puz")
    for name in ("0", "latest", "z"):
        (folder / name).symlink_to(folder / "2024/03")
    (folder / "2024/up").symlink_to(folder)
    (folder / "dead.puz").symlink_to(folder / "nowhere")
    zipped(folder / "a.zip", {"./b.puz": puz("b", tmp_path), "2001\\02\\03.puz": puz("c", tmp_path)})
    assert xw.add_folder(folder, "mine") == ("mine", 3, 1)
    assert listed("date", "title") == [["2001-02-03", "c"], ["2024-03-01", "01"], ["", "b"], ["", "dead.puz"]]


def test_a_folder_takes_anothers_name_only_when_told_to(folder, tmp_path):
    other = put(tmp_path, "other/puzzles/a.puz").parent
    xw.add_folder(folder)
    with pytest.raises(ValueError, match="already the folder"):
        xw.add_folder(other)
    assert xw.archive("puzzles").empty
    assert xw.add_folder(other, "puzzles").puzzles == 1
    assert xw.add_folder(put(tmp_path, "nyt.2024/a.puz").parent).name == "nyt-2024"


def test_a_folder_is_remembered_and_a_missing_one_is_named(folder):
    put(folder, "a.puz")
    xw.add_folder(str(folder), "My Puzzles")
    code = "import xwidget as xw; print(xw.fetch('my puzzles').source)"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "my-puzzles\n"
    )
    row = xw.archive("My Puzzles").iloc[0]
    solve(Crossword(row))
    elsewhere = shutil.move(folder, folder.with_name("moved"))
    for call in (xw.archive, xw.fetch, lambda name: xw.add_folder(folder, "other")):
        with pytest.raises(xw.PuzzleError, match=re.escape(str(folder))):
            call("my-puzzles")
    with pytest.warns(xw.PuzzleWarning, match="left out"):
        assert len(xw.clues(spoilers=True)) == 4
    assert Crossword(row).status == "solved"
    xw.remove_folder("My Puzzles")
    with pytest.raises(ValueError, match="no source"):
        xw.archive("my-puzzles")
    assert xw.stats("my-puzzles").solved == 1
    xw.add_folder(elsewhere, "my-puzzles")
    assert xw.archive("my-puzzles")["status"].tolist() == ["solved"]


def test_names(folder, tmp_path):
    assert xw.add_folder(folder).name == "puzzles"
    assert xw.archive("puzzles").shape == (0, 20)
    zipped(tmp_path / "Old.zip", {"a.puz": puz("a", tmp_path)})
    assert xw.add_folder(tmp_path / "Old.zip") == ("old", 1, 0)
    assert xw.fetch("old").title == "a"
    for name, why in [("HaberTürk", "taken"), ("generated", "taken"), ("?", "a letter"), (3, "a letter")]:
        with pytest.raises(ValueError, match=why):
            xw.add_folder(folder, name)
    with pytest.raises(ValueError, match="The folders are puzzles, old"):
        xw.remove_folder("sabah")


def test_an_interrupted_index_resumes_and_no_file_is_read_twice(folder, monkeypatch):
    for n in range(7):
        put(folder, f"{n}.puz")
    reads, read = [], formats.parse

    def counted(data):
        reads.append(data)
        if len(reads) == 5:
            raise KeyboardInterrupt
        return read(data)

    monkeypatch.setattr(folder_index, "_BATCH", 2)
    monkeypatch.setattr(formats, "parse", counted)
    with pytest.raises(KeyboardInterrupt):
        xw.add_folder(folder, "mine")
    for _ in range(2):
        new_kernel()
        assert (len(xw.archive("mine")), len(reads)) == (7, 8)


def test_next_stays_in_the_folder_and_goes_round(folder):
    for name in ("2024-03-01.puz", "2018-01-02.puz", "2018-01-02 b.puz", "z.puz", "played.puz"):
        put(folder, name)
    put(folder, "bad.puz", b"x")
    xw.add_folder(folder, "mine")
    solve(Crossword(xw.archive("mine").query("title == 'played'")))
    cw, titles = Crossword.on("mine", "2018-01-02"), []
    for _ in range(4):
        cw.next()
        titles.append(cw.puzzle.title)
    assert (titles, type(cw.error).__name__) == (
        ["2018-01-02 b", "z", "2024-03-01", "2024-03-01"],
        "NothingLeft",
    )


def test_stats_and_a_streak_over_days_with_no_file(folder):
    for day in (1, 8, 15):
        put(folder, f"2024-03-{day:02}.puz")
    xw.add_folder(folder, "mine")
    assert xw.configure(source="Mine").source == "mine"
    for day in (1, 8):
        Library.default().now = dt.datetime(2024, 3, day, 12).timestamp
        cw = Crossword()
        assert (cw.puzzle.date.day, cw._earlier) == (day, None)
        solve(cw)
    assert (xw.stats("mine").solved, xw.stats("mine").streak, len(xw.history("mine"))) == (2, 2, 2)
    Library.default().now = dt.datetime(2024, 3, 16, 12).timestamp
    assert (xw.stats("mine").streak, Crossword.today()._earlier["date"]) == (0, "2024-03-15")


@pytest.mark.parametrize(("today", "home"), [(20, "2024-03-08"), (8, "2024-03-08"), (1, "2024-03-02")])
def test_browse_opens_on_the_latest_day_that_has_come(folder, today, home):
    for day in ("2024-03-02", "2024-03-08", "2042-01-01"):
        put(folder, f"{day}.puz")
    xw.add_folder(folder, "mine")
    Library.default().now = dt.datetime(2024, 3, today, 12).timestamp
    source = FakePage(xw.browse("mine")).ask("browse")["value"]["sources"][-1]
    assert (source["home"], source["last"]) == (home, "2042-01-01")


def test_browse_lists_and_glimpses_with_no_solve(folder):
    for name in ("2024-03-01.puz", "2023-01-01.puz", "z.puz"):
        put(folder, name)
    put(folder, "bad.puz", b"x")
    xw.add_folder(folder, "mine")
    page = FakePage(xw.browse("mine"))
    source = page.ask("browse")["value"]["sources"][-1]
    assert (source["months"], source["newest"]) == (["2023-01", "2024-03"], True)
    good, bad = page.ask("list", source="mine")["value"]["items"]
    assert (good["title"], good["problem"], bool(bad["problem"])) == ("z", None, True)
    assert page.ask("glimpse", key=good["key"])["value"]["rows"] == 3
    assert Library.default().store.query("SELECT * FROM solves") == []
    page.ask("pick", source="mine", key=good["key"])
    assert page.widget.puzzle.title == "z"


def test_a_folders_solves_go_with_the_record_to_a_machine_without_it(folder, tmp_path, monkeypatch):
    put(folder, "2024-03-01.puz")
    xw.add_folder(folder, "Мои задачи")
    solve(Crossword.today("мои задачи"))
    xw.export_record(tmp_path / "record")
    monkeypatch.setenv("XWIDGET_DIR", str(tmp_path / "other"))
    xw.import_record(tmp_path / "record")
    assert Crossword(xw.history()).status == "solved"


def test_an_index_that_another_kernel_has_emptied_is_made_again(folder):
    put(folder, "2024/a.puz")
    xw.add_folder(folder, "mine")
    (folder / "2024").rename(folder / ".away")
    other = Library(Store(Library.default().store.path.parent))
    with pytest.raises(xw.NoPuzzle, match="no puzzle in"):
        other.catalog.find("mine")
    (folder / ".away").rename(folder / "2024")
    assert len(xw.clues(spoilers=True)) == 4


def test_a_locked_file_stays_unlocked(folder):
    xw.write(xw.Crossword.sample().puzzle, folder / "2024-03-01.puz", passphrase=1234)
    xw.add_folder(folder, "mine")
    assert xw.clues(source="mine", spoilers=True).empty
    Crossword.on("mine", "2024-03-01").unlock(1234)
    assert xw.fetch("mine").has_solution
    assert len(xw.clues(source="mine", spoilers=True)) == 10


@pytest.fixture
def corpus(folder):
    put(folder, "2024-03-01.puz")
    put(folder, "copy.puz", (folder / "2024-03-01.puz").read_bytes())
    put(
        folder,
        "tr.ipuz",
        xw.Puzzle.from_rows(["KİTAP", "#####", "ÇAY##"], {"1A": "Işık\nkaynağı"}, lang="tr"),
    )
    put(folder, "pl.ipuz", xw.Puzzle.from_rows(["ŁAN", "###", "LAN"], lang="pl"))
    xw.add_folder(folder, "mine")


def answers(*arguments, **options):
    return sorted(xw.clues(*arguments, source="mine", spoilers=True, **options)["answer"])


def test_a_folders_clues_are_searched_only_with_spoilers(corpus, folder):
    assert xw.clues("K?T?P", source="mine").empty
    found = xw.clues("k?t?p", spoilers=True)
    assert found.dtypes.equals(xw.clues().dtypes)
    assert found.iloc[0][["word", "direction", "clue", "answer", "length", "source", "lang"]].tolist() == [
        *("1A", "across", "Işık\nkaynağı", "KİTAP", 5, "mine", "tr")
    ]
    assert (answers("CA."), answers("ÇAY")) == (["CAB", "CAT", "ÇAY"], ["ÇAY"])
    assert (answers("LAN"), answers("ŁAN")) == (["LAN", "ŁAN"], ["ŁAN"])
    assert (answers(text="ISIK"), answers("T*", text="a"), answers(text="CAT")) == (["KİTAP"], ["TOY"], [])
    catalog = Library.default().catalog
    assert keys_with_clue(catalog, "kaynagi", ["mine", "sample"]) == set(found["puzzle"])
    assert catalog.store.query("SELECT * FROM solves") == []
    assert Crossword(found).puzzle.lang == "tr"
    solve(Crossword.on("mine", "2024-03-01"))
    assert xw.clues("CAT", spoilers=True)["solve_id"].notna().tolist() == [True]
    put(folder, "new.puz")
    assert answers("CAT") == ["CAT", "CAT"]
    assert xw.recurring("mine", spoilers=True)["times"].tolist() == [2, 2, 2, 2]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(pattern=st.text("CAT?*O[", min_size=1, max_size=5))
def test_a_pattern_finds_what_a_glob_would(corpus, pattern):
    every = {"BOY": "BOY", "CAB": "CAB", "CAT": "CAT", "KİTAP": "KITAP", "LAN": "LAN", "TOY": "TOY"}
    every |= {"ÇAY": "CAY", "ŁAN": "LAN"}
    glob = pattern.replace("[", "[[]")
    assert answers(pattern) == [answer for answer, plain in every.items() if fnmatch.fnmatchcase(plain, glob)]


def test_a_search_notices_every_change(corpus, folder):
    assert answers("CAT") == ["CAT"]
    new = put(folder, "deep/new.puz")
    assert answers("CAT") == ["CAT", "CAT"]
    new.write_bytes(b"Rewritten in place")
    assert answers("CAT") == ["CAT"]
