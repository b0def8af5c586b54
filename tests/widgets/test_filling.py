"""Filling from Python and from the page, and generated puzzles in a `Crossword`."""

import threading

import pytest

import xwidget as xw
from tests.widgets.paging import FakePage
from xwidget import Crossword, Editor, WordList

RING = [["C", "A", "T"], ["A", "#", "O"], ["B", "O", "Y"]]
WORDS = {"CAT": 60, "CAB": 50, "TOY": 55, "BOY": 50, "CUT": 20, "COW": 90}


def ring(**options):
    ed = Editor(3, 3, **options)
    ed.toggle_block(1, 1)
    ed.word_list = WORDS
    return ed


def test_suggestions_are_ranked_and_leave_the_crossings_possible():
    ed = ring()
    ed.write("2D", "t??")
    assert ed.suggest("1a").to_dict("list") == {"word": ["CAT", "CUT"], "score": [60, 20], "room": [2, 2]}
    assert list(ed.suggest("1A", min_score=50).word) == ["CAT"]
    assert list(ed.suggest("1A", WordList.load(["dog"])).columns) == ["word", "score", "room"]
    with pytest.raises(ValueError, match="1A, 3A, 1D, 2D"):
        ed.suggest("9A")


def test_a_fill_keeps_what_is_written_and_is_one_undo_step():
    ed = ring()
    ed.write((0, 2), "T")
    before = ed.solution
    result = ed.fill()
    assert (result.filled, result.reason, ed.solution) == (True, "", RING)
    assert (ed.report().mean_score, ed.report().lowest_score, ed.report().empty) == (53.75, 50, 0)
    ed.undo()
    assert ed.solution == before
    assert ed.fill(region=["1A"]) and ed.solution == [RING[0], ["", "#", ""], [""] * 3]


def test_a_failed_fill_changes_nothing_and_says_why():
    ed = ring()
    ed.write("3A", "q??")
    edits, result = ed.edits, ed.fill()
    assert (result.filled, result.status, result.where, ed.edits) == (
        False,
        "impossible",
        ("3A", "1D"),
        edits,
    )
    assert "impossible" in result.reason and "3A" in result.reason
    hard = Editor(9, 9)
    assert hard.fill(seconds=0, min_score=0).status == "out of time" and hard.edits == Editor(9, 9).edits


@pytest.mark.parametrize(
    "options", [{"seed": 1.5}, {"seconds": -1}, {"min_score": "high"}, {"region": [(9, 9)]}, {"region": "7A"}]
)
def test_a_mistaken_argument_is_a_value_error(options):
    with pytest.raises(ValueError):
        ring().fill(**options)


def test_a_locked_solution_is_not_filled_over(tmp_path):
    ed = ring()
    ed.fill()
    locked = Editor(xw.read(ed.save(tmp_path / "locked.xword", passphrase="key")))
    with pytest.raises(xw.PuzzleError, match="locked"):
        locked.fill(WORDS)


def test_past_clues_come_from_drafts_and_from_finished_puzzles_only():
    earlier = ring(title="Earlier")
    earlier.write("1A", "cat")
    earlier.set_clue("1A", "{@i Mouser}")
    for clue, finish in (("Purrer", True), ("Unfinished", False)):
        cw = Crossword(xw.Puzzle.from_rows(["CAT"], {"1A": clue}))
        cw.write("1A", "cat" if finish else "cot")
    ed = ring()
    ed.write("1D", "cat")
    ed.set_clue("1D", "Its present clue")
    assert ed.past_clues("1D").values.tolist() == [
        ["Mouser", "{@i Mouser}", "own", "Earlier", 1],
        ["Purrer", "Purrer", "solved", "file", 1],
    ]
    assert ed.past_clues("1A").empty


def test_the_page_fills_a_slice_at_a_time_where_there_are_no_threads(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    ed = ring()
    ed.write((0, 2), "T")
    page = FakePage(ed)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    suggestions = page.begin("fill_suggestions", word="1A", min_score=50)["value"]
    assert suggestions["open"]["candidates"] == [
        {"word": "CAT", "score": 60, "squares": [(0, 0), (0, 1)], "letters": ["C", "A"]}
    ]
    page.begin("fill_begin", token="a", region=None, earlier=[], min_score=50, seed=0)
    step = page.begin("fill_step", token="a")["value"]
    assert (step["status"], len(step["letters"]), ed.report().empty) == ("filled", 7, 7)
    assert page.begin("fill_step", token="another view's")["value"] is None


def test_a_starting_pattern_can_be_filled_from_the_default_list():
    ed = Editor.from_pattern("kare", lang="tr", seed=2)
    assert ed.fill() and ed.report().lowest_score >= 50 and ed.symmetry is None


def test_a_generated_puzzle_has_a_next_and_its_own_stats():
    cw = Crossword.generate("tr", size=6, seed=1)
    first = cw.puzzle
    assert "generated" not in xw.stats().sources
    for word in first.words:
        cw.write(word.id, word.answer)
    assert xw.stats().sources["generated"].solved == 1
    assert Crossword.generate("tr", 6, 1).status == "solved"
    cw.next()
    assert (cw.puzzle.source, cw.puzzle.lang, cw.puzzle.rows, cw.status) == ("generated", "tr", 6, "new")


def test_a_failed_fill_names_a_free_list_and_its_licence():
    reason = ring().fill(["cat"]).reason
    assert all(part in reason for part in ("Collaborative Word List", "MIT", 'WordList.load("https://'))
