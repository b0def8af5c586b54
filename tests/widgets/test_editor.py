import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import xwidget as xw
from tests.widgets.paging import FakePage, wait_for
from xwidget import Crossword, Editor
from xwidget.library import Library
from xwidget.store import Store, default_folder, documents

FIXTURES = Path(__file__).parents[2] / "fixtures"
SOLVED = [["C", "A", "T"], ["A", "#", "O"], ["B", "O", "Y"]]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ring.xword").write_bytes((FIXTURES / "xword/ring.xword").read_bytes())


def restarted():
    """The same store, as a new kernel would open it."""
    return {"library": Library(Store(default_folder()))}


def ring(**arguments):
    editor = Editor(rows=3, cols=3, **arguments)
    editor.toggle_block(1, 1)
    editor.import_solution("cat boy cab toy")
    editor.import_clues("Across\n1 Mouser\n3 Lad\nDown\n1 Taxi\n2 Plaything")
    return editor


def send(page, *edits, draft=None):
    moves = [edit | {"seq": (seq := page.seq + n)} for n, edit in enumerate(edits, 1)]
    page.seq = seq
    page.ask("moves", "", solve=draft or page.widget._state["id"], origin=page.origin, moves=moves)
    return moves


def letter(square, text):
    return {"kind": "write", "layer": "solution", "squares": [square], "letters": [text]}


def clue(markup, run=(0, 0, "across", 3)):
    return {"kind": "clue", "run": list(run), "nth": 0, "markup": markup}


def test_a_puzzle_is_set_and_test_solved_off_the_record():
    editor = ring(title="Ring", prologue="{@i Easy}")
    editor.enter("1A", "cot")
    assert (editor.problems(), editor.puzzle.solution, editor.entries[0]) == ([], SOLVED, ["C", "O", "T"])
    trial = editor.play()
    assert (trial.letters[0], str(trial.puzzle.prologue)) == (["", "", ""], "Easy")
    for word in trial.puzzle.words:
        trial.write(word.id, word.answer)
    assert (trial.status, len(xw.history())) == ("solved", 0)
    assert "CAT" not in repr(editor) + str(editor._repr_mimebundle_()[0])


EDITS = [
    lambda ed: ed.toggle_block(0, 0),
    lambda ed: ed.toggle_circle(0, 0),
    lambda ed: ed.write((0, 0), "jack"),
    lambda ed: ed.set_clue("1A, 3A", "Both"),
    lambda ed: ed.join("1A", "2D"),
    lambda ed: ed.import_clues("Down\n1 Cab"),
    lambda ed: ed.import_entries("c?? ??? c?? ???"),
    lambda ed: ed.resize(4, 5, "bar"),
    lambda ed: ed.configure(length_pattern=None),
    lambda ed: setattr(ed, "symmetry", "both"),
    lambda ed: setattr(ed, "epilogue", "Thanks"),
    Editor.clear_clues,
    Editor.clear_solution,
    Editor.show_solution,
]


@pytest.mark.parametrize("edit", EDITS)
def test_every_edit_is_one_step_of_undo_and_is_stored(edit):
    editor = ring(name="ring")
    before, count = editor._editing.draft, editor.edits
    edit(editor)
    after = editor._editing.draft
    assert (after != before, editor.edits) == (True, count + 1)
    assert Editor(name="ring", **restarted())._editing.draft == after
    editor.undo()
    assert editor._editing.draft == before
    editor.redo()
    assert editor._editing.draft == after


@pytest.mark.parametrize(
    "mistake",
    [
        lambda ed: ed.set_clue("1A", "{@b open"),
        lambda ed: ed.set_clue(["1A", "9D"], "Text"),
        lambda ed: ed.set_clue("1A", None),
        lambda ed: ed.import_clues("Across\n1 Fine\n2 Nowhere"),
        lambda ed: setattr(ed, "prologue", "}"),
        lambda ed: ed.restore_clue(0, "1A"),
        lambda ed: ed.save(),
        lambda ed: ed.save("a.doc"),
        lambda ed: ed.save("a.xword", answer_key=True),
        lambda ed: Editor("ring.xword"),
    ],
)
def test_a_mistake_changes_nothing(mistake):
    editor = ring()
    before = editor._editing.draft
    with pytest.raises((ValueError, xw.PuzzleError)):
        mistake(editor)
    assert editor._editing.draft is before


def test_an_unnamed_editor_starts_blank_and_its_last_draft_is_recovered():
    with pytest.raises(xw.NoPuzzle):
        Editor.recover()
    ring(title="First"), ring(title="Second")
    assert Editor(3, 3, **restarted()).solution == [[""] * 3] * 3
    assert [Editor.recover(back, **restarted()).title for back in (0, 1)] == ["Second", "First"]


def test_named_drafts_are_listed_and_forgotten_and_two_editors_of_one_lose_nothing():
    one, other = ring(name="a"), Editor(name="a", **restarted())
    one.title = "Ring"
    other.author = "xwidget"
    resumed = Editor(name="a")
    assert (resumed.title, resumed.author, Editor.drafts()) == ("Ring", "xwidget", ["a"])
    Editor.forget("a")
    assert Editor(2, 2, name="a").solution == [["", ""], ["", ""]]


def test_the_first_version_of_a_stored_draft_is_read():
    body = json.loads((FIXTURES / "draft-v1.json").read_text(encoding="utf-8"))
    documents.save(Library.default().store, "draft", "name:old", body, 0)
    editor = Editor(name="old")
    editor.unlock("sésame")
    assert (editor.solution, editor.clue("2D"), editor.puzzle.cells[0][1].circled) == (SOLVED, "See 1a", True)
    documents.save(Library.default().store, "draft", "name:new", body | {"version": 2}, 0)
    with pytest.raises(xw.StoreError, match="newer"):
        Editor(name="new")


def test_editing_goes_on_while_the_store_cannot_be_written():
    editor = ring(name="a")
    database = Library.default().store._db
    database.execute("PRAGMA query_only = ON")
    editor.title = "Kept"
    assert (editor.title, bool(editor._state["storeError"])) == ("Kept", True)
    database.execute("PRAGMA query_only = OFF")
    editor.close()
    assert Editor(name="a", **restarted()).title == "Kept"


def test_a_files_unsaved_edits_outlive_the_kernel_and_revert_drops_them():
    ring().save("a.ipuz")
    Editor.load("a.ipuz").set_clue("1A", "Changed")
    editor = Editor.load(Path("a.ipuz").absolute(), **restarted())
    assert (editor.clue("1A"), str(xw.read("a.ipuz").word("1A").clue)) == ("Changed", "Mouser")
    editor.revert()
    assert editor.clue("1A") == "Mouser"
    editor.undo()
    editor.save()
    assert str(xw.read("a.ipuz").word("1A").clue) == "Changed"


def test_a_file_changed_by_something_else_wins_and_the_draft_can_be_recovered():
    ring().save("a.xword")
    Editor.load("a.xword").title = "Mine"
    ring(title="Theirs").save("a.xword")
    with pytest.warns(xw.PuzzleWarning, match="recover"):
        assert Editor.load("a.xword").title == "Theirs"
    assert Editor.recover().title == "Mine"


def test_a_locked_solution_is_kept_by_a_save_and_never_shown_without_its_passphrase():
    editor = Editor.load("ring.xword")
    editor.title = "Renamed"
    editor.save()
    assert (editor.puzzle.solution, xw.read("ring.xword", "sésame").solution) == (None, SOLVED)
    with pytest.raises(xw.PuzzleError, match="passphrase is wrong"):
        editor.unlock("guess")
    editor.unlock("sésame")
    editor.write("1A", "cut")
    assert Editor.load("ring.xword", **restarted()).puzzle.solution is None
    assert Editor.load("ring.xword", "sésame", **restarted()).solution[0] == ["C", "U", "T"]
    later = Editor.load("ring.xword", **restarted())
    later.unlock("sésame")
    assert later.solution[0] == ["C", "U", "T"]


def test_a_file_keeps_its_passphrase_until_told_otherwise():
    editor = ring(name="a")
    editor.save("a.xword", "key")
    editor.save()
    assert xw.read("a.xword").solution is None
    with pytest.raises(ValueError, match="passphrase"):
        Editor(name="a", **restarted()).save()
    editor.save(passphrase="")
    assert xw.read("a.xword").solution == SOLVED


def test_a_grid_changed_under_a_lock_is_not_saved_until_that_is_settled():
    editor = Editor.load("ring.xword")
    editor.toggle_block(0, 0)
    assert "stale-lock" in [problem.code for problem in editor.problems()]
    with pytest.raises(xw.PuzzleError, match="no longer fits"):
        editor.save()
    editor.unlock("sésame")
    assert xw.read(editor.save(), "sésame").solution[0] == ["#", "A", "T"]


@pytest.mark.parametrize("suffix", [".xword", ".ipuz", ".puz", ".jpz", ".xd"])
def test_every_format_is_saved_and_loaded(suffix):
    editor = ring(title="Ring")
    assert Editor.load(editor.save(f"a{suffix}").read_bytes()).puzzle == editor.puzzle


def test_what_the_editor_hides_is_hidden_in_print_and_in_play():
    editor = ring(show_clues=False)
    assert "Mouser" not in editor.save("a.html").read_text(encoding="utf-8")
    assert "Mouser" in editor.save("a.html", clues=True).read_text(encoding="utf-8")
    assert (editor.play().show_clues, editor.play().show_numbers) == (False, True)


@pytest.fixture
def served(tmp_path):
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


@pytest.mark.parametrize("kind", [Editor, Crossword])
def test_a_solutions_address_is_followed_only_when_asked(served, kind):
    address, asked = served
    ring().save("a.xword", "key", solution="key.xword", location=f"{address}/key.xword")
    widget = kind.load("a.xword")
    with pytest.raises(xw.PuzzleError, match="load_solution"):
        widget.unlock("key")
    assert (widget.puzzle.solution, asked) == (None, [])
    with pytest.raises(xw.NoPuzzle, match="not yet"):
        widget.load_solution(f"{address}/other.xword")
    widget.load_solution(passphrase="key")
    assert (widget.puzzle.solution, asked[-1]) == (SOLVED, "/key.xword")


def test_a_public_document_stays_public_and_its_pair_stays_in_step(tmp_path):
    (tmp_path / "prize").mkdir()
    ring().save("prize/a.xword", "key", solution="prize/key.xword")
    editor = Editor.load("prize/a.xword")
    editor.load_solution(passphrase="key")
    for answer in ("CAT", "CUT"):
        editor.write("1A", answer)
        solver = Crossword.load(editor.save())
        assert solver.puzzle.solution is None
        solver.load_solution(passphrase="key")
        assert solver.puzzle.word("1A").answer == answer


def test_a_pages_edits_count_once_and_typing_a_clue_is_one_step():
    editor = ring(name="a")
    page = FakePage(editor)
    moves = send(page, letter([0, 1], "u"), clue("S"), clue("Sl"), clue("{@b Slice"))
    editor.write((0, 1), "o")
    page.ask("moves", "", solve="name:a", origin=page.origin, moves=moves)
    assert (editor.solution[0][1], editor.clue("1A")) == ("O", "{@b Slice")
    assert Editor(name="a", **restarted())._state["heard"] == {page.origin: 4}
    send(page, {"kind": "undo"}, {"kind": "undo"})
    assert (editor.solution[0][1], editor.clue("1A")) == ("U", "Mouser")


def test_late_edits_lose_nothing_when_python_has_changed_the_grid():
    editor = ring()
    page = FakePage(editor)
    editor.resize(2, 2)
    editor.clear_clues()
    send(page, letter([2, 2], "z"), clue("L"), clue("Late"), letter([0, 0], "b"))
    assert (editor.aside, editor.solution[0][0]) == (["Late"], "B")
    assert "outside the grid" in page.received[-1]["error"]["message"]


def test_edits_left_by_a_dead_kernel_reach_their_draft():
    lost = Editor(3, 3)._state["id"]
    page = FakePage(Editor(3, 3, **restarted()))
    send(page, letter([0, 0], "k"), draft=lost)
    assert page.received == [{"stored": 1, "origin": page.origin}]
    assert Editor.recover().solution[0][0] == "K"


def test_the_page_is_asked_before_another_file_is_replaced():
    page = FakePage(ring())
    before = Path("ring.xword").read_bytes()
    assert page.ask("save", path="ring.xword", options={})["value"] == {"exists": "ring.xword"}
    assert Path("ring.xword").read_bytes() == before
    assert page.ask("save", path="ring.xword", options={}, overwrite=True)["value"] == {
        "lost": [],
        "unclued": [],
    }
    files = page.ask("download", path="x/a.xword", options={"solution": "y/key.xword"})["value"]["files"]
    assert sorted(files) == ["a.xword", "key.xword"]


def test_a_new_grid_in_a_files_editor_leaves_that_file_and_its_draft_alone():
    editor = Editor.load("ring.xword")
    editor.title = "Changed"
    FakePage(editor).ask("new", rows=2, cols=2, separator="bar", symmetry=None)
    assert (editor._state["file"], editor.title, Editor.load("ring.xword").title) == ("", "", "Changed")


def test_a_large_drafts_page_catches_up_after_a_loop_of_edits():
    editor = Editor(99, 99)
    for col in range(10, 20):
        editor.toggle_block(5, col)
    wait_for(lambda: sum(editor._state["flags"]) == 20)


def test_letters_written_over_a_locked_solution_are_not_dropped_in_silence():
    editor = Editor.load("ring.xword")
    editor.write("1A", "cut")
    with pytest.warns(xw.PuzzleWarning, match="locked solution is saved"):
        editor.save("a.xword")
    assert xw.read("a.xword", "sésame").solution == SOLVED


def test_a_new_solution_in_a_file_that_was_opened_locked_is_locked_too():
    editor = Editor.load("ring.xword")
    editor.import_solution("cut boy cab toy")
    editor.save(passphrase="new")
    assert Editor.load("ring.xword", **restarted()).puzzle.solution is None


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_file_replaced_after_its_edits_were_saved_opens_with_no_warning():
    editor = Editor.load(ring().save("a.xword"))
    editor.title = "Saved"
    editor.save()
    ring(title="Theirs").save("a.xword")
    assert Editor.load("a.xword").title == "Theirs"
