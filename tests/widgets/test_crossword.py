"""`Crossword` from Python, with no browser attached."""

import io
import json
import subprocess
import sys

import ipywidgets
import pytest

import xwidget as xw
from xwidget import Crossword, Puzzle
from xwidget.library import Library
from xwidget.store import Store, default_folder

CAT = Puzzle.from_rows(["CAT", "A#O", "BOY"], {"1A": "Mouser <script>"}, title="Pets & <b>")


def reopened(puzzle):
    """As a new kernel would open it."""
    return Crossword(puzzle, library=Library(Store(default_folder())))


def fill(cw):
    for word in cw.puzzle.words:
        cw.write(word.id, word.answer)


def test_writing_checking_and_finishing():
    cw = Crossword(CAT)
    assert (cw.status, cw.selected, cw.seconds) == ("new", "1A", 0)
    cw.write("1a", "cot")
    assert (cw.letters, cw.status) == ([["C", "O", "T"], ["", "#", ""], ["", "", ""]], "playing")
    assert cw.check() == [(0, 1)]
    cw.clear()
    assert cw.letters[0] == ["C", "", "T"]
    fill(cw)
    assert (cw.letters, cw.status) == (CAT.solution, "solved")


@pytest.mark.parametrize("name", ["mini", "kare", "rebus", "barred"])
def test_every_sample_can_be_solved(name):
    cw = Crossword.sample(name)
    fill(cw)
    assert cw.status == "solved"


def test_turkish_capitals_and_folding():
    cw = Crossword(Puzzle.from_rows(["ÇIĞ", "İ#Ü", "ŞUT"], lang="tr"))
    cw.write("1A", "cig")
    cw.write("3A", "ıix")
    assert (cw.letters[0], cw.letters[2]) == (list("ÇIĞ"), list("IİX"))


@pytest.mark.parametrize(
    ("target", "text", "cause"),
    [
        ("9A", "cat", "1A, 3A, 1D, 2D"),
        ("1A", "cats", "3 squares"),
        ((1, 1), "x", "block"),
        ((3, 0), "x", "outside"),
        ((-1, 0), "x", "outside"),
        ((0, 0), "sevenxx", "at most 6"),
        ((0, 0), "#", "block"),
        ((0, 0), "\0", "cannot be shown"),
        ((0, 0), 5, "text"),
        (4, "x", "neither"),
        (None, "x", "neither"),
    ],
)
def test_a_mistake_names_its_cause_and_changes_nothing(target, text, cause):
    cw = Crossword(CAT)
    with pytest.raises(ValueError, match=cause):
        cw.write(target, text)
    assert cw.status == "new"


def test_a_solve_resumes_with_its_letters_marks_and_cursor():
    cw = Crossword(CAT)
    cw.write("1A", "cot")
    cw.check("1A")
    cw.select("2D")
    again = reopened(CAT)
    assert (again.letters, again.selected) == (cw.letters, "2D")
    again.clear()
    assert again.letters[0] == ["C", "", "T"]


def test_starting_over_does_not_wash_out_a_reveal():
    cw = Crossword(CAT)
    cw.reveal((0, 0))
    cw.restart()
    cw.restart()
    assert (cw.letters[0], cw.status) == (["", "", ""], "new")
    fill(cw)
    assert cw.status == reopened(CAT).status == "helped"


def test_undo_passes_by_squares_since_changed_or_locked():
    cw, other = Crossword(CAT), Crossword(CAT)
    cw.write("1A", "cxx")
    cw.check((0, 0))
    other.write((0, 1), "q")
    cw.undo()
    assert cw.letters[0] == other.letters[0] == ["C", "Q", ""]
    cw.redo()
    assert cw.letters[0] == ["C", "Q", "X"]


def test_undo_leaves_help_taken():
    cw = Crossword(CAT)
    cw.write((0, 0), "x")
    cw.reveal((0, 0))
    cw.undo()
    fill(cw)
    assert cw.status == "helped"


def test_traits_can_be_observed_and_linked():
    cw = Crossword(CAT)
    seen = []
    cw.observe(lambda change: seen.append((change.new, cw.letters[2][2])), "status")
    word = ipywidgets.Dropdown(options=[word.id for word in CAT.words])
    ipywidgets.link((cw, "selected"), (word, "value"))
    word.value = "2D"
    assert reopened(CAT).selected == "2D"
    cw.select((2, 0))
    assert word.value == "1D"
    fill(cw)
    assert seen == [("playing", ""), ("solved", "Y")]
    with pytest.raises(ValueError, match="no word"):
        cw.selected = "7D"


def test_selected_can_be_given_as_an_argument(site):
    assert Crossword(CAT, selected="2d").selected == reopened(CAT).selected == "2D"
    assert Crossword.today("haberturk", selected="3D").selected == "3D"
    assert Crossword.on("haberturk", "2001-01-01", selected="3D").selected is None
    with pytest.raises(ValueError, match="no word '7D'"):
        Crossword(CAT, selected="7D")


def test_an_unknown_argument_is_refused():
    with pytest.raises(TypeError, match="no argument 'autochek'"):
        Crossword.sample(autochek=True)


def test_an_observer_may_start_over():
    cw = Crossword(CAT)
    cw.observe(lambda change: change.new == "helped" and cw.restart(), "status")
    cw.reveal()
    assert (cw.status, cw.letters[0]) == ("new", ["", "", ""])


def test_autocheck_follows_the_setting_and_can_be_a_widgets_own():
    cw, other = Crossword(CAT), Crossword(CAT)
    cw.autocheck = True
    xw.configure(clock=False)
    assert (cw._settings["autocheck"], other.autocheck, xw.configure().autocheck) == (True, False, False)
    xw.configure(autocheck=True)
    assert other.autocheck
    assert Crossword(CAT).autocheck


def test_with_no_solution_there_is_a_reason_and_no_verdict():
    cw = Crossword(CAT.without_solution())
    with pytest.raises(xw.PuzzleError, match="no solution"):
        cw.check()
    for word in CAT.words:
        cw.write(word.id, "zzz")
    assert cw.status == "filled"
    assert xw.history().empty


def test_a_locked_file_is_judged_by_its_checksum_and_unlocks_in_place(tmp_path):
    puzzle = Crossword.sample("mini").puzzle
    xw.write(puzzle, tmp_path / "locked.puz", passphrase="1234")
    cw = Crossword.load(tmp_path / "locked.puz")
    cw.write("1A", "zzz")
    with pytest.raises(xw.PuzzleError):
        cw.unlock("4321")
    cw.unlock("1234")
    assert len(cw.check()) == 3
    locked = Crossword.load(tmp_path / "locked.puz", library=Library.scratch())
    for word in puzzle.words:
        locked.write(word.id, word.answer)
    assert (locked.puzzle.solution, locked.status) == (None, "solved")


def test_a_renamed_copy_resumes(tmp_path):
    path = xw.write(CAT, tmp_path / "a.ipuz")
    Crossword.load(path).write("1A", "cot")
    assert Crossword.load(io.BytesIO(path.read_bytes())).letters[0] == list("COT")


def test_every_puzzle_of_the_corpus_can_be_typed_on_a_plain_keyboard(shared, recwarn):
    for entry in json.loads((shared / "corpus" / "expected.json").read_text(encoding="utf-8")):
        if entry["refuse"] or not entry["solution"]:
            continue
        cw = Crossword.load(shared / "corpus" / entry["file"])
        cw.restart()
        rules = cw._solve.session.rules
        for place in rules.playable:
            cw.write(
                rules.square(place), min(rules.accepted[rules.answers[place]], key=lambda t: (len(t), t))
            )
        assert cw.status in ("solved", "helped"), entry["file"]
        assert not cw._solve.session.solve.reveals


def test_a_sites_trouble_is_kept_and_not_raised():
    cw = Crossword.today("haberturk")
    assert cw.puzzle is None
    assert isinstance(cw.error, xw.Offline)
    with pytest.raises(xw.NoPuzzle):
        cw.write("1A", "x")
    with pytest.raises(ValueError, match="haberturk"):
        Crossword.today("times")


def test_the_saved_picture_has_no_answers_and_no_markup():
    cw = Crossword(CAT)
    cw.write("1A", "cat")
    bundle, _ = cw._repr_mimebundle_()
    for kind in ("image/svg+xml", "text/html"):
        assert "Pets &amp; &lt;b&gt;" in bundle[kind]
        assert ">C<" not in bundle[kind]
    assert "CAT" not in bundle["text/plain"] + repr(CAT) + repr(CAT.words) + repr(CAT.cells)


def test_playing_loads_no_heavy_library():
    heavy = ("pandas", "matplotlib", "httpx", "numpy", "markdown_it")
    code = f"import sys, xwidget; xwidget.Crossword.sample(); print(set({heavy}) & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
