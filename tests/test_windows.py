"""Windows lets no one rename or replace a file that is open. `make test-windows` runs these under Wine."""

import ctypes
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

import xwidget as xw
from xwidget.catalog.folder_index import FolderIndex
from xwidget.library import Library
from xwidget.samples import sample
from xwidget.sources.folder import Folder
from xwidget.store import Store, connection, default_folder
from xwidget.store.store import FILE_NAME

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds a file that is open")

GRID = xw.Puzzle.from_rows(["AAA"])
WRITERS = {
    "a.puz": lambda path: xw.write(GRID, path),
    "a.svg": lambda path: xw.write(GRID, path),
    "a.html": lambda path: xw.publish(GRID, path),
    "a.xword": lambda path: xw.Editor(3, 3, name="a").save(path),
    "key.xword": lambda path: xw.write(sample("mini"), path.with_name("a.xword"), solution=path),
    "a.astl.html": lambda path: xw.Exercise.from_words({"house": "home", "horse": "mare"}).save(path),
    "record.jsonl.gz": xw.export_record,
}
READERS = {
    "puzzle": xw.read,
    "draft": xw.Editor.load,
    "exercise": xw.Exercise.load,
    "vocabulary": xw.Exercise.from_words,
    "word list": xw.WordList.load,
    "record": xw.import_record,
    "picture": xw.Editor.capture,
}


def in_a_new_kernel():
    return xw.Crossword(GRID, library=Library(Store(default_folder())))


@contextmanager
def held_as_by_excel(path):
    """Open the file, and share it with no reader."""
    import _winapi

    handle = ctypes.windll.kernel32.CreateFileW(str(path), 1, 0, None, _winapi.OPEN_EXISTING, 0, None)
    yield
    _winapi.CloseHandle(handle)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET squares = 'x'",
        "ALTER TABLE moves RENAME COLUMN dt TO td",
        "INSERT INTO settings VALUES ('clock', 'fa1se')",
    ],
)
@pytest.mark.filterwarnings("ignore:Not saved yet")
def test_a_damaged_store_that_another_kernel_holds_loses_no_word(damage):
    first = Library(Store(default_folder()))
    xw.Crossword(GRID, library=first).write((0, 0), "x")
    first.store.query(damage)
    cw = in_a_new_kernel()
    cw.write((0, 1), "y")
    assert cw.letters[0][1] == "Y"
    assert "damaged, and another kernel or program has it open" in cw._head["storeError"]
    assert not list(default_folder().glob("*.damaged-*"))
    first.store.close()
    with pytest.warns(UserWarning, match="It is kept as"):
        cw.close()
    assert in_a_new_kernel().letters[0][1] == "Y"


def test_a_store_that_cannot_be_set_aside_keeps_its_journal():
    default_folder().mkdir()
    path = default_folder() / FILE_NAME
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE t (a)")
        (journal := default_folder() / f"{FILE_NAME}-wal").write_bytes(b"moves")
        with pytest.raises(PermissionError):
            connection.set_aside(path)
        assert sorted(default_folder().iterdir()) == [path, journal]


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("hold", [open, held_as_by_excel])
def test_writing_says_that_another_program_has_the_file(tmp_path, name, hold):
    WRITERS[name](path := tmp_path / name)
    before = path.read_bytes()
    with hold(path), pytest.raises(PermissionError, match=f"Another program has .*{name} open"):
        WRITERS[name](path)
    assert (path.read_bytes(), list(tmp_path.glob(".*"))) == (before, [])


@pytest.mark.parametrize("read", READERS)
def test_reading_says_that_another_program_has_the_file(tmp_path, read):
    path = xw.write(sample("mini"), tmp_path / "ş.puz")
    with held_as_by_excel(path), pytest.raises(xw.PuzzleError, match=r"Another program has .*ş\.puz open"):
        READERS[read](path)


def test_a_file_that_is_only_forbidden_is_not_blamed_on_a_program(tmp_path):
    (tmp_path / "a.puz").mkdir()
    with pytest.raises(PermissionError) as caught:
        xw.write(GRID, tmp_path / "a.puz")
    assert "Another program" not in str(caught.value)


@pytest.mark.parametrize("name", ["a.puz", "a.zip"])
def test_a_folder_has_the_file_once_it_is_let_go(tmp_path, name):
    (folder := tmp_path / "mine").mkdir()
    puzzle = xw.write(sample("mini"), tmp_path / "a.puz")
    shutil.make_archive(tmp_path / "a", "zip", tmp_path, puzzle.name)
    index = FolderIndex(Store(None), Folder("mine", "Mine", folder))
    with held_as_by_excel(shutil.copy(tmp_path / name, folder)):
        assert "Another program" in index.look().files[0].problem
    assert [file.problem for file in index.look().files] == [None]
