"""Beginning an editor on a theme, from Python and as the page asks."""

import pytest

from tests.handlers.host import Host
from xwidget import Editor, PuzzleError
from xwidget.handlers.theme import ThemeHandler

# With SPARK, these make a 5×5 lattice.
WORDS = ["AGAPE", "ROMPS", "STAIR", "ALARM", "KNEES"]
LATTICE = {"words": WORDS, "size": 5, "style": "british"}


def answers(ed):
    return sorted(word.answer for word in ed.puzzle.words)


def test_the_theme_is_pinned_in_a_full_grid_and_the_editor_keeps_the_list():
    ed = Editor.from_theme(["s-park!"], title="Bright", **LATTICE)
    assert (answers(ed), ed.title, len(ed.word_list)) == (sorted([*WORDS, "SPARK"]), "Bright", 5)
    assert {problem.code for problem in ed.problems(rules="british")} == {"missing-clue"}
    assert "unchecked-squares" in {problem.code for problem in ed.problems(rules="american")}
    ed.clear_solution()
    assert ("".join(map("".join, ed.solution)).replace("#", ""), len(ed.pinned)) == ("SPARK", 1)


def test_a_named_draft_is_resumed_with_no_search():
    Editor.from_theme(["spark"], name="lattice", **LATTICE).set_clue("1A", "Kept")
    assert Editor.from_theme(["kkkkk"], name="lattice", **LATTICE).clue("1A") == "Kept"


def test_a_kare_is_turkish_unless_it_is_told_otherwise():
    ed = Editor.from_theme(["kitap"], style="kare", size=6)
    assert (ed.lang, ed.symmetry, ed.puzzle.word(ed.pinned[0]).answer) == ("tr", None, "KİTAP")


@pytest.mark.parametrize(
    ("options", "error", "said"),
    [
        ({"seconds": 0.05}, PuzzleError, r"No full grid was found round this theme in 0\.05 s"),
        ({"seconds": -1}, ValueError, "seconds is more than 0"),
        ({"seed": "x"}, ValueError, "seed is a whole number"),
        ({"symmetry": "left-right"}, ValueError, "symmetry of its style"),
    ],
)
def test_a_failure_says_why_and_stores_nothing(options, error, said):
    with pytest.raises(error, match=said):
        Editor.from_theme(["kkkkk"], name="failed", **LATTICE, **options)
    assert Editor.drafts() == []


def test_the_page_s_grid_replaces_the_draft_only_when_taken_and_one_undo_returns():
    ed = Editor(3, 3, author="Ada", name="mine")
    ed.word_list = WORDS
    ed.write("1A", "cat")
    host = Host()
    host.page.serve(ThemeHandler(ed._library, ed._editing, ed._filler))
    asked = {"token": "a", "style": "british", "size": 5, "lang": "en", "min_score": 50, "seed": 0}
    [fault] = host.ask("theme_begin", entries="sparkle", **asked)["faults"]
    assert fault == {"code": "tooLong", "slots": {"entry": "sparkle", "n": 7, "size": 5}}
    host.ask("theme_begin", entries="spark", **asked)
    assert host.ask("theme_step", token="another view's") is None
    steps = (host.ask("theme_step", token="a") for _ in range(200))
    step = next(step for step in steps if step["found"])
    assert ed.solution[0] == list("CAT")
    host.ask("theme_take", token="a")
    assert (ed.solution, ed.author, len(ed.pinned)) == (step["grid"]["rows"], "Ada", 1)
    ed.undo()
    assert ed.solution[0] == list("CAT")
