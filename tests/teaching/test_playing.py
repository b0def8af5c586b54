import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xwidget as xw
from tests.teaching.zoo import ANSWERS, WORDS, fill, word, zoo
from tests.widgets.paging import FakePage
from xwidget import Exercise, PuzzleError
from xwidget.game.scoring import AnswerKey
from xwidget.teaching.values import make_plan

ONE_SLIP = ANSWERS | {"1A": "COT"}


def sent(widget):
    """All that a page or a saved notebook gets, but for the code."""
    state = {name: value for name, value in widget.get_state().items() if name not in ("_esm", "_css")}
    return json.dumps([state, widget._repr_mimebundle_(), repr(widget)], ensure_ascii=False)


def ask(widget, name, **args):
    reply = FakePage(widget).ask(name, **args)
    return reply.get("error") or reply["value"]


@pytest.mark.parametrize(
    ("scoring", "slipped", "most"), [("word", 0.3, 0.4), ("letter", 1.2, 1.3), ("whole", 0, 0.1)]
)
def test_points(scoring, slipped, most):
    exercise = zoo(scoring=scoring, points=0.1)
    assert (exercise.check().points, exercise.score.max_points) == (0, most)
    assert fill(exercise, ONE_SLIP).check().points == slipped
    assert fill(exercise).check().points == most


def test_only_letter_scoring_tells_which_letter_is_wrong():
    by_word, by_letter, whole = (fill(zoo(scoring=mode), ONE_SLIP) for mode in ("word", "letter", "whole"))
    assert by_letter.check().wrong == ((0, 1),)
    assert (by_word.check().wrong, by_word.score.words) == (
        (),
        {"1A": False, "4A": True, "2D": True, "3D": True},
    )
    assert (whole.check().wrong, whole.score.words) == ((), {})
    for exercise in (by_word, whole):
        verdict = exercise._verdict | {"letters": None}
        fill(exercise, {"1A": "RAT"}).check()
        assert exercise._verdict | {"letters": None} == verdict


@given(st.sets(st.sampled_from(range(13))))
def test_the_three_modes_agree(spoiled):
    puzzle = make_plan(WORDS).puzzle
    letters = puzzle.solution
    squares = [square for square, cell in puzzle.squares() if cell.open]
    for row, col in (squares[n] for n in spoiled):
        letters[row][col] = "X"
    by_word, by_letter, whole = (
        AnswerKey(puzzle).score(letters, mode, 1) for mode in ("word", "letter", "whole")
    )
    assert by_letter.points == 13 - len(spoiled)
    assert by_word.points == sum(set(word.squares).isdisjoint(by_letter.wrong) for word in puzzle.words)
    assert whole.points == (not spoiled)


@pytest.mark.parametrize(("lang", "answer", "near"), [("pl", "żółw", "zolw"), ("tr", "çiçek", "cıcek")])
def test_letters_are_compared_exactly(lang, answer, near):
    exercise = Exercise([word(answer, "Clue", 0, 0, "across")], lang=lang)
    assert fill(exercise, {"1A": near}).check().points == 0
    assert exercise.letters[0] == list(near.upper())
    assert fill(exercise, {"1A": answer}).check().points == 1


def test_a_square_holds_one_letter():
    with pytest.raises(ValueError, match="one letter"):
        zoo().write((0, 0), "CAT")


def test_letters_are_resumed_and_stay_out_of_the_record():
    fill(zoo())
    assert zoo(look="playful").check().points == 4
    assert xw.history().empty


def test_what_the_page_gets_does_not_depend_on_the_answers():
    other = [entry | {"answer": "ż" * len(entry["answer"]), "id": "secret"} for entry in WORDS]
    seen = []
    for words in (WORDS, other):
        exercise = Exercise(words, allow_solution=True, lang="pl")
        exercise.check()
        seen.append(sent(exercise).replace(exercise.model_id, "").replace(exercise.layout.model_id, ""))
    assert seen[0] == seen[1]


def test_the_solution_needs_the_authors_leave_and_a_check():
    closed, allowed = zoo(), zoo(allow_solution=True)
    closed.check()
    assert "does not allow" in ask(closed, "reveal")["message"]
    with pytest.raises(PuzzleError, match="after a check"):
        allowed.reveal()
    assert "TIGER" not in sent(closed) + sent(allowed)
    allowed.check()
    allowed.reveal()
    assert allowed._verdict["solution"] == ANSWERS
    allowed.restart()
    assert "TIGER" not in sent(allowed) and allowed.score is None


def test_a_check_from_the_page_scores_the_letters_that_it_shows():
    exercise = zoo()
    ask(exercise, "check", letters=list("CAT") + [""] * 27)
    assert exercise.score.points == 1
    assert "do not fit" in ask(exercise, "check", letters=["C"])["message"]


def test_the_inspector_passes_on_only_sound_edits():
    exercise = zoo()
    inspector = exercise.edit()
    assert "TIGER" not in sent(inspector).upper()
    form = ask(inspector, "open", locale="en")["form"]
    form["words"][0]["answer"] = "cow"
    preview = ask(inspector, "edit", form=form, locale="pl")
    assert [(issue["code"], issue["words"]) for issue in preview["issues"]] == [
        ("CROSSWORD_CROSSING", (1, 0))
    ]
    assert preview["letters"][2] == ["W", "T"]
    assert exercise.puzzle.word("1A").answer == "CAT"
    form["words"][0]["answer"] = "bat"
    ask(inspector, "edit", form=form | {"points": 5, "rows": 7}, locale="en")
    assert (exercise.puzzle.word("1A").answer, len(exercise.letters), exercise.check().max_points) == (
        "BAT",
        7,
        20,
    )


def test_a_worksheet_is_printed_with_its_prompt(tmp_path):
    page = xw.write(zoo(prompt="Name them."), tmp_path / "sheet.html").read_text(encoding="utf-8")
    assert "Name them." in page and "Striped hunter" in page and "TIGER" not in page


@pytest.mark.parametrize(
    ("change", "bad_numbers", "named"), [({"rows": 2}, False, "TIGER|ZEBRA"), ({}, True, "number")]
)
def test_nothing_leaves_while_the_inspector_has_an_error(tmp_path, change, bad_numbers, named):
    exercise, folder = zoo(), tmp_path / "out"
    folder.mkdir()
    form = ask(exercise.edit(), "open", locale="en")["form"]
    outlets = [
        lambda: exercise.save(folder / "a.astl.html"),
        lambda: exercise.handout(folder / "a.html"),
        lambda: exercise.handouts(["Ada"], folder),
        exercise.to_markup,
        lambda: xw.write(exercise, folder / "print.html"),
        lambda: xw.write(exercise, folder / "a.ipuz"),
        lambda: xw.publish(exercise, folder / "page.html"),
        lambda: xw.embed(exercise),
    ]
    ask(exercise.edit(), "edit", locale="en", form=form | change, bad_numbers=bad_numbers)
    for outlet in outlets:
        with pytest.raises(xw.PuzzleError, match=f"(?i)inspector has an error: .*({named})"):
            outlet()
    assert not list(folder.iterdir())
    ask(exercise.edit(), "edit", locale="en", form=form)
    assert Exercise.load(outlets[0]())._plan == zoo()._plan
    ask(exercise.edit(), "edit", locale="en", form=form | change, bad_numbers=bad_numbers)
    exercise.edit().close()
    assert outlets[1]().exists()


def test_a_worksheet_has_lengths_a_word_bank_and_no_gap_that_looks_like_a_square(tmp_path):
    ring = [word("t-ax", "Top", 0, 0, "across"), word("ten", "Left", 0, 0, "down")]
    ring += [word("xit", "Right", 0, 2, "down"), word("nets", "Bottom", 2, 0, "across")]
    page = xw.write(Exercise(ring), tmp_path / "a.html", word_bank=True).read_text(encoding="utf-8")
    assert "Top (1-2)" in page and "Left (3)" in page and "NETS · T-AX · TEN · XIT" in page
    assert re.search('class="blocks"[^>]* d="([^"]*)"', page)[1] == "M36 36h36v36h-36z"
    assert 'class="hyphens"' in page
