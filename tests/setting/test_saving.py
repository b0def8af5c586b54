"""A draft, its file and its lock."""

import base64
import os
import warnings
from pathlib import Path

import pytest

import xwidget as xw
from tests.widgets.paging import FakePage
from tests.widgets.test_editor import SOLVED, restarted, ring
from xwidget import Editor
from xwidget.library import Library
from xwidget.store import documents

BLANK = {"rows": 4, "cols": 4, "separator": "block", "symmetry": None}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def downloaded(editor, path="copy.xword", **options):
    files = FakePage(editor).ask("download", path=path, options=options)["value"]["files"]
    return {name: base64.b64decode(content) for name, content in files.items()}


def opened_by_name(path):
    editor = Editor(name="a")
    FakePage(editor).ask("open", path=path, passphrase="key")
    return editor


@pytest.mark.parametrize(
    "reopen",
    [
        lambda path: Editor.load(path, "key"),
        lambda path: Editor.load(Path(path).read_bytes(), "key"),
        lambda path: Editor.load(path, "key", name="a"),
        opened_by_name,
    ],
)
def test_a_download_and_a_copy_keep_the_passphrase(reopen):
    ring().save("a.xword", "key")
    editor = reopen("a.xword")
    for file in (downloaded(editor)["copy.xword"], editor.save("b.xword")):
        assert (xw.read(file).solution, xw.read(file, "key").solution) == (None, SOLVED)
    assert xw.read(editor.save("c.xword", "")).solution == SOLVED


def test_a_download_and_a_copy_keep_the_solution_separate():
    editor = ring()
    editor.save("a.xword", "key", solution="key.xword")
    files = downloaded(editor)
    assert sorted(files) == ["copy.xword", "key.xword"]
    Path("sub").mkdir()
    for file, source in ((files["copy.xword"], files["key.xword"]), (editor.save("sub/b.xword"), None)):
        solver = xw.Crossword.load(file)
        assert solver.puzzle.solution is None
        solver.load_solution(source, "key")
        assert solver.puzzle.solution == SOLVED


@pytest.mark.parametrize("suffix", [".ipuz", ".jpz", ".xd", ".puz"])
def test_a_format_that_cannot_keep_the_lock_gets_no_solution_and_is_not_the_drafts_file(suffix):
    editor = ring()
    editor.show_solution()
    editor.save("a.xword", "key")
    with pytest.warns(xw.PuzzleWarning, match="no solution"):
        copy = xw.read(editor.save(f"b{suffix}"))
    assert (copy.solution, copy.saved, editor.save().name) == (None, None, "a.xword")


@pytest.mark.parametrize("save", [Editor.save, xw.write])
@pytest.mark.parametrize(
    ("path", "lock"),
    [("a.xword", {"passphrase": "k"}), ("a.puz", {"passphrase": 1234}), ("a.xword", {"solution": "k.xword"})],
)
def test_a_protected_file_holds_no_entries(save, path, lock):
    editor = ring()
    editor.show_solution()
    assert (xw.read(save(editor, path, **lock)).saved, editor.entries) == (None, SOLVED)


@pytest.mark.parametrize("suffix", [".xword", ".ipuz"])
def test_after_save_as_the_draft_is_the_new_files(suffix):
    old = ring(title="Old").save("a.xword").read_bytes()
    editor = Editor.load("a.xword")
    editor.title = "New"
    editor.save(f"b{suffix}")
    editor.author = "Later"
    first, second = (Editor.load(name, **restarted()) for name in ("a.xword", f"b{suffix}"))
    assert [(each.title, each.author) for each in (first, second)] == [("Old", ""), ("New", "Later")]
    assert (editor.save().name, Path("a.xword").read_bytes()) == (f"b{suffix}", old)


def test_edits_after_an_unnamed_drafts_first_save_are_found_by_its_file():
    editor = ring()
    editor.save("a.xword")
    editor.title = "Later"
    assert (Editor.load("a.xword", **restarted()).title, Editor.recover().title) == ("Later", "Later")


def test_edits_made_while_locked_and_while_unlocked_are_joined():
    ring().save("a.xword", "key")
    Editor.load("a.xword", "key").write("1A", "cut")
    Editor.load("a.xword", **restarted()).title = "Locked"
    editor = Editor.load("a.xword", "key", **restarted())
    assert (editor.title, editor.solution[0]) == ("Locked", list("CUT"))


@pytest.mark.parametrize("name", [None, "a"])
def test_a_changed_file_is_replaced_only_when_told(name):
    editor = ring(name=name, title="Mine")
    editor.save("a.xword")
    theirs = ring(title="Theirs").save("a.xword").read_bytes()
    with pytest.raises(xw.PuzzleError, match=r"changed a\.xword"):
        editor.save()
    assert FakePage(editor).ask("save", path="", options={})["error"]["kind"] == "FileChanged"
    assert Path("a.xword").read_bytes() == theirs
    assert xw.read(editor.save(overwrite=True)).title == "Mine"


def test_a_lost_passphrase_is_asked_for_and_checked():
    ring(name="a").save("a.xword", "key")
    page = FakePage(Editor(name="a", **restarted()))
    assert page.ask("save", path="", options={})["error"]["kind"] == "PassphraseNeeded"
    assert "wrong" in page.ask("remember_passphrase", passphrase="kye")["error"]["message"]
    page.ask("remember_passphrase", passphrase="key")
    assert page.ask("save", path="", options={})["value"] == {"lost": [], "unclued": []}
    assert (xw.read("a.xword").solution, xw.read("a.xword", "key").solution) == (None, SOLVED)


@pytest.mark.parametrize("name", [None, "a"])
def test_undo_after_a_new_grid_brings_back_the_draft_with_its_file_and_lock(name):
    ring().save("a.xword", "key")
    editor = Editor.load("a.xword", "key", name=name)
    editor.title = "Unsaved"
    FakePage(editor).ask("new", **BLANK)
    editor.undo()
    assert (editor.title, editor.name, xw.read(editor.save()).solution) == ("Unsaved", name, None)
    editor.redo()
    assert (len(editor.solution), editor._state["file"]) == (4, "")


def test_every_draft_that_a_new_grid_replaced_can_be_recovered_in_the_page():
    page = FakePage(editor := Editor())
    for title in ("First", "Second", "Third"):
        editor.title = title
        page.ask("new", **BLANK)
    listed = page.ask("recoverable")["value"]
    assert [each["title"] for each in listed] == ["Third", "Second", "First"]
    page.ask("recover", key=listed[-1]["key"])
    assert editor.title == "First"


def test_revert_with_no_file_changes_nothing_but_a_puzzle_can_be_gone_back_to():
    editor = ring()
    with pytest.warns(xw.PuzzleWarning, match="no file"):
        editor.revert()
    of_puzzle = Editor(editor.puzzle)
    of_puzzle.clear_solution()
    of_puzzle.revert()
    assert (editor.solution, of_puzzle.solution) == (SOLVED, SOLVED)


def test_a_draft_stored_by_the_first_release_keeps_its_solution_separate():
    ring(name="a").save("a.xword", solution="key.xword", location="https://example.org/key.xword")
    store = Library.default().store
    body = documents.load(store, "draft", "name:a")
    released = {name: body[name] for name in ("version", "draft", "edited", "filed", "heard")}
    documents.save(store, "draft", "name:a", released | {"digest": "of some earlier file"}, 0)
    editor = Editor(name="a", **restarted())
    editor.write("1A", "cut")
    solver = xw.Crossword.load(editor.save())
    assert solver._puzzle["location"] == "https://example.org/key.xword"
    solver.load_solution("key.xword")
    assert solver.puzzle.word("1A").answer == "CUT"


def test_a_missing_folder_is_named():
    with pytest.raises(xw.PuzzleError, match="no folder 'nowhere'") as raised:
        ring().save("nowhere/a.xword")
    assert isinstance(raised.value, FileNotFoundError)


def test_a_solution_on_another_drive_is_linked_by_its_whole_path(monkeypatch):
    def on_windows(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    monkeypatch.setattr(os.path, "relpath", on_windows)
    solver = xw.Crossword.load(ring().save("a.xword", solution="key.xword"))
    assert solver._puzzle["location"] == Path("key.xword").resolve().as_uri()
    solver.load_solution()
    assert solver.puzzle.solution == SOLVED


@pytest.mark.parametrize("suffix", [".xword", ".ipuz"])
def test_a_backslash_that_escapes_nothing_stays(suffix):
    editor = ring()
    editor.set_clue("1A", r"AC\DC \{live\}")
    assert [str(p.word("1A").clue) for p in (editor.puzzle, xw.read(editor.save(f"a{suffix}")))] == [
        r"AC\DC {live}"
    ] * 2


def test_a_new_solution_document_is_left_open_only_when_asked():
    editor = ring()
    editor.save("a.xword", "key")
    editor.save("b.xword", solution="b-key.xword")
    assert (xw.read("b-key.xword").solution, xw.read("b-key.xword", "key").solution) == (None, SOLVED)
    with warnings.catch_warnings(action="error", category=xw.PuzzleWarning):
        editor.save("c.xword", "", solution="c-key.xword")
    assert xw.read("c-key.xword").solution == SOLVED


def test_a_public_document_has_no_entries_even_when_the_solution_is_cleared():
    editor = ring()
    editor.save("a.xword", solution="key.xword")
    editor.show_solution()
    editor.clear_solution()
    editor.save()
    assert Editor.load("a.xword", library=Library.scratch()).entries == editor.solution


@pytest.mark.parametrize("protection", [{"passphrase": "key"}, {"solution": "key.xword"}])
def test_a_protected_draft_is_published_without_its_answers(protection):
    editor = ring()
    with_answers = xw.embed(editor).html
    assert not editor.protected
    editor.save("a.xword", **protection)
    with pytest.warns(xw.PuzzleWarning, match="answers were left out"):
        page = xw.publish(editor, "play.html").read_bytes()
    assert page == xw.publish(editor, "bare.html", solution=False).read_bytes()
    assert editor.protected and xw.embed(editor.puzzle).html == with_answers
