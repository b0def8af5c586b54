import datetime
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget import PuzzleError
from xwidget.puzzle import VOID, Cell, Photo, Progress, Puzzle, Text, Word, find_fields, grid_of

RING = Puzzle.from_rows(["cat", "a#o", "boy"], {"1A": "Mouser"}, title="Ring")


def test_words_are_across_then_down_with_their_answers():
    words = [(word.id, word.answer) for word in RING.words]
    assert words == [("1A", "CAT"), ("3A", "BOY"), ("1D", "CAB"), ("2D", "TOY")]
    assert RING.word(" 2d ").squares == ((0, 2), (1, 2), (2, 2))


def test_an_unknown_word_lists_the_choices():
    with pytest.raises(ValueError, match="1A, 3A, 1D, 2D"):
        RING.word("9A")


def test_a_two_way_rebus_reads_across_first():
    puzzle = Puzzle.from_rows([["PB/AU", "X"], ["/", "#"]])
    assert [word.answer for word in puzzle.words] == ["PBX", "AU/"]


def test_bars_and_voids_end_a_field():
    cells = ((Cell(), Cell(bar_right=True), Cell(), Cell()), (Cell(), VOID, VOID, VOID))
    assert [(field.id, len(field.squares)) for field in find_fields(cells)] == [
        ("1A", 2),
        ("2A", 2),
        ("1D", 2),
    ]


@given(st.lists(st.text("A#", min_size=5, max_size=5), min_size=1, max_size=5))
def test_fields_are_the_runs_of_two_or_more_numbered_in_reading_order(rows):
    fields = find_fields(grid_of(rows))
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    runs = [len(run) for line in lines for run in line.split("#") if len(run) > 1]
    assert sorted(len(field.squares) for field in fields) == sorted(runs)
    starts = sorted({(field.squares[0], field.number) for field in fields})
    assert [number for _, number in starts] == list(range(1, len(starts) + 1))


def test_no_repr_or_picture_shows_an_answer():
    puzzle = Puzzle.from_rows([["ZEBRA", "Q"]], saved=Progress((((0, 0), "ZEBRA"),)))
    shown = "".join(map(repr, (puzzle, puzzle.words, puzzle.cells, puzzle.saved))) + puzzle._repr_svg_()
    assert "ZEBRA" not in shown


def test_a_copy_without_its_solution_holds_no_answer():
    blank = replace(RING, explanation=Text.plain("CAT")).without_solution()
    assert (blank.solution, blank.explanation, {word.answer for word in blank.words}) == (
        None,
        Text(),
        {None},
    )


def test_where_a_puzzle_came_from_changes_its_key_but_not_its_equality():
    fetched = replace(RING, source="sabah", ref="7", date=datetime.date(2025, 1, 1))
    assert (fetched, fetched.key) == (RING, "sabah:7")


def test_the_key_of_a_file_is_fixed_by_its_content():
    """Stored solves are found by it, so this value may never change."""
    assert RING.key == replace(RING, author="xwidget").key == "file:852f30a8cae7e83cf9fc"
    assert RING.key != Puzzle.from_rows(["cat", "a#o", "boo"], {"1A": "Mouser"}, title="Ring").key


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Puzzle.from_rows([]), "empty"),
        (lambda: Puzzle.from_rows(["AB", "C"]), "differ in length"),
        (lambda: Puzzle.from_rows(["A" * 100]), "99×99"),
        (lambda: Puzzle.from_rows(["A#", "#B"]), "no words"),
        (lambda: replace(RING, words=RING.words[:1] * 2), "two words called 1A"),
        (lambda: replace(RING, words=(Word(1, "across", ((1, 0), (1, 1))),)), "open squares"),
        (lambda: replace(RING, words=(Word(1, "across", ((0, -1), (0, 0))),)), "open squares"),
        (lambda: Photo("https://example.org/a.png", 0, 0, 1, 1), "data:image"),
    ],
)
def test_a_puzzle_that_cannot_be_is_refused(make, cause):
    with pytest.raises(PuzzleError, match=cause):
        make()


@pytest.mark.parametrize("name", ["notes", "prologue", "epilogue", "explanation"])
def test_a_string_is_taken_as_plain_text(name):
    given = {name: "<b>Theme</b>"}
    for puzzle in (Puzzle.from_rows(["cat"], **given), replace(RING, **given)):
        assert getattr(puzzle, name) == Text.plain("<b>Theme</b>")


def test_a_string_is_taken_as_a_plain_clue():
    assert replace(RING.word("1A"), clue="Pet").clue == Text.plain("Pet")
