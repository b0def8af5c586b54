"""Markup where none belongs, marks, pictures, right-to-left grids, and what a reader drops."""

import json
from dataclasses import replace
from xml.etree import ElementTree

import ipuz as validator
import puz
import pytest

import xwidget as xw
from tests.formats.made import RING, ipuz, rewritten
from tests.formats.test_jpz import read as read_jpz
from xwidget.draft.convert import from_puzzle, to_puzzle
from xwidget.formats.puz import write as write_puz
from xwidget.game.rules import Rules
from xwidget.puzzle import Mark, Photo, Puzzle, Span, Text
from xwidget.puzzle.svg import draw
from xwidget.store import puzzles as stored

GIF = "R0lGODlhAQABAAAAACw="
PICTURE = f"data:image/gif;base64,{GIF}"
DOWN = [[1, "Taxi"], [2, "Plaything"]]
HEBREW = Puzzle.from_rows(["אבג", "ד#ה", "וזח"], {"1A": "ראשון"}, lang="he")
DECORATED = replace(
    RING,
    words=(replace(RING.words[0], pictures=(PICTURE,)), *RING.words[1:]),
    marks=(
        Mark((0, 2), "BR", "1"),
        Mark((1, 0), "BR", "2"),
        Mark((2, 0), "BR", "3"),
        Mark((0, 0), "TR", "*"),
    ),
    pictures=(Photo(PICTURE, 1, 1, 1, 1), Photo(PICTURE, 2, 0, 1, 2)),
)


def with_clue(clue, title="Ring"):
    return replace(RING, title=title, words=(replace(RING.words[0], clue=Text.plain(clue)), *RING.words[1:]))


def styled(style):
    return ipuz(puzzle=[[1, {"cell": 0, "style": style}, 2], [0, "#", 0], [3, 0, 0]])


def texts(picture, name):
    group = ElementTree.fromstring(picture).iterfind(f"*[@class='{name}']/*")
    return [(text.text, float(text.get("x")) // 36, float(text.get("y")) // 36) for text in group]


@pytest.mark.parametrize(
    ("typed", "spans"),
    [
        ("<i>Cats</i> star", [("Cats", "i"), (" star", "")]),
        ("<font color=red>Red</font> <a href='x'>cat</a>", [("Red cat", "")]),
        ("Tom &amp; Jerry, x <b> y", [("Tom & Jerry, x <b> y", "")]),
        *((same, [(same, "")]) for same in ("x < y", "AT&T", "100%", "Tag such as <b>", "R&B; a%20b")),
    ],
)
def test_html_in_a_puz_is_read_and_its_key_stays(tmp_path, typed, spans):
    literal = with_clue(typed, title=typed)
    puzzle = xw.read(write_puz(literal))
    assert puzzle.words[0].clue.spans == tuple(Span(*span) for span in spans)
    assert (puzzle.title, puzzle.key) == (str(puzzle.words[0].clue), literal.key)
    assert stored.loads(stored.dumps(puzzle)).key == literal.key
    for suffix in (".puz", ".ipuz", ".jpz", ".xd"):
        copy, warning = rewritten(puzzle, tmp_path / f"x{suffix}")
        assert (copy, copy.key, warning) == (puzzle, literal.key, "")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("%22Caf%C3%A9%22%20cat", '"Café" cat'),
        ("%3Ci%3ECats%3C%2Fi%3E%20star", "Cats star"),
        ("Gives 100%%20always", "Gives 100% always"),
        *((same, same) for same in ("100%", "20%30%40%", "5%ad", "9%00")),
    ],
)
def test_escapes_in_a_jpz_are_read_and_its_key_stays(typed, meant):
    puzzle = read_jpz("Mouser", typed)
    assert (str(puzzle.words[0].clue), puzzle.key) == (meant, with_clue(typed).key)


def test_marks_that_count_up_are_a_solution_word():
    marked = [{"cell": cell, "style": {"mark": {"BR": mark}}} for cell, mark in ((1, 3), (0, 2), (2, 1))]
    puzzle = xw.read(ipuz(puzzle=[marked, [0, "#", 0], [3, 0, 0]]))
    assert (puzzle.cells, puzzle.key) == (RING.cells, RING.key)
    assert [mark.square for mark in puzzle.solution_word] == [(0, 2), (0, 1), (0, 0)]
    assert replace(puzzle, marks=puzzle.marks[:2]).solution_word == ()


def test_the_solution_word_is_drawn_under_the_grid_with_the_letters_shown():
    assert texts(draw(DECORATED), "letters") == []
    assert texts(draw(DECORATED, RING.solution), "letters")[-3:] == [("T", 0, 4), ("A", 1, 4), ("B", 2, 4)]
    assert ("*", 0, 0) in texts(draw(DECORATED), "marks")


def test_a_jpz_has_marks_and_pictures():
    picture = f'<background-picture format="GIF"><encoded-image>\n{GIF}</encoded-image></background-picture>'
    puzzle = read_jpz(
        *('type="block"/>', f'type="block">{picture}</cell>'),
        *('solution="Y"', 'solution="Y" top-right-number="7"'),
        *("Mouser", f'Mouser <img src="{PICTURE}"/>'),
        *("Lad", f'Lad &lt;img src="{PICTURE}"&gt;'),
    )
    assert (puzzle.marks, puzzle.pictures) == ((Mark((2, 2), "TR", "7"),), (Photo(PICTURE, 1, 1, 1, 1),))
    assert [(str(w.clue), w.pictures) for w in puzzle.words[:2]] == [
        ("Mouser", (PICTURE,)),
        ("Lad", (PICTURE,)),
    ]


def test_a_jpz_has_its_solution_word_at_the_bottom_right(tmp_path):
    puzzle = read_jpz(
        *('solution="Y"', 'solution="Y" bottom-right-number="1"'),
        *('solution="C"', 'solution="C" bottom-right-number="2"'),
    )
    assert puzzle.solution_word == (Mark((2, 2), "BR", "1"), Mark((0, 0), "BR", "2"))
    written = xw.write(puzzle, tmp_path / "x.jpz").read_text("utf-8")
    assert (written.count("bottom-right-number"), "supplement" in written) == (2, False)


@pytest.mark.parametrize(
    ("picture", "named"),
    [
        (f'rebus="true"><encoded-image>{GIF}</encoded-image>', "pictures of its answers"),
        ('format="SVG"><svg/>', "drawings in squares"),
        ('href="https://example.org/a.png">', "pictures that it links to"),
    ],
)
def test_a_jpz_names_the_pictures_that_are_not_shown(picture, named):
    with pytest.warns(xw.PuzzleWarning, match=named):
        puzzle = read_jpz(
            'type="block"/>', f'type="block"><background-picture {picture}</background-picture></cell>'
        )
    assert puzzle.pictures == ()


def test_an_ipuz_has_pictures():
    assert xw.read(styled({"imagebg": PICTURE})).pictures == (Photo(PICTURE, 0, 1, 1, 1),)
    across = [[1, f'Mouser <img src="{PICTURE}">'], {"number": 3, "clue": "Lad", "image": PICTURE}]
    puzzle = xw.read(ipuz(clues={"Across": across, "Down": DOWN}))
    assert [(str(w.clue), w.pictures) for w in puzzle.words[:2]] == [
        ("Mouser", (PICTURE,)),
        ("Lad", (PICTURE,)),
    ]
    assert puzzle.key == with_clue("Mouser […]").key


@pytest.mark.parametrize("puzzle", [DECORATED, HEBREW, replace(HEBREW.without_solution(), lang="en")])
def test_files_and_the_store_keep_them(tmp_path, puzzle):
    assert stored.loads(stored.dumps(puzzle)) == puzzle
    for suffix in (".ipuz", ".jpz", ".xd", ".xword"):
        assert rewritten(puzzle, tmp_path / f"x{suffix}") == (puzzle, "")


def test_a_draft_and_a_printed_page_keep_them_and_a_puz_names_them(tmp_path):
    edited = to_puzzle(from_puzzle(DECORATED))
    assert (edited.marks, edited.pictures) == (DECORATED.marks, DECORATED.pictures)
    assert xw.write(DECORATED, tmp_path / "x.html").read_text("utf-8").count(PICTURE) == 3
    _, warning = rewritten(DECORATED, tmp_path / "x.puz")
    assert all(name in warning for name in ("marks", "pictures in squares", "pictures in clues"))


def test_hebrew_is_drawn_from_the_right(tmp_path):
    assert (HEBREW.right_to_left, RING.right_to_left, replace(RING, lang="he").right_to_left) == (
        True,
        False,
        False,
    )
    assert texts(draw(HEBREW, HEBREW.solution), "letters")[:3] == [("א", 2, 0), ("ב", 1, 0), ("ג", 0, 0)]
    assert '<html lang="he" dir="rtl">' in xw.write(HEBREW, tmp_path / "x.html").read_text("utf-8")


def test_an_arabic_file_is_read_whichever_side_it_counts_from():
    rows = ["بيت", "ح#م", "رمر"]
    logical = xw.read(ipuz(solution=rows))
    visual = xw.read(ipuz(solution=[row[::-1] for row in rows], puzzle=[[2, 0, 1], [0, "#", 0], [0, 0, 3]]))
    for puzzle in (logical, visual):
        assert (puzzle.lang, [word.answer for word in puzzle.words]) == ("ar", ["بيت", "رمر", "بحر", "تمر"])
    assert sorted(texts(draw(logical, logical.solution), "letters")) == sorted(
        texts(draw(visual, visual.solution), "letters")
    )


FROM_THE_RIGHT = ipuz(solution=["تيب", "م#ح", "رمر"], puzzle=[[2, 0, 1], [0, "#", 0], [0, 0, 3]])


def test_a_file_numbered_from_the_right_keeps_the_key_of_its_stored_progress(tmp_path):
    puzzle = xw.read(FROM_THE_RIGHT)
    copies = [rewritten(puzzle, tmp_path / f"x{suffix}")[0] for suffix in (".ipuz", ".jpz", ".xd")]
    assert {each.key for each in (puzzle, stored.loads(stored.dumps(puzzle)), *copies)} == {
        "file:95d7dadc55d20e8652ce"
    }


@pytest.mark.parametrize(
    ("answer", "typed"),
    [*zip("❶➀①⑴²𝟕٣", "1111273", strict=True), *zip("Ⓐ🅐🄰Ａ𝐚ⓐ", "A" * 6, strict=True), ("⓬", "12")],
)
def test_another_form_of_a_letter_or_digit_takes_the_plain_one(answer, typed):
    rules = Rules(Puzzle.from_rows([[answer, "B"]]))
    assert (rules.accepts(0, typed), rules.accepts(0, "Z")) == (True, False)


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (styled({"imagebg": "https://example.org/a.png"}), "pictures that it links to"),
        (
            ipuz(solution=[[{"value": "C", "style": {"color": "FF0000"}}, "A", "T"], "A#O", "BOY"]),
            "styles that",
        ),
        (styled({"divided": "/", "label": "x"}), "labels in squares; divided squares"),
        (styled({"shapebg": "star", "mark": {"C": "x"}}), "not in a corner; shapes"),
        (ipuz(clues={"Across": [{"number": 1, "hints": ["Purrs"]}]}, zones=[{}]), "zones; hints"),
        (b"Title: x\n\nAB\n\nA1. a\nA1 ^Hint: b\n\n## Help\nc\n", "section named help; the clues' hint"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_dropped_is_named(data, named):
    with pytest.warns(xw.PuzzleWarning, match=f"does not show: .*{named}"):
        xw.read(data)


def test_a_jpz_and_a_puz_name_what_is_dropped():
    with pytest.warns(xw.PuzzleWarning, match="show: arrows"):
        read_jpz('type="block"/>', 'type="block"><arrow/></cell>', 'word="2"', 'word="2" citation="Why"')
    file = puz.load(write_puz(RING))
    file.extensions[b"PLAY"] = b"x"
    with pytest.warns(xw.PuzzleWarning, match="section named PLAY"):
        xw.read(file.tobytes())


def test_a_clue_over_several_words_is_continued_and_each_field_has_a_line(tmp_path):
    first, _, *downs = RING.words
    whole = replace(first, squares=first.squares + RING.word("3A").squares)
    linked = replace(RING, words=(whole, *downs), headings=("Soldan Sağa", "Yukarıdan Aşağıya"))
    assert rewritten(linked, tmp_path / "x.ipuz") == (linked, "")
    across = [
        {"number": 1, "clue": "Mouser", "continued": [{"direction": "Across", "number": 3}]},
        [3, "See 1"],
    ]
    assert json.loads((tmp_path / "x.ipuz").read_bytes())["clues"] == {"Across": across, "Down": DOWN}


def test_if_one_word_needs_its_cells_listed_all_have_them(tmp_path):
    bent = replace(RING, words=(replace(RING.words[0], squares=((0, 0), (0, 1), (1, 2))), *RING.words[1:]))
    assert rewritten(bent, tmp_path / "x.ipuz") == (bent, "")
    assert (tmp_path / "x.ipuz").read_text("utf-8").count('"cells"') == 4


@pytest.mark.parametrize(
    "text", ["## Grid\nCAT\nA#O\nBOY\n", "Title: Ring\n\n\nCAT\nA#O\nBOY\n", "CAT\nA#O\nBOY"]
)
def test_an_xd_with_no_clues_opens(text):
    with pytest.warns(xw.PuzzleWarning, match="no clues"):
        puzzle = xw.read(text.encode())
    assert [(word.answer, str(word.clue)) for word in puzzle.words] == [(w.answer, "") for w in RING.words]


def test_an_unclued_run_does_not_shift_the_clues_in_a_solver_that_pairs_them_in_order(tmp_path):
    assert "words" not in json.loads(xw.write(RING, tmp_path / "x.ipuz").read_bytes())
    unclued = replace(RING, words=RING.words[1:])
    assert rewritten(unclued, tmp_path / "x.ipuz") == (unclued, "")
    across, down = validator.read((tmp_path / "x.ipuz").read_text("utf-8"))["words"]
    assert (across, len(down)) == ([{"cells": [[1, 3], [2, 3], [3, 3]]}], 2)


def test_the_editor_publisher_and_difficulty_are_kept(tmp_path):
    puzzle = xw.read(ipuz(editor="E &amp; F", publication="The Daily", difficulty="Easy"))
    assert (puzzle, puzzle.key) == (
        replace(RING, editor="E & F", publisher="The Daily", difficulty="Easy"),
        RING.key,
    )
    assert stored.loads(stored.dumps(puzzle)) == to_puzzle(from_puzzle(puzzle)) == puzzle
    for suffix in (".ipuz", ".jpz", ".xd", ".xword"):
        assert rewritten(puzzle, tmp_path / f"x{suffix}") == (puzzle, "")
    assert "the editor; the publisher; the difficulty" in rewritten(puzzle, tmp_path / "x.puz")[1]


def test_the_editor_keeps_the_clues_and_details_of_a_file_numbered_from_the_right():
    puzzle = replace(xw.read(FROM_THE_RIGHT), editor="E", marks=(Mark((0, 0), "BR", "*"),))
    xw.Editor(puzzle, name="arabic").close()
    edited = xw.Editor(name="arabic").puzzle
    assert [(w.id, w.answer, w.clue) for w in edited.words] == [
        (w.id, w.answer, w.clue) for w in puzzle.words
    ]
    assert (edited.editor, edited.right_to_left, edited.marks) == ("E", True, (Mark((0, 2), "BL", "*"),))
