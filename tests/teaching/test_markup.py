import contextlib
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.conftest import ROOT
from tests.teaching.zoo import word, zoo
from xwidget import Exercise, PuzzleError
from xwidget.teaching.files import markup
from xwidget.teaching.values import make_plan

BIRDS = ROOT / "fixtures" / "exercise" / "birds.html"
TEXT = BIRDS.read_text(encoding="utf-8")


def test_a_document_is_read():
    exercise = Exercise.load(BIRDS)
    puzzle = exercise.puzzle
    assert (puzzle.title, puzzle.rows, puzzle.cols) == ("Birds & more", 4, 6)
    assert [(w.id, w.answer, str(w.clue)) for w in puzzle.words] == [
        ("1A", "SEAMEW", "An old name for the gull"),
        ("1D", "SWAN", "A cygnet, grown"),
        ("2D", "WREN", "Tiny <loud> singer"),
    ]
    assert puzzle.prologue.spans[1] == ("bird", "i")
    assert (exercise.check().max_points, exercise._puzzle["look"]) == (6, "notebook")
    assert 'id="seagull"' in exercise.to_markup()


@pytest.mark.parametrize(
    "source",
    [TEXT, TEXT.encode("utf-16"), io.StringIO(TEXT), TEXT.replace("astl-", "ASTL-").replace("\n", "\r\n")],
)
def test_any_spelling_of_it_reads_the_same(source):
    assert Exercise.load(source).to_markup() == Exercise.load(BIRDS).to_markup()


def test_every_setting_survives_saving(tmp_path):
    exercise = zoo(
        prompt="Go", scoring="whole", points=2.25, lang="tr", look="playful", title="<Z>", allow_solution=True
    )
    assert Exercise.load(exercise.save(tmp_path / "zoo.astl.html"))._plan == exercise._plan


@given(
    st.lists(st.sampled_from([*"a<>&\"' \nż", "<b>", "&amp;", "<!--", "<script>", "</astl-crossword>"])).map(
        "".join
    )
)
def test_any_text_survives_as_text(text):
    plan = make_plan([word("cat", text, 0, 0, "down")], prompt=text, title=text, id=text)
    assert markup.read(markup.write(plan), notes=[]) == plan


@given(st.integers(0, len(TEXT)), st.integers(0, 40))
def test_damage_is_never_a_crash(start, length):
    notes = []
    markup.read(TEXT.replace("notebook", "homemade"), notes)
    assert notes
    with contextlib.suppress(PuzzleError):
        markup.read(TEXT[:start] + TEXT[start + length :], notes)


def test_one_of_several_is_chosen_by_its_id():
    both = TEXT + zoo(id="zoo").to_markup()
    assert Exercise.load(both, id="zoo").puzzle == zoo().puzzle
    with pytest.raises(PuzzleError, match="birds, zoo"):
        Exercise.load(both)


def test_a_link_in_a_clue_is_an_issue_but_not_in_the_prompt():
    with pytest.raises(PuzzleError) as caught:
        Exercise.load(TEXT.replace("<b>gull</b>", '<a href="x">gull</a>').replace("em>", "a>"))
    assert [(i.code, i.params) for i in caught.value.issues] == [
        ("CROSSWORD_CLUE_LINK", {"id": "birds", "clue": "An old name for the gull"})
    ]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("<p>Hello</p>", "no <astl-crossword>"),
        ("<a " * 200_000 + ">", "no <astl-crossword>"),
        (TEXT[: TEXT.index("Tiny")], "cut off"),
        (TEXT.replace('v="1"', 'v="2"'), "version '2'"),
        (TEXT.replace('rows="4"', ""), "lacks the attribute rows"),
        (TEXT.replace('rows="4"', 'rows="99999999"'), "2 to 30"),
        (TEXT.replace('points="0.5"', 'points="lots"'), "0.01 to 1000"),
        (TEXT.replace("row=0", ""), "Word 3 has no row"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named(text, named):
    with pytest.raises(PuzzleError, match=named):
        Exercise.load(text)


@pytest.mark.parametrize(
    ("before", "answer"),
    [
        ('<div lang="tr"><p>', "KEDİ"),
        ('<html lang="en"><SECTION LANG="tr-TR"><div><div></div></div>', "KEDİ"),
        ('<div lang="tr"><p lang="en">Hi</p><img lang="en"></span><p lang="en">Hi<div>', "KEDİ"),
        ('<div lang="tr"><div lang="en">', "KEDI"),
        ('<astl-doc lang="tr"><b></astl-doc>', "KEDI"),
    ],
)
def test_the_language_is_that_of_the_nearest_wrapping_element(before, answer):
    cat = '<astl-crossword-word answer="kedi" row=0 column=0 direction=across>Cat</astl-crossword-word>'
    exercise = Exercise.load(f"{before}<astl-crossword rows=2 columns=4>{cat}</astl-crossword>")
    assert exercise.puzzle.word("1A").answer == answer
