import pytest

from tests.setting.drafts import RING, clues, draft_of
from xwidget import PuzzleError
from xwidget.setting.edits import letters
from xwidget.setting.edits.clue_edits import cleared, set_clue
from xwidget.setting.edits.clue_import import import_clues
from xwidget.setting.edits.exchange import export, import_letters
from xwidget.setting.edits.text_edits import set_text

FULL = draft_of(RING)
EMPTY = letters.cleared(FULL, "solution")


def test_each_form_of_text():
    draft = set_clue(draft_of(RING, D1="{@i Taxi}{@b  rank} (3)"), ["3A", "1A"], "Both")
    draft = letters.write(draft, "entries", "1A", "c?t")
    assert export(draft, "clues") == "1 See 3\n3, 1a Both\n\n1 {@i Taxi}{@b  rank} (3)\n"
    assert export(draft, "solution") == "CAT\nBOY\nCAB\nTOY\n"
    assert export(draft, "entries") == "C?T\n???\n---\nC??\nT??\n"
    assert export(draft, "numbers") == "1\n3\n\n1\n2\n"
    assert export(draft, "ids") == "1a\n3a\n\n1d\n2d\n"
    assert clues(import_clues(cleared(draft), export(draft, "clues"))) == clues(draft)
    assert import_letters(FULL, "entries", export(draft, "entries")).entries == draft.entries


def test_down_entries_may_go_by_column():
    draft = letters.entries_from_solution(draft_of(["#AB", "CDE", "F##"]))
    assert export(draft, "entries").split()[3:] == ["AD", "BE", "CF"]
    assert export(draft, "entries", by_column=True).split()[3:] == ["CF", "AD", "BE"]


def test_a_solution_is_read_in_any_case_and_spacing_and_with_a_rebus():
    assert import_letters(EMPTY, "solution", "\ufeffcat  Boy\r\n\r\ncab\ttoy") == FULL
    rebus = letters.write(FULL, "solution", (0, 0), "jack")
    assert import_letters(EMPTY, "solution", export(rebus, "solution")) == rebus


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("cat boy cab", [("wrong-count", "")]),
        ("cats boy cab toy", [("wrong-length", "1A")]),
        ("cat boy dab t#y", [("bad-letter", "2D"), ("clash", "1D")]),
    ],
)
def test_faulty_letters_are_listed(text, faults):
    with pytest.raises(PuzzleError) as raised:
        import_letters(EMPTY, "solution", text)
    assert [(fault.code, fault.word) for fault in raised.value.issues] == faults


def test_entries_and_solution_are_apart_and_each_sets_the_other():
    draft = letters.write(FULL, "entries", "1A", "cot")
    assert letters.wrong_entries(draft) == [(0, 1), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)]
    with pytest.raises(PuzzleError, match="complete"):
        letters.solution_from_entries(draft)
    shown = letters.write(letters.entries_from_solution(draft), "entries", (0, 1), "u")
    assert letters.wrong_entries(shown) == [(0, 1)]
    assert letters.solution_from_entries(shown).solution[0] == ("C", "U", "T")
    with pytest.raises(PuzzleError, match="no solution"):
        letters.entries_from_solution(EMPTY)


def test_capitals_follow_the_language():
    assert letters.write(set_text(EMPTY, "lang", "tr"), "solution", "1A", "iğı").solution[0] == (
        "İ",
        "Ğ",
        "I",
    )


@pytest.mark.parametrize(
    ("target", "text", "cause"),
    [("1A", "cats", "3 squares"), ("9A", "cat", "1A, 3A"), ((1, 1), "a", "block"), ("1A", "c#t", "block")],
)
def test_letters_that_do_not_fit_are_refused(target, text, cause):
    with pytest.raises(ValueError, match=cause):
        letters.write(EMPTY, "solution", target, text)
