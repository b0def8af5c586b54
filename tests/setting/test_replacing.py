"""No call that writes a file destroys other work, and every cell can be run again."""

import itertools
import warnings
from dataclasses import replace
from pathlib import Path

import pytest

import xwidget as xw
from tests.widgets.paging import FakePage
from tests.widgets.test_editor import restarted, ring
from xwidget import Crossword, Editor, Exercise
from xwidget.draft.draft import Draft
from xwidget.library import Library
from xwidget.setting.stored import drafts_in
from xwidget.store import default_folder
from xwidget.store.drafts import Record

WORDS = {"house": "A home", "horse": "It neighs", "mouse": "It squeaks"}
OTHER_WORDS = {"nucleus": "It holds genes", "enzyme": "A catalyst", "cell": "A unit of life"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    with warnings.catch_warnings(action="ignore", category=xw.PuzzleWarning):
        yield


def on_disk():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_refused(write, match="overwrite=True"):
    before = on_disk()
    with pytest.raises(xw.PuzzleError, match=match):
        write()
    assert on_disk() == before


def tuesday(**arguments):
    editor = ring(**arguments)
    editor.import_solution("dog ten dot gun")
    editor.import_clues("Across\n1 Barker\n3 X\nDown\n1 Point\n2 Pistol")
    return editor


def solved(path, passphrase=None):
    solver = Crossword.load(path, library=Library.scratch())
    solver.load_solution(passphrase=passphrase)
    return solver.puzzle.word("1A").answer


FILES = [(f"a{suffix}", {}) for suffix in (".ipuz", ".puz", ".jpz", ".xd", ".xword")] + [
    ("a.puz", {"passphrase": 1234}),
    ("a.xword", {"passphrase": "key"}),
    ("a.xword", {"solution": "key.xword"}),
    ("a.xword", {"solution": "key.xword", "passphrase": "key"}),
]
each_file = pytest.mark.parametrize(("path", "options"), FILES)
each_call = pytest.mark.parametrize("save", [Editor.save, xw.write])


@pytest.mark.parametrize("path", ["a.ipuz", "a.puz", "a.jpz", "a.xd"])
def test_each_days_puzzle_may_be_exported_to_one_name(path):
    xw.write(ring(title="Monday"), path)
    assert xw.read(xw.write(tuesday(title="Tuesday"), path)).title == "Tuesday"


@pytest.mark.parametrize(
    ("save", "path", "options"),
    [(Editor.save, *file) for file in FILES] + [(xw.write, *file) for file in FILES[4:]],
)
def test_another_puzzle_is_replaced_only_when_told(save, path, options):
    save(ring(title="Monday"), path, **options)
    assert_refused(lambda: save(tuesday(title="Tuesday"), path, **options))
    if save is xw.write:
        assert_refused(lambda: save(tuesday(title="Monday"), path, **options))
    assert xw.read(save(tuesday(title="Tuesday"), path, overwrite=True, **options)).title == "Tuesday"


@each_call
@each_file
def test_a_cell_runs_again_after_a_restart_and_a_correction(save, path, options):
    for clue, answer in [("Mouser", "cat"), ("Mouser", "cat"), ("Pet", "cat"), ("Slice", "cut")]:
        editor = ring(title="Monday", **restarted())
        editor.set_clue("1A", clue)
        editor.write("1A", answer)
        assert str(xw.read(save(editor, path, **options)).word("1A").clue) == clue


@each_file
def test_a_reworked_puzzle_replaces_the_file_with_its_title_and_recover_has_that(path, options):
    xw.write(ring(title="Monday"), path, **options)
    library = Library.scratch()
    with pytest.warns(xw.PuzzleWarning, match="kept under Recover"):
        tuesday(title="Monday", library=library).save(path, **options)
    assert str(xw.read(path).word("1A").clue) == "Barker"
    kept = {
        found.puzzle.word("1A").answer: found
        for found in (Editor.recover(n, library=library) for n in (0, 1))
    }
    assert (kept["CAT"].clue("1A"), kept["CAT"].protected) == ("Mouser", bool(options))


def test_run_all_saves_an_empty_grid_over_what_a_later_cell_saved():
    for _ in range(2):
        Editor(3, 3, title="Monday", **restarted()).save("a.xword")
        ring(title="Monday").save("a.xword")


@pytest.mark.parametrize(("path", "options"), FILES[5:])
def test_no_title_takes_off_a_lock(path, options):
    editor = ring(title="Monday")
    editor.save(path, **options)
    assert_refused(lambda: tuesday(title="Monday").save(path))
    editor.save("b.xword", options.get("passphrase", "key"))
    assert_refused(lambda: editor.save(path, ""))


def test_no_title_takes_answers_out_of_a_file_or_puts_them_in_a_handout():
    (editor := ring(title="Monday")).save("a.ipuz")
    editor.save("a.xword", "key")
    assert_refused(lambda: editor.save("a.ipuz"))
    Exercise.from_words(WORDS, title="Monday").handout("quiz.ipuz")
    assert_refused(lambda: ring(title="Monday").save("quiz.ipuz"))


def test_the_edition_that_an_editor_replaced_can_be_recovered():
    by_hand = ring()
    by_hand.set_clue("1A", "Written elsewhere")
    xw.write(by_hand, "a.ipuz")
    library = Library.scratch()
    ring(library=library).save("a.ipuz")
    clues = [str(Editor.recover(back, library=library).puzzle.word("1A").clue) for back in (0, 1)]
    assert sorted(clues) == ["Mouser", "Written elsewhere"]


@each_call
def test_mondays_key_is_not_replaced_by_tuesdays_however_alike(save):
    save(ring(), "monday.xword", solution="key.xword")
    alike = ring()
    alike.write("1A", "cut")
    assert_refused(lambda: save(alike, "tuesday.xword", solution="key.xword"))
    assert_refused(lambda: save(tuesday(), "key.xword"))
    assert solved("monday.xword") == "CAT"


def test_answers_and_locks_are_work_too():
    xw.write(ring(), "open.ipuz")
    xw.write(ring(), "locked.xword", passphrase="key")
    xw.write(ring(), "public.xword", solution="key.xword")
    assert_refused(lambda: xw.write(ring().puzzle.without_solution(), "open.ipuz"))
    assert_refused(lambda: xw.write(ring(), "locked.xword", passphrase="kye"))
    assert_refused(lambda: xw.write(ring(), "locked.xword"))
    assert_refused(lambda: xw.write(ring(), "public.xword"))


PAGES = {
    "print": lambda path, **options: xw.write(ring(), path, **options),
    "editor's print": lambda path, **options: ring().save(path, **options),
    "page": lambda path, **options: xw.publish(ring(), path, **options),
    "handout": lambda path, **options: Exercise.from_words(WORDS).handout(path, **options),
}


@pytest.mark.parametrize("write", PAGES.values(), ids=PAGES)
def test_a_page_replaces_a_page_but_no_exercise_or_document(write):
    xw.publish(tuesday(), "a.html")
    assert write("a.html").read_bytes() == write("a.html").read_bytes()
    for theirs in (Exercise.from_words(WORDS).to_markup(), "<!doctype html><p>My own page"):
        Path("a.html").write_text(theirs, encoding="utf-8")
        assert_refused(lambda: write("a.html"))
        assert write("a.html", overwrite=True).read_text(encoding="utf-8") != theirs


def test_a_drawing_replaces_only_a_drawing_of_ours():
    xw.write(tuesday(), xw.write(ring(), "a.svg"))
    Path("a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    assert_refused(lambda: xw.write(ring(), "a.svg"))


@pytest.mark.parametrize("path", ["quiz.html", "quiz.ipuz"])
def test_a_handout_gives_way_only_to_a_handout(path):
    Exercise.from_words(OTHER_WORDS).handout(path)
    (exercise := Exercise.from_words(WORDS)).handout(path)
    assert_refused(lambda: xw.write(exercise.puzzle, path))


def test_an_exercise_replaces_only_an_edition_of_itself():
    for words, seed in [(WORDS, 0), (WORDS, 0), (WORDS | {"house": "A dwelling"}, 3)]:
        Exercise.from_words(words, seed=seed).save("a.astl.html")
    assert_refused(lambda: Exercise.from_words(OTHER_WORDS).save("a.astl.html"))
    assert "NUCLEUS" in Exercise.from_words(OTHER_WORDS).save("a.astl.html", overwrite=True).read_text()


def test_handouts_are_all_written_or_none():
    exercise = Exercise.from_words(WORDS)
    Path("Can.html").write_text("<p>Can's essay")
    assert_refused(lambda: exercise.handouts(["Ada", "Can"], "."))
    assert exercise.handouts(["Ada", "Can"], ".", overwrite=True) == exercise.handouts(["Ada", "Can"], ".")


def test_a_submission_replaces_only_the_same_students():
    exercise = Exercise.from_words(WORDS)
    exercise.submit("in.json", "Ada")
    exercise.write(exercise.puzzle.words[0], "house")
    exercise.submit("in.json", "Ada")
    assert_refused(lambda: exercise.submit("in.json", "Can"))


def test_an_export_replaces_only_an_export_of_solves_that_are_here(monkeypatch):
    for _ in range(2):
        Crossword(ring().puzzle).write("1A", "cat")
        xw.export_record("record.gz")
    Path("notes.txt").write_text("Mine")
    assert_refused(lambda: xw.export_record("notes.txt"))
    monkeypatch.setenv("XWIDGET_DIR", str(default_folder().with_name("laptop")))
    Crossword(ring().puzzle).write("3A", "boy")
    assert_refused(lambda: xw.export_record("record.gz"), "import_record")
    xw.import_record("record.gz")
    xw.export_record("record.gz")


def test_no_draft_that_holds_work_is_ever_pruned():
    library = Library.scratch()
    for title in [*map(str, range(105)), *["Run again"] * 110]:
        drafts_in(library).unnamed(Record(replace(Draft.blank(3, 3), title=title), edited=True))
    titles = [record.draft.title for _, record in drafts_in(library).recoverable()]
    assert set(titles) == {*map(str, range(105)), "Run again"}
    assert titles.count("Run again") == 100


class Killed(BaseException):
    """No handler of ours may tidy up after it."""


def kill_at(step, monkeypatch):
    """Die just before, or just after, each renaming of a file."""
    steps, rename = itertools.count(), Path.replace

    def renaming(source, target):
        if next(steps) == step:
            raise Killed
        rename(source, target)
        if next(steps) == step:
            raise Killed

    monkeypatch.setattr(Path, "replace", renaming)


@pytest.mark.parametrize("step", range(6))
@pytest.mark.parametrize("passphrase", [None, "key"])
@pytest.mark.parametrize("next_answer", ["CAT", "CUT", "COT"])
def test_a_kill_at_any_step_leaves_a_pair_that_matches_and_saves(step, passphrase, next_answer, monkeypatch):
    editor = ring(name="a")
    editor.save("a.xword", passphrase, solution="key.xword")
    editor.write("1A", "cut")
    with monkeypatch.context() as patch, pytest.raises(Killed):
        kill_at(step, patch)
        editor.save()
    assert solved("a.xword", passphrase) == ("CAT" if step < 3 else "CUT")
    editor = Editor(name="a", **restarted())
    editor.write("1A", next_answer)
    assert solved(editor.save(passphrase=passphrase), passphrase) == next_answer
    assert b"pending" not in Path("key.xword").read_bytes()


@pytest.mark.parametrize("step", range(6))
def test_a_first_save_that_was_killed_can_be_run_again(step, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Killed):
        kill_at(step, patch)
        ring().save("a.xword", "key", solution="key.xword")
    editor = ring(**restarted())
    editor.write("1A", "cut")
    assert solved(editor.save("a.xword", "key", solution="key.xword"), "key") == "CUT"


def test_a_pair_that_does_not_match_is_mended_when_told():
    editor = ring()
    editor.save("a.xword", solution="key.xword")
    tuesday().save("b.xword", solution="key.xword", overwrite=True)
    editor.write("1A", "cut")
    assert_refused(editor.save)
    assert FakePage(editor).ask("save", path="", options={})["value"]["exists"] == "key.xword"
    assert solved(editor.save(overwrite=True)) == "CUT"


# After a restart


def changed_file():
    ring(name="a").save("a.xword", "key")
    tuesday().save("a.xword", overwrite=True)


def deleted_file():
    ring(name="a").save("a.xword", "key").unlink()


def deleted_key():
    ring(name="a").save("a.xword", "key", solution="key.xword")
    Path("key.xword").unlink()


def only_downloaded():
    FakePage(ring(name="a")).ask("download", path="a.xword", options={"passphrase": "key"})


def uploaded():
    Editor.load(ring().save("up.xword", "key").read_bytes(), "key", name="a")


@pytest.mark.parametrize("before", [changed_file, deleted_file, deleted_key, only_downloaded, uploaded])
def test_a_mistyped_passphrase_never_becomes_the_lock(before):
    before()
    page = FakePage(editor := Editor(name="a", **restarted()))
    assert page.ask("download", path="a.xword", options={})["error"]["kind"] == "PassphraseNeeded"
    for reply in (
        page.ask("remember_passphrase", passphrase="kye"),
        page.ask("download", path="a.xword", options={"passphrase": "kye"}),
        page.ask("save", path="a.xword", options={"passphrase": "kye"}, overwrite=True),
    ):
        assert "passphrase is wrong" in reply["error"]["message"]
    assert_refused(lambda: editor.save("b.xword", "kye", overwrite=True), "passphrase is wrong")
    assert_refused(lambda: editor.unlock("kye"), "passphrase is wrong")
    editor.unlock("key")
    assert xw.read(editor.save("b.xword", "new"), "new").has_solution


def test_a_cell_that_saves_under_two_passphrases_runs_after_a_restart():
    ring(name="a")
    for _ in range(2):
        editor = Editor(name="a", **restarted())
        assert all(xw.read(editor.save(f"{key}.xword", key), key).has_solution for key in ("one", "two"))


def test_a_draft_of_an_earlier_release_is_proved_by_its_file():
    editor = ring(name="a")
    editor.save("a.xword", "key")
    shared = editor._editing.shared
    shared.change(lambda: shared.become(replace(shared.record, file=shared.record.file._replace(proof=""))))
    editor = Editor(name="a", **restarted())
    assert_refused(lambda: editor.save(passphrase="kye"), "passphrase is wrong")
    assert xw.read(editor.save(passphrase="key"), "key").has_solution


def test_a_passphrase_typed_for_an_open_key_does_not_lock_it():
    ring().save("a.xword", solution="key.xword")
    editor = Editor.load("a.xword")
    editor.load_solution(passphrase="stray")
    assert solved(editor.save()) == "CAT"


def test_the_page_names_every_file_that_it_asks_to_replace():
    ring().save("a.xword", solution="key.xword")
    reply = FakePage(tuesday()).ask("save", path="a.xword", options={"solution": "key.xword"})
    assert reply["value"] == {"exists": "a.xword, key.xword"}
