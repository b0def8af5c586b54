"""A clue's annotation: kept with its clue, true to its answer, and only where the answers go."""

import json
import warnings

import pytest

import xwidget as xw
from tests.widgets.test_editor import restarted
from xwidget import Editor
from xwidget.store import drafts

NOTE = "ACT* <i>&amp; {c}AT< “so”"


@pytest.fixture
def ed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    clues = {"1A": "Act badly", "3A": "Lad", "1D": "Taxi", "2D": "Plaything"}
    ed = Editor(xw.Puzzle.from_rows(["CAT", "A#O", "BOY"], clues), name="ring")
    ed.annotate("1A", NOTE)
    return ed


def annotations(puzzle):
    return {word.id: word.annotation for word in puzzle.words if word.annotation}


def codes(ed):
    return [(problem.code, problem.word) for problem in ed.problems()]


@pytest.mark.parametrize("suffix", [".ipuz", ".jpz", ".xml", ".xd", ".xword"])
def test_a_format_with_a_place_keeps_it_with_no_warning(ed, suffix):
    ed.set_clue("3A", "")
    ed.annotate("3A", "Before its\nclue")
    with warnings.catch_warnings(action="error", category=UserWarning):
        warnings.filterwarnings("ignore", "1 word has no clue")
        for path in xw.write(ed, f"a{suffix}"), ed.save(f"b{suffix}"):
            opened = Editor.load(path.read_bytes())
            assert (
                annotations(opened.puzzle)
                == annotations(xw.read(path))
                == {"1A": NOTE, "3A": "Before its clue"}
            )
    opened.write("1A", "cut")
    assert ("outdated-annotation", "1A") in codes(opened)


def test_a_puz_says_that_it_is_lost(ed):
    with pytest.warns(xw.PuzzleWarning, match="loses the annotations of clues"):
        xw.write(ed, "a.puz")


def test_an_ipuz_has_it_as_html(ed):
    document = json.loads(xw.write(ed, "a.ipuz").read_text(encoding="utf-8"))
    clue = document["clues"]["Across"][0]
    assert clue["explanation"].startswith("ACT* &lt;i&gt;&amp;amp;")
    clue["explanation"] = "<b>ACT</b> &amp; co"
    with pytest.warns(xw.PuzzleWarning, match="styles of its clues' annotations"):
        assert annotations(xw.read(json.dumps(document).encode())) == {"1A": "ACT & co"}


def test_it_outlasts_rewording_pasting_and_a_restart_and_is_one_step_of_undo(ed):
    ed.set_clue("1A", "")
    ed.set_clue("1A", "Mouser")
    ed.import_clues("1. Pet", direction="across")
    assert Editor(name="ring", **restarted()).annotation("1A") == NOTE
    ed.remove_clue("1A")
    assert ed.annotation("1A") == ""
    ed.undo()
    ed.annotate("1A", "")
    assert annotations(ed.puzzle) == {}
    ed.undo()
    assert annotations(ed.puzzle) == {"1A": NOTE}


def test_for_another_answer_it_is_a_problem_and_in_no_file_until_it_is_confirmed(ed):
    ed.write((0, 1), "u")
    assert (codes(ed), annotations(ed.puzzle)) == ([("outdated-annotation", "1A")], {})
    for let_out in (
        lambda: ed.save("a.xword"),
        lambda: xw.write(ed, "a.ipuz"),
        lambda: xw.publish(ed, "a.html"),
    ):
        with pytest.warns(xw.PuzzleWarning, match="annotation of 1A is left out"):
            assert "ACT" not in let_out().read_text(encoding="utf-8").partition('"module"')[0]
    ed.write((0, 1), "a")
    assert (codes(ed), annotations(ed.puzzle)) == ([], {"1A": NOTE})
    ed.write((0, 1), "o")
    ed.annotate("1A", ed.annotation("1A"))
    assert (codes(ed), annotations(ed.puzzle)) == ([], {"1A": NOTE})
    ed.clear_solution()
    assert annotations(ed.puzzle) == {}


def test_one_that_comes_before_its_answer_is_for_the_first(ed):
    ed.write("3A", "b?y")
    ed.annotate("3A", "Hidden")
    ed.write("3A", "boy")
    assert codes(ed) == []
    ed.write("3A", "bay")
    assert codes(ed) == [("outdated-annotation", "3A")]


def test_it_goes_aside_with_its_clue_and_comes_back_with_it(ed):
    ed.swap("1A", "cut", xw.WordList.load(["cut", "cat", "cab", "toy", "boy"]))
    assert (ed.aside, ed.annotation("1A")) == (["Act badly"], "")
    ed.write("3A", "cat")
    ed.restore_clue(0, "3A")
    assert annotations(ed.puzzle) == {"3A": NOTE}


def test_a_later_part_has_that_of_the_whole(ed):
    ed.join("1A", "2D")
    assert ("outdated-annotation", "1A") in codes(ed)
    ed.annotate("2D", "Both")
    assert (annotations(ed.puzzle), ed.clue("2D")) == ({"1A": "Both"}, "See 1a")


def test_what_cannot_be_one_is_refused(ed):
    for id, text in (("9A", "x"), ("1A", None), ("1A", "x" * 10_001)):
        with pytest.raises(ValueError, match=r"no word|annotation"):
            ed.annotate(id, text)
    with pytest.warns(xw.PuzzleWarning, match="loses the annotations"):
        locked = Editor.load(ed.save("locked.xword", "key").read_bytes())
    with pytest.raises(xw.PuzzleError, match="Unlock"):
        locked.annotate("1A", "CAT")
    assert (ed.annotation("1A"), locked.annotation("1A")) == (NOTE, "")


def test_a_draft_that_was_stored_with_it_among_the_asides_has_it_on_its_clue(ed):
    body = json.loads(json.dumps(drafts._dumped(ed._editing.draft)))
    del body["annotations"], body["phrasings"], body["settings"]["enumerations"]
    body["asides"] = [[[0, 0], "across", [["explanation", NOTE]]]]
    assert drafts._loaded(body) == ed._editing.draft


def test_a_files_hint_is_left_out_while_its_word_has_another_answer(ed):
    document = json.loads(xw.write(ed, "a.ipuz").read_bytes())
    document["clues"]["Across"][0]["hints"] = ["It purrs"]
    opened = Editor.load(json.dumps(document).encode(), name="hinted")
    opened.annotate("1A", "")
    hint = (("hint", "It purrs"),)
    assert opened.puzzle.word("1A").asides == hint
    opened.write("1A", "cot")
    with pytest.warns(xw.PuzzleWarning, match="The hint of 1A is left out"):
        assert b"purrs" not in opened.save("b.ipuz").read_bytes()
    stored = drafts._loaded(json.loads(json.dumps(drafts._dumped(opened._editing.draft))))
    assert stored == opened._editing.draft
    opened.write("1A", "cat")
    assert opened.puzzle.word("1A").asides == hint


def test_a_manuscript_says_that_it_lacks_an_outdated_annotation(ed):
    ed.write("1A", "cot")
    with pytest.warns(xw.PuzzleWarning, match="The annotation of 1A is left out"):
        xw.write(ed, "a.html", manuscript=True)
