import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.setting.drafts import LATTICE, RING, clues, draft_of, drawn
from xwidget.draft import symmetry
from xwidget.draft.draft import Draft
from xwidget.draft.pattern import Pattern
from xwidget.setting.edits import letters
from xwidget.setting.edits.grid_edits import (
    resize,
    set_bar,
    set_block,
    set_circle,
    set_separator,
    set_symmetry,
)
from xwidget.setting.edits.history import DraftHistory


@pytest.mark.parametrize(
    ("name", "blocks", "bars"),
    [
        (None, set(), set()),
        ("rotate180", {(4, 3)}, {((4, 2), (4, 3))}),
        ("rotate90", {(1, 4), (4, 3), (3, 0)}, {((1, 4), (2, 4)), ((4, 2), (4, 3)), ((2, 0), (3, 0))}),
        ("left-right", {(0, 3)}, {((0, 2), (0, 3))}),
        ("top-bottom", {(4, 1)}, {((4, 1), (4, 2))}),
        ("both", {(0, 3), (4, 1), (4, 3)}, {((0, 2), (0, 3)), ((4, 1), (4, 2)), ((4, 2), (4, 3))}),
    ],
)
def test_a_block_or_a_bar_brings_its_images_and_the_symmetry_is_detected(name, blocks, bars):
    blocked = set_block(Draft.blank(5, 5, "block", name), (0, 1)).pattern
    barred = set_bar(Draft.blank(5, 5, "bar", name), (0, 1), "right").pattern
    assert blocked.blocks == blocks | {(0, 1)}
    assert barred.bars == bars | {((0, 1), (0, 2))}
    assert blocked.symmetry() == barred.symmetry() == name


def test_changing_the_symmetry_applies_the_primary_region_to_the_rest():
    draft = set_block(set_block(Draft.blank(4, 5, symmetry=None), (0, 1)), (3, 4))
    assert set_symmetry(draft, "rotate180").pattern.blocks == {(0, 1), (3, 3)}
    assert set_symmetry(draft, "left-right").pattern.blocks == {(0, 1), (0, 3)}
    assert set_symmetry(draft, None).pattern == draft.pattern


@given(drawn(), st.sampled_from(symmetry.SYMMETRIES[1:]))
def test_a_grid_always_has_its_symmetry(draft, other):
    assert draft.pattern.has(draft.symmetry)
    assert set_symmetry(draft, draft.symmetry) == draft
    assert set_symmetry(draft, other).pattern.has(other)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Draft.blank(1, 5), "2 to 99 rows"),
        (lambda: Draft.blank(5, 100), "2 to 99 columns"),
        (lambda: Draft.blank(5.5, 5), "2 to 99 rows"),
        (lambda: Draft.blank(separator="wall"), '"block" or "bar"'),
        (lambda: Draft.blank(symmetry="rotate2"), "'rotate180'"),
        (lambda: Draft.blank(4, 5, symmetry="rotate90"), "square grid"),
        (lambda: set_block(Draft.blank(), (-1, 0)), "outside the grid"),
        (lambda: set_block(Draft.blank(separator="bar"), (0, 0)), "takes bars"),
        (lambda: set_bar(Draft.blank(), (0, 0), "right"), "takes blocks"),
        (lambda: set_bar(Draft.blank(separator="bar"), (0, 0), "up"), "left, right, top, bottom"),
        (lambda: set_bar(Draft.blank(separator="bar"), (0, 0), "top"), "border"),
        (lambda: set_circle(draft_of(RING), (1, 1)), "is a block"),
    ],
)
def test_a_mistake_names_the_choices(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()


def test_a_block_only_covers_a_letter():
    covered = set_block(draft_of(RING), (0, 0))
    assert letters.shown(covered, "solution")[0] == ["#", "A", "T"]
    assert set_block(covered, (0, 0)) == draft_of(RING)


def test_resizing_keeps_what_fits_and_drops_a_symmetry_that_is_gone():
    draft = resize(set_symmetry(draft_of(RING, A1="Mouser"), "rotate180"), 4, 3)
    assert letters.shown(draft, "solution")[2:] == [["B", "O", "Y"], ["", "", ""]]
    assert (clues(draft), draft.symmetry) == ({"1A": "Mouser"}, None)
    assert set_separator(draft, "bar").pattern == Pattern(4, 3, "bar")


def test_isolated_squares_pieces_and_fully_intersecting_fields():
    fields = draft_of(["A#BC", "##DE", "FG##"]).fields
    assert fields.isolated() == [(0, 0)]
    assert fields.pieces == [[(0, 2), (0, 3), (1, 2), (1, 3)], [(2, 0), (2, 1)]]
    assert [field.id for field in fields.fully_intersecting()] == ["1A", "3A", "1D", "2D"]
    assert draft_of(LATTICE).fields.fully_intersecting() == []


def test_history_joins_a_burst_passes_over_a_non_edit_and_forgets_past_its_length():
    first, second, third, fourth = (Draft.blank(n, n) for n in range(2, 6))
    history = DraftHistory(first, steps=2)
    for draft, burst in ((second, "typing"), (third, "typing"), (third, None)):
        history.record(draft, burst)
    assert (history.undo(), history.draft, history.undo()) == (True, first, False)
    assert (history.redo(), history.draft, history.redo()) == (True, third, False)
    for draft in (fourth, second):
        history.record(draft)
    assert [step.before for step in history.past] == [third, fourth]
