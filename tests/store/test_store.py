import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import xwidget as xw
from xwidget import samples
from xwidget.library import Library
from xwidget.store import Store, connection, documents, lists, puzzles, schema, settings
from xwidget.store.store import FILE_NAME

FIXTURES = Path(__file__).parents[2] / "fixtures"


def test_a_store_of_version_1_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "store-v1.sqlite3", tmp_path / FILE_NAME)
    library = Library(Store(tmp_path))
    keys = [key for (key,) in library.store.query("SELECT puzzle FROM solves ORDER BY row")]
    half, done = (library.open(puzzles.find(library.store, key)).solve for key in keys)
    assert (half.rows()[0], half.marks[:3], half.word, half.seconds) == (list("ÇXT"), [4, 2, 4], "2D", 12.5)
    assert (done.status, done.seconds) == ("solved", 30)
    assert settings.load(library.store).locale == "tr"
    assert documents.load(library.store, "note", "first") == {"version": 1}
    assert keys[0] == half.rules.puzzle.key


def test_migrations_run_in_order_and_a_failed_one_changes_nothing():
    db = connection.open_in_memory()
    second = ["ALTER TABLE skips ADD COLUMN why TEXT"]
    with pytest.raises(sqlite3.OperationalError):
        schema.migrate(db, {**schema.MIGRATIONS, 100: second, 101: ["nonsense"]})
    assert schema.version(db) == max(schema.MIGRATIONS)
    schema.migrate(db, {**schema.MIGRATIONS, 100: second})
    assert db.execute("SELECT why FROM skips").fetchall() == []


@pytest.mark.parametrize(("version", "why"), [(99, "newer xwidget"), (4, "no release")])
def test_a_store_of_an_unknown_version_is_refused_untouched(tmp_path, version, why):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {version}")
    before = path.read_bytes()
    with pytest.raises(xw.StoreError, match=why):
        Store(tmp_path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize("keep", [0, 4096, 8192], ids=["header", "settings", "tables"])
def test_a_damaged_store_is_set_aside_and_play_goes_on(tmp_path, keep):
    sound = (FIXTURES / "store-v1.sqlite3").read_bytes()
    damaged = sound[:keep] + b"\xff" * (len(sound) - keep)
    (tmp_path / FILE_NAME).write_bytes(damaged)
    with pytest.warns(UserWarning, match="damaged"):
        xw.Crossword.sample(library=Library(Store(tmp_path))).write("1A", "zzz")
    (aside,) = (path for path in tmp_path.glob("*damaged*") if not path.name.endswith(("-wal", "-shm")))
    assert aside.read_bytes()[100:] == damaged[100:]
    assert xw.Crossword.sample(library=Library(Store(tmp_path))).status == "playing"


@pytest.mark.parametrize(
    ("words", "garbage"), [(b"CREATE TABLE skips", b"CREATE \x93ABLE skips"), (b"value TEXT", b"va1ue TEXT")]
)
def test_a_store_whose_tables_are_described_in_garbage_is_set_aside(tmp_path, words, garbage):
    sound = (FIXTURES / "store-v1.sqlite3").read_bytes()
    (tmp_path / FILE_NAME).write_bytes(sound.replace(words, garbage))
    with pytest.warns(UserWarning, match="damaged"):
        assert Store(tmp_path).query("SELECT count(*) FROM skips") == [(0,)]


@pytest.mark.parametrize(
    ("row", "read", "empty"),
    [
        ("puzzles VALUES ('a', 'file', NULL, '', 1, '{}')", lambda store: puzzles.find(store, "a"), None),
        ("lists VALUES ('a', 0, '[1')", lambda store: lists.load(store, "a"), None),
        ("documents VALUES ('a', 'b', 0, '{x')", lambda store: documents.load(store, "a", "b"), None),
        ("settings VALUES ('clock', 'fa1se')", settings.load, settings.Settings()),
    ],
    ids=["puzzle", "list", "document", "setting"],
)
def test_a_store_with_a_garbled_row_is_set_aside(tmp_path, row, read, empty):
    store = Store(tmp_path)
    store.query(f"INSERT INTO {row}")
    with pytest.warns(UserWarning, match="damaged"):
        assert read(store) == empty
    assert len(list(tmp_path.glob("*.damaged-*"))) == 1


def test_a_value_that_the_tables_refuse_leaves_a_sound_store_in_place(tmp_path):
    store = Store(tmp_path)
    lists.save(store, "a", 1, "kept")
    with pytest.raises(xw.StoreError, match="NOT NULL"):
        lists.save(store, "a", float("nan"), "refused")
    assert lists.load(store, "a") == (1, "kept")


def test_a_draft_of_another_shape_is_named_as_damaged():
    xw.Editor(name="monday").close()
    Library.default().store.query("UPDATE documents SET body = replace(body, 'epilogue', 'epi1ogue')")
    with pytest.raises(xw.StoreError, match="monday' is damaged"):
        xw.Editor(name="monday")


@pytest.mark.parametrize("name", samples.NAMES)
def test_a_puzzle_comes_back_equal(name):
    store, puzzle = Store(None), samples.sample(name)
    puzzles.keep(store, puzzle)
    found = puzzles.find(store, puzzle.key)
    assert (found, found.key) == (puzzle, puzzle.key)


@pytest.mark.parametrize(
    "change",
    [
        {"colour": 1},
        {"clock": "no"},
        {"locale": "xx"},
        {"source": "times"},
        {"name": " "},
        {"name": "a" * 41},
    ],
)
def test_a_bad_setting_changes_none(change):
    with pytest.raises(ValueError, match=str(next(iter(change)))):
        xw.configure(autocheck=True, **change)
    assert xw.configure().autocheck is False


def test_the_settings_read_as_a_dict_and_can_be_put_back():
    before = xw.configure(source="sabah")
    xw.configure(source="haberturk", clock=False)
    assert xw.configure(**before) == {
        "skip_filled": True,
        "next_word": True,
        "larger_squares": False,
        "source": "sabah",
        "autocheck": False,
        "suggest": True,
        "clock": True,
        "locale": None,
        "name": None,
    }


def test_a_name_is_kept_on_one_line_and_can_be_taken_back():
    assert xw.configure(name=" Ada\n\u202eLovelace ").name == "Ada Lovelace"
    assert xw.configure(name=None).name is None
