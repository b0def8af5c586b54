"""Every widget by every outlet: answers leave only when their owner says so."""

import base64
import json
from contextlib import closing
from pathlib import Path

import ipywidgets
import nbformat
import pytest
from nbclient import NotebookClient
from pypdf import PdfReader

import xwidget as xw
from tests.conftest import ROOT
from tests.rooms.guest import Guest
from tests.widgets.answers import REBUS, ROWS, TERMS, answers_in, prize
from tests.widgets.paging import FakePage
from xwidget import Crossword, Editor, Exercise
from xwidget.formats.suffixes import WRITTEN

pytestmark = pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
PASSPHRASE = "late night"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ipywidgets.Widget.close_all()


def editor(name="prize.xword", rebus=True, **protection):
    ed = Editor(prize(rebus))
    ed.show_solution()
    ed.save(name, **protection)
    return ed


def locked_editor():
    return editor(passphrase=PASSPHRASE)


def typed_in(widget):
    widget.write("1A", ROWS[0])
    return widget


def played_before_the_lock():
    ed = Editor(prize())
    cw = typed_in(ed.play())
    cw.playback()
    ed.save("prize.xword", PASSPHRASE)
    return cw


def closed_before_the_lock():
    ed = Editor(prize())
    ed.play().close()
    ed.save("prize.xword", PASSPHRASE)
    return ed


def trial_in_the_page():
    ed = locked_editor()
    assert answers_in(FakePage(ed).ask("begin_trial")["value"])
    return ed


def solver(name, unlock):
    xw.write(prize(rebus=name.endswith(".xword")), name, passphrase=1234)
    cw = typed_in(Crossword.load(name))
    if unlock:
        cw.unlock(1234)
    return cw


def solver_with_the_key():
    xw.write(prize(), "public.xword", solution="key.xword")
    cw = Crossword.load("public.xword")
    cw.load_solution()
    return cw


def explorer():
    key = solver("prize.xword", unlock=True).puzzle.key
    widget = xw.browse(xw.history())
    FakePage(widget).ask("open_stored", key=key)
    return widget


def exercise(**options):
    ex = typed_in(Exercise(TERMS, **options))
    ex.check()
    return ex


def inspector():
    widget = exercise().edit()
    assert answers_in(FakePage(widget).ask("open", locale="en"))
    return widget


WITHHOLDING = {
    "locked editor": locked_editor,
    "editor of a locked .puz": lambda: editor("prize.puz", False, passphrase=1234),
    "editor with a separate key": lambda: editor(solution="key.xword"),
    "editor loaded with its passphrase": lambda: Editor.load(locked_editor().save(), PASSPHRASE),
    "editor loaded without it": lambda: Editor.load(locked_editor().save()),
    "editor whose play was closed": closed_before_the_lock,
    "editor being test-solved": trial_in_the_page,
    "play": lambda: typed_in(locked_editor().play()),
    "play before the lock": played_before_the_lock,
    "playback": lambda: typed_in(locked_editor().play()).playback(),
    "locked .puz": lambda: solver("prize.puz", unlock=False),
    "unlocked .puz": lambda: solver("prize.puz", unlock=True),
    "locked .xword": lambda: solver("prize.xword", unlock=False),
    "unlocked .xword": lambda: solver("prize.xword", unlock=True),
    "solver with the key": solver_with_the_key,
    "no solution": lambda: Crossword(prize().without_solution()),
    "explorer": explorer,
    "exercise": exercise,
    "handout": lambda: Exercise.load(Exercise(TERMS).handout("handout.ipuz")),
    "inspector": inspector,
}
WITH_NO_PUZZLE = {"playback", "inspector"}
OPEN = {
    "editor": lambda: Editor(prize()),
    "play": lambda: Editor(prize()).play(),
    "crossword": lambda: Crossword(prize()),
    "exercise that allows it": lambda: exercise(allow_solution=True),
    "a locked editor's puzzle": lambda: locked_editor().puzzle,
    "an exercise's puzzle": lambda: exercise().puzzle,
}

FILES = {
    **{suffix: lambda w, suffix=suffix: xw.write(w, f"out{suffix}").read_bytes() for suffix in WRITTEN},
    "publish": lambda widget: xw.publish(widget, "page.html").read_bytes(),
    "embed": lambda widget: xw.embed(widget).html,
}
PRINTS = {
    suffix: lambda w, s=suffix: xw.write(w, f"print{s}").read_bytes() for suffix in (".pdf", ".html", ".svg")
}
WITH_ANSWERS = [{"answer_key": True}, {"letters": "solution"}, {"word_bank": True}, {"manuscript": True}]


def saved_state(_=None):
    """Of every widget in the kernel, as JupyterLab gets it."""
    states = ipywidgets.Widget.get_manager_state()["state"].values()
    return [{k: v for k, v in each["state"].items() if k not in ("_esm", "_css")} for each in states]


def sent_to_a_guest(widget):
    with closing(xw.host(widget)) as room, closing((guest := Guest(room.url, "Ada")).socket):
        guest.play(guest.move("reveal", range(len(guest.puzzle["cells"]))))
        return [guest.heard, saved_state()]


def shown(widget):
    # A box of ipywidgets 7 has no such method.
    return [repr(widget), getattr(widget, "_repr_mimebundle_", dict)()]


@pytest.mark.parametrize(
    "name", ["play", "locked .puz", "unlocked .xword", "solver with the key", "crossword"]
)
def test_a_rooms_guests_are_sent_only_open_answers(name):
    widget = (OPEN | WITHHOLDING)[name]()
    widget.restart()  # What the host has typed is meant for the guests.
    assert bool(answers_in(sent_to_a_guest(widget))) == (name not in WITHHOLDING)


@pytest.mark.parametrize("name", WITHHOLDING)
def test_no_outlet_lets_withheld_answers_out(name):
    widget = WITHHOLDING[name]()
    outlets = {"state": saved_state, "shown": shown}
    if name in WITH_NO_PUZZLE:
        for outlet in (FILES | PRINTS).values():
            with pytest.raises(ValueError, match="Give a Puzzle"):
                outlet(widget)
    else:
        outlets |= FILES | PRINTS
    found = {outlet: answers_in(leave(widget)) for outlet, leave in outlets.items()}
    assert found == {outlet: set() for outlet in outlets}


@pytest.mark.parametrize("name", OPEN)
def test_open_answers_are_found_in_every_file(name):
    given = OPEN[name]()
    assert [outlet for outlet, leave in FILES.items() if ROWS[0] not in answers_in(leave(given))] == []


@pytest.mark.parametrize("name", ["editor", "play", "crossword"])
def test_open_answers_stay_in_the_state_so_that_the_page_need_not_ask(name):
    assert {ROWS[0], REBUS} <= answers_in(OPEN[name]().get_state())


@pytest.mark.parametrize("name", [name for name in WITHHOLDING if name.startswith(("editor", "locked ed"))])
@pytest.mark.parametrize("suffix", [*WRITTEN, *PRINTS])
def test_an_editors_saves_and_downloads_keep_them_too(name, suffix):
    ed = WITHHOLDING[name]()
    reply = FakePage(ed).ask("download", path=f"copy{suffix}", options={})
    files = reply["value"]["files"]
    if "separate key" in name and suffix == ".xword":
        del files["key.xword"]  # which is open, as its setter made it
    assert not any(answers_in(base64.b64decode(data)) for data in files.values())
    assert not answers_in(ed.save(f"copy{suffix}").read_bytes())


@pytest.mark.parametrize("name", ["locked editor", "play", "unlocked .xword", "explorer"])
def test_the_menu_publishes_withheld_answers_only_once_their_owner_agrees(name):
    page = FakePage(WITHHOLDING[name]())
    if name == "explorer":
        page = FakePage(page.widget.crossword)
    assert page.ask("publish", solution=True)["value"] == {"needsAgreement": True}
    assert not answers_in(page.ask("publish", solution=False)["value"])
    assert answers_in(page.ask("publish", solution=True, agreed=True)["value"])


def test_the_page_is_sent_what_the_state_lacks():
    ed = locked_editor()
    page = FakePage(ed)
    page.begin("send_traits", "", names=list(ed._withheld))
    assert answers_in(page.received[-1]["withheld"]["_state"])
    ed.write((0, 0), "A")
    page.begin("poll", "")
    assert page.received[-1]["withheld"]["_state"]["solution"][0] == "A"


def test_an_exercise_is_withheld_from_its_first_letter_and_a_handout_never():
    ex = Exercise(TERMS, allow_solution=True)
    assert ex.get_state()["_base"]
    typed_in(ex).check()
    ex.reveal()
    assert not answers_in(saved_state())
    assert answers_in(typed_in(Exercise.load(ex.handout("handout.ipuz"))).get_state())


def test_what_was_left_out_is_said_with_the_way_to_get_it():
    for make in (locked_editor, exercise):
        widget = make()
        for outlet in (FILES[".ipuz"], FILES["publish"], FILES["embed"]):
            with pytest.warns(xw.PuzzleWarning, match=r"answers were left out.*\.puzzle") as caught:
                outlet(widget)
            assert caught[0].filename == __file__
            Path("out.ipuz").unlink(missing_ok=True)


def test_an_exercise_goes_out_as_its_handout():
    ex = exercise()
    for suffix, outlet in {".ipuz": FILES[".ipuz"], ".html": FILES["publish"]}.items():
        assert outlet(ex) == ex.handout(f"handout{suffix}").read_bytes()


def test_a_copy_is_locked_as_its_original_is():
    ed = locked_editor()
    xw.write(ed, "copy.xword")
    xw.write(Crossword.load("prize.xword", PASSPHRASE), "copy.ipuz")
    ed.save("public.xword", solution="key.xword")
    for name in ("copy.xword", "copy.ipuz", "key.xword"):
        assert not answers_in(Path(name).read_bytes())
        assert xw.read(name, PASSPHRASE).solution == prize().solution
    assert not answers_in(Path("public.xword").read_bytes())


def test_write_never_unlocks_the_drafts_own_file_nor_leaves_a_key_open():
    ed = locked_editor()
    before = Path("prize.xword").read_bytes()
    for widget in (ed, ed.play()):
        with pytest.raises(ValueError, match="save"):
            xw.write(widget, "prize.xword")
    for widget in (ed, ed.play(), exercise()):
        with pytest.raises(ValueError, match="passphrase="):
            xw.write(widget, "public.xword", solution="key.xword")
    assert [(file.name, file.read_bytes()) for file in Path().glob("*.xword")] == [("prize.xword", before)]


@pytest.mark.parametrize("suffix", [".pdf", ".html"])
@pytest.mark.parametrize("options", WITH_ANSWERS)
def test_a_print_has_the_answers_that_it_is_asked_for(suffix, options):
    for make in (locked_editor, exercise):
        assert answers_in(xw.write(make(), f"key{suffix}", **options).read_bytes())


def printed_by_the_menu(widget, options, **more):
    reply = FakePage(widget).ask("print", suffix=".pdf", options=options, **more)
    return base64.b64decode(reply["value"]["data"]) if "data" in reply.get("value", ()) else reply


@pytest.mark.parametrize("name", ["play", "unlocked .xword", "solver with the key"])
def test_the_menu_prints_withheld_answers_only_once_their_owner_agrees(name):
    widget = WITHHOLDING[name]()
    sheet = printed_by_the_menu(widget, {})
    assert sheet.startswith(b"%PDF-") and not answers_in(sheet)
    for options in WITH_ANSWERS:
        assert printed_by_the_menu(widget, options)["value"] == {"needsAgreement": True}
    assert answers_in(printed_by_the_menu(widget, {"answer_key": True}, agreed=True))


def test_a_student_prints_the_answers_only_where_they_could_be_shown():
    allowed = Exercise(TERMS, allow_solution=True)
    for ex in (exercise(), allowed):
        sheet = printed_by_the_menu(ex, {"name_line": True})
        assert sheet.startswith(b"%PDF-") and not answers_in(sheet)
        for options in WITH_ANSWERS:
            assert "cannot be printed" in printed_by_the_menu(ex, options, agreed=True)["error"]["message"]
    allowed.check()
    for widget in (allowed, exercise().edit()):
        assert answers_in(printed_by_the_menu(widget, {"answer_key": True}))


def test_no_pdf_for_students_has_an_answer_and_every_key_has():
    ex = exercise()
    ex.handout("one.pdf")
    ex.handouts(["Ada", "Can"], "out", suffix=".pdf")
    # Words may run down, so this looks for a letter that only the answers have.
    found = {
        file.as_posix(): "X" in PdfReader(file).pages[0].extract_text() for file in Path().rglob("*.pdf")
    }
    sheets, keys = ("one.pdf", "out/Ada.pdf", "out/Can.pdf"), ("out-keys/Ada-key.pdf", "out-keys/Can-key.pdf")
    assert found == dict.fromkeys(sheets, False) | dict.fromkeys(keys, True)


def test_a_puz_is_locked_with_its_rebuses():
    data = xw.write(prize(), "x.puz", passphrase=1234).read_bytes()
    assert xw.write(prize(), "x.puz", passphrase=1234).read_bytes() == data
    copies = [xw.write(xw.read(data), f"copy{suffix}") for suffix in (".puz", ".ipuz", ".xword")]
    for file in (Path("x.puz"), editor("y.puz", passphrase=1234).save("z.puz"), *copies):
        assert not answers_in(file.read_bytes())
        assert xw.read(file, 1234).solution == prize().solution
    with pytest.raises(xw.PuzzleError, match="rebuses are damaged"):
        xw.read(data[:-12] + b"A" * 11 + data[-1:], 1234)


@pytest.mark.parametrize("save", [Editor.save, xw.write])
@pytest.mark.parametrize("protection", [{"passphrase": PASSPHRASE}, {"solution": "key.xword"}])
def test_a_protected_xword_says_that_it_leaves_out_the_explanation(save, protection):
    with pytest.warns(xw.PuzzleWarning, match="loses .*explanation"):
        save(Editor(prize()), "prize.xword", **protection)


@pytest.mark.parametrize("name", ["quiz.html", "quiz.htm", "astl.html", "quiz.ipuz"])
def test_an_exercise_is_saved_under_no_name_that_a_handout_could_have(name):
    with pytest.raises(ValueError, match=r"\.astl\.html"):
        exercise().save(name)
    assert not Path(name).exists()


def test_an_executed_notebook_keeps_no_withheld_answer(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))

    def executed(*cells):
        start = "from tests.widgets.test_outlets import *"
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, (start, *cells))))
        NotebookClient(notebook, timeout=180, resources={"metadata": {"path": tmp_path}}).execute()
        assert notebook.metadata["widgets"]
        return json.dumps(notebook)

    cell = "%mkdir {0}\n%cd {0}\ndisplay(WITHHOLDING[{1!r}]())\n%cd .."
    cells = (cell.format(*numbered) for numbered in enumerate(WITHHOLDING))
    assert not answers_in(executed(*cells))
    assert answers_in(executed("Crossword(prize())"))
