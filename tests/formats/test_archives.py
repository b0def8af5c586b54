"""The formats that archives are kept in, which we only read, and the kinds that we only name."""

import datetime
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xwidget as xw
from tests.formats.test_reading import reads_or_refuses, zipped
from xwidget.puzzle import BLOCK, Cell, Puzzle, Text

FILES = Path(__file__).parents[2] / "fixtures/files"
TEXT, CFP, XWORDINFO, GUARDIAN = NAMES = ("ring.txt", "ring.cfp", "ring-xwordinfo.json", "ring-guardian.json")
RING = Puzzle.from_grid(
    (
        (Cell("C", circled=True), Cell("A"), Cell("T"), BLOCK),
        (Cell("A"), BLOCK, Cell("O"), BLOCK),
        (Cell("B"), Cell("O"), Cell("Y"), Cell("ISH")),
    ),
    {"1A": "Mouser at a café", "3A": "Like a lad", "1D": "Taxi", "2D": "Plaything"},
    title="Ring",
    author="xwidget",
    copyright="© xwidget",
    notes=Text.plain("One square holds three letters."),
)


def read(name, *changes):
    text = (FILES / name).read_text("utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return xw.read(text.encode())


@pytest.mark.parametrize("name", [TEXT, CFP, XWORDINFO])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_each_reads_as_the_same_puzzle(name, encoding):
    assert xw.read((FILES / name).read_text("utf-8").replace("\n", "\r\n").encode(encoding)) == RING


def test_the_first_version_of_the_text_has_no_circles():
    puzzle = read(
        TEXT, " V2", "", "<REBUS>\n\tMARK;\n\t1:ISH:I\n", "", "BOY1", "BOYS", "\tTaxi", "\n\tTaxi\n"
    )
    assert [word.answer for word in puzzle.words] == ["CAT", "BOYS", "CAB", "TOY"]
    assert (puzzle.cells[0][0].circled, str(puzzle.word("1D").clue)) == (False, "Taxi")


@pytest.mark.parametrize("row", ["C--.", "C??.", "C  .", "  C--."])
def test_an_unfinished_crossfire_file_keeps_its_letters(row):
    puzzle = read(CFP, "CAT.", row, "Taxi", "")
    assert ([word.answer for word in puzzle.words], puzzle.solution) == ([None, "BOYISH", "CAB", None], None)


def test_xword_info_has_a_date_shading_and_html():
    puzzle = read(XWORDINFO, 'circles": null', 'circles": "true"', "Taxi", "&quot;<i>Taxi</i>&quot;")
    assert (puzzle.date, puzzle.cells[0][0].shade) == (datetime.date(2024, 3, 1), "#dcdcdc")
    assert puzzle.word("1D").clue == Text.of([('"', ""), ("Taxi", "i"), ('"', "")])


def test_the_guardian_joins_the_parts_of_an_answer():
    puzzle = read(GUARDIAN)
    assert [(word.id, word.answer, word.label, word.part_of) for word in puzzle.words] == [
        ("1A", "CAT", "", ""),
        ("3A", "BOY", "", ""),
        ("1D", "CAB", "", "2D"),
        ("2D", "TOYCAB", "2, 1 down", ""),
    ]
    assert (puzzle.author, puzzle.date, puzzle.cells[1][1]) == ("xwidget", datetime.date(2024, 7, 1), BLOCK)
    assert xw.read(b'{"data": %b}' % (FILES / GUARDIAN).read_bytes()) == puzzle
    assert read(GUARDIAN, '"solution"', '"later"') == puzzle.without_solution()


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ((GUARDIAN, "TOY", "JOY"), "2-down does not fit"),
        ((XWORDINFO, '"rbars": null', f'"rbars": {[0, 1] + [0] * 10}'), "do not fit its bars"),
        ((TEXT, "ISH", "[89]"), "symbols"),
        ((XWORDINFO, '"rbars": null', '"acrossmap": [1]'), "words that leave their row"),
    ],
)
def test_a_doubt_is_a_warning(changes, said):
    with pytest.warns(xw.PuzzleWarning, match=said):
        read(*changes)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ((TEXT, "\tTaxi\n", ""), "1 down clues, and its grid has 2"),
        ((TEXT, "Like a", "Like\na"), "on one line"),
        ((TEXT, "4x3", "5x5"), "<SIZE> says 5×5"),
        ((TEXT, "A.O.", "A.O"), "row 2"),
        ((TEXT, "<DOWN>", ""), "no <DOWN>"),
        ((CFP, "A.O.", "A.O"), "row 2"),
        ((CFP, "</CROSSFIRE>", ""), "cut off"),
        ((XWORDINFO, '"rows": 3', '"rows": 4'), "12 values"),
        ((XWORDINFO, '"rows": 3', '"rows": 4000'), "99×99"),
        ((GUARDIAN, '"length": 3', '"length": 999999999'), "1-across does not lie in the grid"),
    ],
)
def test_a_fault_is_named(changes, cause):
    with pytest.raises(xw.PuzzleError, match=cause):
        read(*changes)


EXOLVE = b"exolve-begin\n  exolve-width: 3\n  exolve-title: Ring\n  exolve-grid:\n    CAT\nexolve-end\n"
GARDEN = b"title: Beds\nauthor: xwidget\nrows:\n- - clue: Mouser\n    answer: CAT\nlight:\n- clue: Lad\n"


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("a.txt", EXOLVE, "an Exolve puzzle"),
        (
            "a.html",
            b"<!DOCTYPE html><html><script>createExolve(`\n%b`)</script>" % EXOLVE,
            "an Exolve puzzle",
        ),
        ("a.rg", GARDEN, "a Rows Garden"),
        ("a.rgz", zipped({"a.rg": GARDEN}), "a Rows Garden"),
        ("a.CCW", b"\x07\x00\x01\x0f\x0f\x00\xfe", "Crossword Compiler's own .ccw"),
        ("a.puz", b"%PDF-1.7\n", "a PDF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_known_kind_is_named(tmp_path, name, data, kind):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(xw.PuzzleError, match=f"This is {kind}.*does not read"):
        xw.read(tmp_path / name)


@pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
@given(st.sampled_from(NAMES), st.randoms(use_true_random=False), st.binary(max_size=2), st.booleans())
def test_only_a_puzzle_error_comes_of_cut_or_altered_bytes(name, chance, splice, cut):
    data = bytearray((FILES / name).read_bytes())
    place = chance.randrange(len(data))
    data[place : None if cut else place + 1] = splice
    assert reads_or_refuses(data)


@pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
@pytest.mark.parametrize("name", [XWORDINFO, GUARDIAN])
def test_only_a_puzzle_error_comes_of_a_value_of_the_wrong_type(name):
    document = json.loads((FILES / name).read_bytes())
    parents = [document]
    for parent in parents:
        for key in list(parent) if isinstance(parent, dict) else range(len(parent)):
            right = parent[key]
            parents += [right] if isinstance(right, dict | list) else []
            for parent[key] in (None, -1, 1e99, "", [[]], {"": 0}):
                assert reads_or_refuses(json.dumps(document).encode())
            parent[key] = right


def test_json_may_be_fenced_and_have_its_numbers_as_text():
    assert read(XWORDINFO, " 0,", ' "0",', '{\n  "title', '```json\n{"title') == RING
