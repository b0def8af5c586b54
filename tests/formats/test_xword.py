import json
import warnings
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import xwidget as xw
from tests.formats.original import opened
from tests.setting.drafts import RING, draft_of, drawn
from xwidget import formats, samples
from xwidget.draft import layers, sections
from xwidget.draft.convert import to_puzzle
from xwidget.draft.lines import lines
from xwidget.draft.settings import spell
from xwidget.formats import xword
from xwidget.formats.xword import cipher, grid
from xwidget.puzzle import BLOCK, VOID, Cell
from xwidget.setting.edits import clue_edits, letters

FIXTURES = Path(__file__).parents[2] / "fixtures" / "xword"
LOCKED = (FIXTURES / "ring.xword").read_text(encoding="utf-8")
SOLVED = [list(row) for row in RING]


@pytest.mark.parametrize("number", range(1, 15))
def test_each_reference_document_is_read_as_expected_and_written_back(shared, number):
    (path,) = (shared / "xword").glob(f"{number:02}-*.xword")
    expected = json.loads((shared / "xword/expected.json").read_text(encoding="utf-8"))["files"][path.name]
    passphrase = "" if expected["solution_location"] else expected["passphrase"] or ""
    draft = xword.read_document(path.read_bytes()).draft
    assert as_expected(draft, xw.read(path, passphrase), expected) == expected
    written = xword.write_document(draft)
    assert xword.read_document(written).draft == draft
    assert opened(written, passphrase)["answers"] == opened_answers(xw.read(path, passphrase), draft)
    assert b"xw:xwidget" not in written


def opened_answers(puzzle, draft):
    rows = puzzle.solution
    return rows and {
        field.id.lower(): "".join(rows[r][c] for r, c in field.squares) for field in draft.fields
    }


def as_expected(draft, puzzle, expected):
    """`expected`, with every value that a reader can know replaced by what was read."""
    pattern, settings, isolated = draft.pattern, draft.settings, draft.fields.isolated()

    def rows(mark):
        return ["".join(mark(r, c) for c in range(pattern.cols)) for r in range(pattern.rows)]

    def spelled(layer):
        return rows(
            lambda r, c: (
                "#" if (r, c) in pattern.blocks else "-" if (r, c) in isolated else layer[r][c] or "?"
            )
        )

    def clue(line, wanted):
        word = puzzle.word(line.id)
        read = {
            "fields": [field.id.lower() for field in line.fields],
            "text": line.markup,
            "plain": str(word.clue),
            "spans": [[styles, text] for text, styles in word.clue.spans],
            "index": word.index or 1,
            "refers_to": word.part_of.lower(),
            "answer_length": settings.stated_length(str(word.clue)),
        }
        return {name: read[name] for name in wanted}

    listed = [line for line in lines(draft) if line.clue]
    read = {
        "title": puzzle.title or None,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "separator": pattern.separator,
        "symmetry": grid.write_grid(pattern, draft.symmetry)[0]["symmetry"],
        "blocks": rows(lambda r, c: ".#"[puzzle.cells[r][c].kind == "block"]),
        "bars_right": rows(lambda r, c: ".|"[puzzle.cells[r][c].bar_right]),
        "bars_below": rows(lambda r, c: "._"[puzzle.cells[r][c].bar_bottom]),
        "fields": {field.id.lower(): [*field.squares[0], len(field.squares)] for field in draft.fields},
        "entries": spelled(draft.entries),
        "solution": puzzle.solution and spelled(puzzle.solution),
        "solution_location": xword.location_of(puzzle.lock) or None,
        "clues": [clue(*pair) for pair in zip(listed, expected["clues"], strict=True)],
        "prologue": list(filter(None, draft.prologue.split("\n\n"))),
        "epilogue": list(filter(None, draft.epilogue.split("\n\n"))),
        "reference_keyword": settings.reference_keyword,
        "line_break": settings.line_break,
        "answer_length_pattern": settings.length_pattern,
        "answer_length_substitutions": list(map(spell, settings.length_substitutions)),
    }
    assert set(expected) - set(read) <= {"passphrase", "external_solution"}
    return {name: read.get(name, value) for name, value in expected.items()}


def test_the_reference_pair_fits_together(shared):
    public, private = sorted((shared / "xword").glob("1[34]-*"))
    solved = xword.unlock_from(xw.read(public), private.read_bytes(), "prize day")
    assert solved.word("1A").answer == "ANNUL"


def test_the_cipher_gives_the_known_answer():
    sealed = cipher.seal("CATBOYCABTOY", "sésame", bytes.fromhex("4606f07da78b3647"))
    assert (sealed.data, sealed.code[:16]) == ("TFDDknpLTYzeQHb+", "e5b3878d316f17e8")


def test_a_locked_puzzle_opens_unsolved_and_keeps_its_key_once_unlocked():
    puzzle = xw.read(LOCKED.encode())
    assert (puzzle.solution, dict(puzzle.saved.letters)) == (None, {(0, 0): "C", (0, 2): "T"})
    with pytest.raises(xw.PuzzleError, match="passphrase is wrong"):
        formats.unlock(puzzle, "sesame")
    unlocked = formats.unlock(puzzle, "sésame")
    assert (unlocked.solution, unlocked.key) == (SOLVED, puzzle.key)


@pytest.mark.parametrize("suffix", [".xword", ".ipuz"])
def test_a_solution_that_is_still_locked_survives_a_save(tmp_path, suffix):
    xw.write(replace(xw.read(LOCKED.encode()), title="Renamed"), tmp_path / f"a{suffix}")
    assert xw.read(tmp_path / f"a{suffix}", "sésame").solution == SOLVED


def test_a_locked_solution_takes_no_new_passphrase():
    with pytest.raises(xw.PuzzleError, match="Unlock it first"):
        xword.write(xw.read(LOCKED.encode()), "another")


@pytest.mark.parametrize("name", samples.NAMES)
@pytest.mark.parametrize("passphrase", ["", " ünï & <code> "])
def test_a_sample_comes_back_whole_and_opens_in_the_original(tmp_path, name, passphrase):
    puzzle = samples.sample(name)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        data = xw.write(puzzle, tmp_path / "a.xword", passphrase=passphrase).read_bytes()
    assert xw.read(data, passphrase).cells == puzzle.cells
    first = puzzle.words[0]
    initials = "".join(puzzle.cells[row][col].answer[0] for row, col in first.squares)
    assert opened(data, passphrase)["answers"][first.id.lower()] == initials
    assert (xw.read(data).solution is None) == bool(passphrase)
    assert b"STAR" not in data


def test_a_later_field_with_no_line_gets_its_reference_in_the_file_only():
    whole = to_puzzle(clue_edits.set_clue(draft_of(RING), ["1A", "3A"], "Both"))
    puzzle = replace(whole, words=tuple(word for word in whole.words if not word.part_of))
    written = xword.write(puzzle)
    assert (opened(written)["clues"]["3a"], xw.read(written)) == ("See 1", puzzle)


def test_the_first_version_of_the_supplement_is_read():
    puzzle = xw.read(FIXTURES / "supplement-v1.xword", "key")
    assert (puzzle.author, puzzle.lang) == ("xwidget", "pl")
    assert (puzzle.cells[0][0].answer, puzzle.cells[0][1].circled) == ("JACK", True)


def test_a_solution_that_is_not_whole_is_kept_where_the_original_does_not_look():
    draft = letters.write(draft_of(RING), "solution", "3A", "")
    written = xword.write_document(draft)
    assert opened(written)["answers"] is None
    assert xword.read_document(written).draft.solution == draft.solution


def test_blocks_and_voids_in_a_barred_grid_keep_its_fields():
    cells = (
        (Cell("A"), Cell("B", bar_bottom=True), BLOCK),
        (Cell("C"), Cell("D"), Cell("E")),
        (VOID, VOID, Cell("F")),
    )
    puzzle = xw.Puzzle.from_grid(cells)
    written = xword.write(puzzle)
    assert opened(written)["answers"] == {"1a": "AB", "2a": "CDE", "1d": "AC", "3d": "EF"}
    assert xw.read(written) == puzzle


TEXTS = st.text("a <&\"'{@b }\\$\n\x01é", max_size=12)


@given(drawn(), TEXTS, TEXTS, st.randoms(use_true_random=False))
def test_any_draft_opens_in_the_original_and_comes_back(draft, clue, prologue, chance):
    assume(list(draft.fields))
    for layer in ("solution", "entries"):
        squares = [square for field in draft.fields for square in field.squares]
        draft = layers.put(draft, layer, {square: chance.choice("AÇ&😀") for square in squares})
    draft = replace(clue_edits.set_text(draft, lines(draft)[0], clue), prologue=prologue)
    written = xword.write_document(draft)
    assert opened(written)["fields"] == {field.id.lower(): list(field.squares) for field in draft.fields}
    back = xword.read_document(written)
    assert back.puzzle == to_puzzle(draft)
    assert (back.draft.pattern, back.draft.symmetry) == (draft.pattern, draft.symmetry)
    assert back.draft.entries == draft.entries


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("crossword-1", "crossword-2", "namespace"),
        ('version="0"', 'version="1"', "version"),
        ("xw:grid", "xw:board", "0 grids"),
        ('numRows="3"', 'numRows="100"', "2 to 99 rows"),
        ('numRows="3"', 'numRows="x"', "whole number"),
        ('"rotate2"', '"spiral"', "symmetry"),
        ('separator="block"', 'separator="wall"', "separator"),
        ("010", "01", "5 digits"),
        ("010", "020", "cannot hold '2'"),
        ("C?T", "C?", "2 letters"),
        ("C??", "D??", "disagree"),
        ('id="1a"', 'id="1"', "field '1'"),
        ('ids="3"', 'ids="4"', "field '4a'"),
        ('"down"', '"across"', "repeated"),
        ("{@i Young}", "{@i Young", "markup of the clue for 3A"),
        pytest.param("fellow", "long " * 3000, "limit is 10,000", id="long clue"),
        pytest.param("second line", "long " * 30_000, "limit is 100,000", id="long prologue"),
        ('"salsa20"', '"none"', "damaged"),
        ('"salsa20"', '"rot13"', "encryption"),
        ("Hb+", "Hb", "Base64"),
        ('nonce="46', 'nonce="', "16 hexadecimal"),
        ("<xw:indications>", '<xw:indications><xw:answerLength xw:pattern="("/>', "regular expression"),
        ('xw:title="Ring"', """xw:xwidget='{"version":1,"looks":[[9,9]]}'""", "supplement"),
    ],
)
def test_a_faulty_document_names_its_fault(old, new, cause):
    assert old in LOCKED
    with pytest.raises(xw.PuzzleError, match=cause):
        xw.read(LOCKED.replace(old, new).encode())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("blankaspect.uk", "blankaspect.org.uk"),
        ("\n", "\r\n"),
        ("e5b3878d", "E5B3878D"),
        ("C?T", "c?t"),
        ('ids="1,2"', 'ids="1a , 2d"'),
        ("<xw:entries>", "<!-- note --><xw:novelty/><xw:entries>"),
    ],
)
def test_harmless_differences_read_alike(old, new):
    assert old in LOCKED
    read, clean = (xw.read(text.encode(), "sésame") for text in (LOCKED.replace(old, new), LOCKED))
    assert (read, read.saved) == (clean, clean.saved)


def test_a_brace_after_an_escaped_backslash_reads_as_the_original_reads_it():
    draft = xword.read_document(LOCKED.replace("second line", r"a \\} b").encode()).draft
    assert str(sections.to_text(draft.prologue, "$$")) == "First line\na \\} b"


def test_in_a_contradictory_barred_grid_the_later_digit_wins():
    barred = LOCKED[: LOCKED.index("<xw:entries>")].replace('"block"', '"bar"') + "</crossword>"
    bars = [
        xword.read_document(barred.replace("010", row).encode()).draft.pattern.bars for row in ("200", "020")
    ]
    assert bars == [set(), {((1, 0), (1, 1)), ((1, 1), (1, 2))}]


def test_a_pair_is_written_in_one_call_and_tied_by_its_code(tmp_path):
    puzzle = to_puzzle(draft_of(RING, A1="Mouser"))
    public, private = tmp_path / "a.xword", tmp_path / "the key.xword"
    xw.write(puzzle, public, solution=private, passphrase="late")
    assert opened(public.read_bytes())["answers"] is None
    assert opened(private.read_bytes(), "late")["clues"] == {}
    read = xw.read(public)
    assert xword.location_of(read.lock) == "file:the%20key.xword"
    assert xword.unlock_from(read, private.read_bytes(), "late") == puzzle
    with pytest.warns(xw.PuzzleWarning, match="separate document"):
        assert xw.read(public, "late").solution is None
    with pytest.raises(xw.PuzzleError, match="another puzzle"):
        xword.unlock_from(read, LOCKED.encode(), "sésame")


def test_half_a_pair_is_never_left_behind(tmp_path):
    with pytest.raises(OSError, match="missing"):
        xw.write(to_puzzle(draft_of(RING)), tmp_path / "missing" / "a.xword", solution=tmp_path / "key.xword")
    assert list(tmp_path.glob("*.xword")) == []
