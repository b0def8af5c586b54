from dataclasses import replace

import pytest

import xwidget as xw
from tests.formats.made import RING
from xwidget.formats import xd
from xwidget.formats.xd.markup import from_markup
from xwidget.puzzle import Span
from xwidget.samples import sample

GRID = "CAT\nA#O\nBOY"
CLUES = "A1. Mouser ~ CAT\nA3. Lad ~ BOY\n\nD1. Taxi ~ CAB\nD2. Plaything ~ TOY\n"
BARE = "A1. Mouser\nA3. Lad\nD1. Taxi\nD2. Plaything"


def read(grid=GRID, clues=CLUES, headers="", more=""):
    return xw.read(f"Title: Ring\n{headers}\n\n{grid}\n\n\n{clues}{more}".encode())


@pytest.mark.parametrize(
    "text",
    [
        f"Title: Ring\n\n\n{GRID}\n\n\n{CLUES}",
        f"My puzzle\n\nTITLE:Ring\nDescription: N/A\n{GRID.lower()}\n{BARE}",
        f"title: Ring\n\n  CAT  \n  A.O\n  BOY\n\n\n\n\n{CLUES}",
        f"Title: Ring\n\n\n...\n.#.\n...\n\n\n{CLUES}",
        f"Title: Ring\n\n\n{GRID}\n\n\n{CLUES}".replace("\n", "\n\n"),
        f"Title: Ring\n\n{GRID}\n\n{CLUES}".replace("D1.", "Down\nD1.").replace("A1.", "Across\nA1."),
        f"<!-- Hi -->\n## Grid\n{GRID}\n## Clues\n{CLUES}D2 ^Hint: No\n"
        "## Metadata\n<!--\na: b\n-->\ntitle: Ring",
    ],
    ids=range(7),
)
def test_each_spelling_of_one_puzzle_reads_the_same(text):
    assert xw.read(text.encode()) == RING


@pytest.mark.parametrize("grid", ["...\n.#.\n...", "XXX\nX#X\nXXX", "???\n?.?\n???"])
def test_placeholder_letters_are_no_solution(grid):
    assert read(grid, BARE) == RING.without_solution()


@pytest.mark.parametrize("rebus", ["1=CL ❷=ST", "1=CL,❷=ST", "1=CL, ❷=ST"])
def test_rebus_keys_are_digits_or_symbols(rebus):
    assert read("1A❷\nA#O\nBOY", headers=f"rebus: {rebus}").word("1A").answer == "CLAST"


def test_a_starred_square_has_the_readings_of_its_clue():
    assert read("CA*\nA#O\nBOY", CLUES + "D2 ^alt: ROY\n").cells[0][2].answer == "T/R"


def test_small_letters_are_special():
    assert read("cAT\nA#O\nBOY").cells[0][0] == RING.cells[0][0]._replace(circled=True)
    assert read("cAT\nA#O\nBOY", headers="Special: shaded").cells[0][0].shade


def test_design_and_start_are_carried_and_bars_change_the_numbers():
    more = "## Design\n<style>O, P { background: circle } P { bar-left: true }</style>\nOP.\n...\n"
    more += "## Start\n..T\n.#.\n...\n"
    puzzle = read(clues="A2. Near\nA4. Lad\nD1. Taxi\nD3. Plaything\n", more=more)
    assert [word.answer for word in puzzle.words] == ["AT", "BOY", "CAB", "TOY"]
    assert [(cell.circled, cell.given) for cell in puzzle.cells[0]] == [(True, ""), (True, ""), (False, "T")]


def test_a_wrapped_clue_is_one_and_notes_follow_the_clues():
    puzzle = read(clues=CLUES.replace("Mouser", "Good\n  mouser"), more="\n\nThanks\n\nfor solving")
    assert (str(puzzle.word("1A").clue), str(puzzle.notes)) == ("Good mouser", "Thanks\n\nfor solving")


@pytest.mark.parametrize(
    ("markup", "spans"),
    [
        ("{*a {/b/}*} c", [("a ", "b"), ("b", "bi"), (" c", "")]),
        ("H{~2~}O \\ x{^2^}", [("H", ""), ("2", "l"), ("O\nx", ""), ("2", "h")]),
        ("{@ link | url @}, {![url|alt]!}, {#red|#f00|#a00#}", [("link, alt, red", "")]),
        ("{/open, {1, 2} and {_}", [("{/open, {1, 2} and {_}", "")]),
    ],
)
def test_markup_nests_and_what_is_not_markup_stays(markup, spans):
    assert from_markup(markup).spans == tuple(Span(*span) for span in spans)


def test_a_short_row_is_named():
    with pytest.raises(xw.PuzzleError, match="row 2"):
        read(grid="CAT\nA#\nBOY")


def test_a_row_that_starts_with_two_blocks_is_no_heading():
    assert read("##START\n##NOTES", "A1. Begin\nA6. Jots\n\n## Notes\n").word("6A").answer == "NOTES"


def test_a_mistyped_clue_is_not_dropped_in_silence():
    with pytest.warns(xw.PuzzleWarning, match="left out"):
        assert len(read(clues=CLUES.replace("A3.", "3A.")).words) == 3


@pytest.mark.parametrize("parts", [{"clues": CLUES[:-10]}, {"more": "## Design\n<style>\nO { back"}])
def test_a_cut_in_the_last_clue_or_the_design_is_noticed(parts):
    with pytest.raises(xw.PuzzleError, match="cut off"):
        read(**parts)


@pytest.mark.parametrize("name", ["mini", "kare", "barred"])
@pytest.mark.filterwarnings("error:.*no clues")
def test_a_cut_at_any_line_end_is_noticed_or_loses_no_word(name):
    whole = sample(name)
    lines = xd.write(whole).splitlines(keepends=True)
    for end in range(1, len(lines)):
        try:
            found = xw.read(b"".join(lines[:end]))
        except (xw.PuzzleError, xw.PuzzleWarning) as error:
            assert "cut off" in str(error)
        else:
            assert [word.squares for word in found.words] == [word.squares for word in whole.words], end


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"clues": "A1. a\nA3. b\n\n"}, "stop at 3A, before 1D"),
        ({"clues": "D1. a\nD2. b\nA1. c\n"}, "stop at 1A, before 3A"),
        ({"clues": "A1. a\nD1. b\nD2. c\n"}, "stop at 2D, before 3A"),
        ({"more": "## Design\n<style>O { background: circle }</style>\n"}, "in its Design"),
        ({"more": "## Start\nC..\n.#.\n"}, "in its Start"),
    ],
)
def test_a_cut_at_a_line_end_names_its_place(parts, cause):
    with pytest.raises(xw.PuzzleError, match=f"cut off.*{cause}"):
        read(**parts)


def test_unclued_words_are_no_cut():
    assert len(read(clues="A1. a\nD1. b\nA3. c\n").words) == 3
    assert len(read(clues="A1. a\nA3. b\n", more="\n\nThe downs are unclued.").words) == 2
    across = replace(RING, words=RING.words[:2])
    assert xw.read(xd.write(across)) == across


def test_bars_that_were_cut_off_after_the_notes_are_missed():
    data = xd.write(replace(sample("barred"), notes=RING.words[0].clue))
    with pytest.raises(xw.PuzzleError, match="cut off before the Design"):
        xw.read(data.partition(b"## Design")[0])
    with pytest.warns(xw.PuzzleWarning, match="1A is shorter.*cut off"):
        read("CAT\nARE\nBED", "A1. a ~ CA\nA4. b\nA5. c\nD1. d\nD2. e\nD3. f\n")
