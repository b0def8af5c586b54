import itertools

import pytest

import xwidget as xw
from tests.formats.made import RING, ipuz
from xwidget.formats.ipuz import read
from xwidget.puzzle import Span, Text

ACROSS, DOWN = [[1, "Mouser"], [3, "Lad"]], [[1, "Taxi"], [2, "Plaything"]]


def with_cells(base):
    def clue(word):
        cells = [[col + base, row + base] for row, col in word.squares]
        return {"number": str(word.number), "clue": str(word.clue), "cells": cells}

    return {way.title(): [clue(w) for w in RING.words if w.direction == way] for way in ("across", "down")}


@pytest.mark.parametrize(
    "data",
    [
        b"ipuz(" + ipuz() + b");\n",
        b"// Saved by hand\n" + ipuz(),
        ipuz(empty=":", puzzle=[["1", ":", {"cell": 2}], [{"style": {}}, "#", ":"], [3, ":", ":"]]),
        ipuz(solution=[[{"value": "c", "cell": 1}, "a", ["T"]], ["A", None, "O"], list("BOY")]),
        ipuz(block="*", puzzle=[[1, 0, 2], [0, "*", 0], [3, 0, 0]], solution=["CAT", "A*O", "BOY"]),
        ipuz(puzzle=[[0] * 3] * 3),
        ipuz(puzzle=[[1, 2, 3], [4, 5, 0], [6, 0, 0]], kind=["http://ipuz.org/crossword/diagramless#1"]),
        ipuz(dimensions={"width": "3", "height": 3.0}),
        ipuz(clues={"Down": DOWN, "Across": ACROSS}),
        ipuz(clues={"across": ["Mouser", "Lad"], "down": ["Taxi", "Plaything"]}),
        ipuz(clues=with_cells(0)),
        ipuz(clues=with_cells(1)),
        ipuz(clues={"Clues": with_cells(1)["Across"] + with_cells(1)["Down"]}),
        ipuz(url="javascript:alert(1)"),
        ipuz(**{"xwidget:supplement": {"version": 2, "title": "From the future"}}),
    ],
    ids=itertools.count(),
)
def test_each_spelling_of_one_puzzle_reads_the_same(data):
    assert xw.read(data) == RING


@pytest.mark.parametrize(
    "clue",
    [
        {"number": 1, "label": "1, 2", "continued": [{"direction": "Down", "number": "2"}]},
        {"numbers": [1, 2]},
        {"number": "1, 2"},
    ],
)
def test_a_clue_may_span_fields(clue):
    across = [clue | {"clue": "Mouse on a string", "enumeration": "3 3"}, [3, "Lad"]]
    puzzle = xw.read(ipuz(clues={"Across": across, "Down": [[1, "Taxi"], [2, "See 1 Across"]]}))
    word = puzzle.word("1A")
    assert (word.answer, word.label, word.enumeration) == ("CATTOY", "1, 2", "3,3")
    assert [word.part_of for word in puzzle.words] == ["", "", "", "1A"]


def test_styles_are_inline_or_named_and_a_bar_has_two_sides():
    top = [
        {"cell": 1, "style": "ring"},
        {"style": {"color": "FC0"}, "value": "a"},
        {"cell": 2, "style": {"barred": "L"}},
    ]
    puzzle = xw.read(ipuz(puzzle=[top, [0, "#", 0], [3, 0, 0]], styles={"ring": {"shapebg": "circle"}}))
    first, second, _ = puzzle.cells[0]
    assert (first.circled, second.shade, second.given, second.bar_right) == (True, "#ffcc00", "A", True)
    assert puzzle.word("1A").answer == "CA"


def test_a_square_may_read_two_ways_or_hold_a_zero():
    puzzle = xw.read(
        ipuz(solution=[[{"Across": "R", "Down": "L"}, "0", ["T", "P"]], list("A#O"), list("BOY")])
    )
    assert [puzzle.word(id).answer for id in ("1A", "1D", "2D")] == ["R0T", "LAB", "POY"]


@pytest.mark.parametrize(
    "solution", [None, [["?"] * 3] * 3, [[0] * 3] * 3, [["0"] * 3] * 3, ["XXX", "X#X", "XXX"], ["xxx"] * 3]
)
def test_a_placeholder_is_no_solution(solution):
    assert xw.read(ipuz(solution=solution)) == RING.without_solution()


def test_saved_letters_are_kept_and_capitals_follow_the_language():
    puzzle = xw.read(ipuz(solution=["kiş", "a#o", "boy"], saved=[["i", 0, ""], ["0", "#", None], [0, 0, 0]]))
    assert (puzzle.lang, puzzle.word("1A").answer, puzzle.saved.letters) == ("tr", "KİŞ", (((0, 0), "İ"),))


def test_a_clue_with_no_place_goes_to_the_notes():
    with pytest.warns(xw.PuzzleWarning, match="no place for the clues 9 across"):
        puzzle = xw.read(ipuz(clues={"Across": [*ACROSS, [9, "Bonus"]], "Down": DOWN}))
    assert (puzzle.words, str(puzzle.notes)) == (RING.words, "9 Bonus")


def test_a_caller_may_pass_the_markup():
    data = ipuz(clues={"Across": [[1, "<i>x</i> &amp;"]]})
    assert read(data).words[0].clue.spans == (Span("x", "i"), Span(" &"))
    assert str(read(data, markup=Text.plain).words[0].clue) == "<i>x</i> &amp;"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": ["http://ipuz.org/sudoku#1"]}, "sudoku"),
        ({"kind": ["http://ipuz.org/crossword#1", "http://example.org/coded#1"]}, "coded"),
        ({"dimensions": None}, "dimensions"),
        ({"solution": [list("CAT")]}, '"solution" grid is not 3×3'),
        ({"clues": {"Across": [{"number": 1, "cells": [[9, 9]]}]}}, "outside the grid"),
        ({"clues": {"Across": [[9, "x"]]}}, "no place"),
        ({"xwidget:supplement": {"version": 1, "headings": 7}}, "supplement is damaged"),
    ],
)
def test_a_fault_is_named(fields, cause):
    with pytest.raises(xw.PuzzleError, match=cause):
        xw.read(ipuz(**fields))


def test_an_unfinished_solution_keeps_its_only_letter():
    assert xw.read(ipuz(solution=[["X", 0, 0], [0, "#", 0], [0, 0, 0]])).cells[0][0].answer == "X"


@pytest.mark.parametrize(
    ("colour", "shade"),
    [
        ("Red", "#ff0000"),
        ("light blue", "#add8e6"),
        ("rgb(255, 204, 0)", "#ffcc00"),
        ("rgb(100% 0% 20%)", "#ff0033"),
        ("rgba(255, 100, 100, 0.2)", "#ffe0e0"),
        ("rgb(999 0 0 / 100%)", "#ff0000"),
        ("#FC0", "#ffcc00"),
        ("ff000033", "#ffcccc"),
        ("rgb(1)", "#dcdcdc"),
        ("1", "#dcdcdc"),
        ("white", ""),
        ("rgb(255,255,255)", ""),
        ("sparkly", "#dcdcdc"),
    ],
)
def test_a_colour_may_be_spelled_as_in_css(colour, shade):
    top = [{"cell": 1, "style": {"color": colour}}, 0, 2]
    assert xw.read(ipuz(puzzle=[top, [0, "#", 0], [3, 0, 0]])).cells[0][0].shade == shade


@pytest.mark.parametrize("mark", [{"fakecluegroups": ["Down"]}, {"fakeclues": True}])
def test_clues_that_the_solver_must_match_stay_in_their_list(mark):
    with pytest.warns(xw.PuzzleWarning, match="for you to match"):
        assert xw.read(ipuz(**mark)).words == xw.read(ipuz()).words
