"""The enumerations that a British grid's clues get by themselves."""

import warnings

import pytest

import xwidget as xw
from tests.widgets.paging import FakePage
from xwidget import Editor, WordList
from xwidget.setting.edits.beside_clues import set_enumeration
from xwidget.setting.words.phrases import guessed_phrases

LATTICE = ["ABCDEFG", "H#I#J#K", "LMNOPQR", "S#T#U#V", "WXYZABC", "D#E#F#G", "HIJKLMN"]


@pytest.fixture
def ed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ed = Editor(xw.Puzzle.from_rows(LATTICE))
    ed.set_clue("1A", "{@i Flier}")
    return ed


def clue(ed, id="1A"):
    return str(ed.puzzle.word(id).clue)


@pytest.mark.parametrize("style", ["british", "american", "mini", "kare"])
def test_only_a_british_pattern_has_them_unless_asked(style):
    for seed in range(3):
        ed = Editor.from_pattern(style, seed=seed)
        word = ed.puzzle.words[0]
        ed.set_clue(word.id, "Clue")
        enumerated = f"Clue ({len(word.squares)})"
        assert clue(ed, word.id) == (enumerated if style == "british" else "Clue")
    ed.configure(enumerations=style != "british")
    assert clue(ed, word.id) == ("Clue" if style == "british" else enumerated)


def test_it_follows_the_answer_and_is_no_part_of_the_typed_clue(ed):
    for text, expected in (
        ("red kite", "3,4"),
        ("sparrow", "7"),
        ("redkite", "3,4"),
        ("it's-a-mee", "3-1-3"),
    ):
        ed.write("1A", text)
        assert (clue(ed), ed.enumeration("1A")) == (f"Flier ({expected})", expected)
    ed.undo()
    assert (clue(ed), ed.clue("1A"), clue(ed, "1D")) == ("Flier (3,4)", "{@i Flier}", "")
    ed.join("1A", "4D")
    assert (clue(ed), clue(ed, "4D")) == ("Flier (14)", "See 1a")


def test_a_list_gives_its_phrases_and_so_does_the_dictionary(ed):
    words = WordList.load(["Zig-zagz", "to geter", "togeter"]) + WordList.load(b"qu ixote;50\nzebras;50\n")
    assert words.phrases == {"ZIGZAGZ": "3-4", "QUIXOTE": "2,5"}
    ed.word_list = words
    for answer, expected in (("quixote", "2,5"), ("icecube", "3,4"), ("teacher", "7")):
        ed.write("1A", answer)
        assert clue(ed) == f"Flier ({expected})"
    phrases = WordList.default("en").phrases
    assert [phrases.get(word) for word in ("ICECREAM", "XRAY", "ONSET", "ASHIER")] == [
        "3,5",
        "1-3",
        None,
        None,
    ]


@pytest.mark.parametrize(
    "source",
    [
        ["ICECREAM (3,5)", "XRAY(1-3)", "CAT (pet)", "DOG (2,2)"],
        b"ICECREAM (3,5);50\nXRAY(1-3);50\nCAT (3);50\n",
        b"ICECREAM;50;(3,5)\nXRAY;60;1-3\nCAT;50;3\n",
        b'word,enumeration\nICECREAM,"3,5"\nXRAY,1-3\nCAT,3\n',
    ],
)
def test_a_list_may_give_the_enumeration_itself(source):
    words = WordList.load(source)
    assert words.phrases == {"ICECREAM": "3,5", "XRAY": "1-3"}
    assert (words["icecream"], words["cat"]) == (50, 50)


def guesses(ed):
    return [problem.word for problem in ed.problems() if problem.code == "guessed-enumeration"]


@pytest.mark.parametrize(("answer", "guess"), [("inlimbo", "2,5"), ("redkite", "7")])
def test_one_that_no_dictionary_has_is_a_problem_until_it_is_confirmed(ed, answer, guess):
    ed.write("1A", answer)
    assert (clue(ed), guesses(ed)) == (f"Flier ({guess})", ["1A"])
    assert f"({guess}), is a guess" in str(ed.problems())
    ed._editing.edit(set_enumeration, "1A", guess)
    assert (clue(ed), guesses(ed)) == (f"Flier ({guess})", [])
    ed.undo()
    assert guesses(ed) == ["1A"]
    ed.set_clue("1A", "Flier (3,4)")
    assert guesses(ed) == []


@pytest.mark.parametrize("answer", ["sparrow", "icecube", "red kite"])
def test_the_dictionary_and_the_setter_make_no_guess(ed, answer):
    ed.write("1A", answer)
    assert guesses(ed) == []


def test_a_guess_is_said_wherever_the_puzzle_goes(ed):
    ed.write("1A", "redkite")
    for outlet in (
        lambda: xw.write(ed, "a.ipuz"),
        lambda: xw.write(ed, "a.pdf", manuscript=True),
        lambda: xw.publish(ed, "a.html"),
        lambda: ed.save("b.pdf"),
        lambda: ed.save("b.xword"),
    ):
        with pytest.warns(xw.PuzzleWarning) as caught:
            outlet()
        assert sum("were guessed: 1A." in str(warning.message) for warning in caught) == 1
    page = FakePage(ed)
    for reply in (page.ask("publish", solution=True), page.ask("download", path="x.pdf", options={})):
        assert reply["value"]["guessed"] == ["1A"]


def test_a_fill_takes_them_from_the_list_that_it_is_given():
    ed = Editor(2, 4, symmetry=None, enumerations=True)
    ed.fill(["ab cd", "ef gh", "ae", "bf", "cg", "dh"])
    assert ed.enumeration("1A") == "2,2"


def test_a_phrase_with_no_spaces_is_parted_where_that_is_likeliest():
    zipf = {
        "it's": 6.3,
        "a": 7.4,
        "trap": 4.4,
        "the": 7.7,
        "rapist": 3.5,
        "therapist": 4.0,
        "at": 6.7,
        "rap": 4.3,
    }
    assert guessed_phrases(["ITSATRAP", "THERAPIST", "ZZZ"], zipf) == {
        "ITSATRAP": "3,1,4",
        "THERAPIST": "",
        "ZZZ": "",
    }


@pytest.mark.parametrize("suffix", [".ipuz", ".jpz", ".xd", ".puz", ".xword"])
def test_every_format_has_it_and_it_is_still_kept_right_when_opened_again(ed, suffix):
    ed.write("1A", "red kite")
    with warnings.catch_warnings(action="ignore"):
        opened = Editor.load(ed.save(f"a{suffix}").read_bytes())
    assert clue(opened) == "Flier (3,4)"
    opened.write((0, 0), "")
    assert clue(opened) == "Flier (3,4)"
    opened.write("1A", "sparrow")
    assert clue(opened) == "Flier (7)"
    opened.write("1A", "redkite")
    assert clue(opened) == "Flier (3,4)"


def test_it_outlasts_the_solution_and_what_is_typed_comes_first(ed):
    ed.write("1A", "red kite")
    ed.set_clue("1D", "Typed (two words)")
    ed.set_clue("2D", "Typed (4,4)")
    ed.clear_solution()
    assert [clue(ed, id) for id in ("1A", "1D", "2D")] == ["Flier (3,4)", "Typed (two words)", "Typed (4,4)"]


@pytest.mark.parametrize("suffix", [".ipuz", ".xword"])
def test_a_lattice_that_came_without_them_is_left_so(ed, suffix):
    path = xw.write(xw.Puzzle.from_rows(LATTICE, {"1A": "Flier"}), f"a{suffix}")
    assert (clue(Editor.load(path)), str(xw.read(path).word("1A").clue)) == ("Flier", "Flier")


def test_a_reverted_draft_is_not_unsaved(ed):
    ed.save("a.xword")
    opened = Editor.load("a.xword")
    opened.write("1A", "red kite")
    assert opened._state["changed"]
    opened.revert()
    assert not opened._state["changed"]


def test_a_theme_keeps_its_spaces():
    ed = Editor.from_theme(["tea-ch er"], style="british", size=7)
    ed.set_clue(ed.pinned[0], "Head")
    assert clue(ed, ed.pinned[0]) == "Head (3-2,2)"
