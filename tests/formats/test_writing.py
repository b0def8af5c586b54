import inspect
import warnings
from dataclasses import replace
from pathlib import Path

import ipuz
import puz
import pytest
from hypothesis import given, settings

import xwidget as xw
from tests.formats.made import RING, everything, puzzles, rewritten
from tests.posix import needs_posix
from xwidget.puzzle import Puzzle
from xwidget.samples import NAMES, sample

FILES = Path(__file__).parents[2] / "fixtures/files"
LOSSLESS = [".ipuz", ".jpz", ".xd"]


@pytest.mark.parametrize("suffix", LOSSLESS)
def test_a_text_format_holds_everything(tmp_path, suffix):
    copy, warning = rewritten(everything(), tmp_path / f"x{suffix}")
    assert (copy, copy.saved, warning) == (everything(), everything().saved, "")


@pytest.mark.parametrize("suffix", LOSSLESS)
def test_files_with_the_first_version_of_the_supplement_still_read(suffix):
    assert xw.read(FILES / f"everything{suffix}") == everything()


@pytest.mark.parametrize("suffix", [*LOSSLESS, ".puz"])
@pytest.mark.parametrize("name", NAMES)
def test_samples_come_back_equal_without_a_supplement(tmp_path, name, suffix):
    copy, warning = rewritten(sample(name), tmp_path / f"x{suffix}")
    if (name, suffix) == ("barred", ".puz"):
        assert "loses bars" in warning
    else:
        assert (copy, warning) == (sample(name), "")
    assert b'"version": 1' not in (tmp_path / f"x{suffix}").read_bytes()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
def test_other_libraries_accept_our_files(tmp_path, name):
    puzzle = sample(name)
    assert ipuz.read(xw.write(puzzle, tmp_path / "x.ipuz").read_text("utf-8"))["solution"] == puzzle.solution
    assert puz.read(str(xw.write(puzzle, tmp_path / "x.puz"))).title == puzzle.title


@pytest.mark.parametrize("suffix", [*LOSSLESS, ".puz"])
@settings(max_examples=30)
@given(puzzle=puzzles())
def test_a_round_trip_is_equal_or_warns(tmp_path_factory, suffix, puzzle):
    copy, warning = rewritten(puzzle, tmp_path_factory.getbasetemp() / f"any{suffix}")
    assert (copy == puzzle) != bool(warning)
    assert copy.solution == puzzle.solution
    assert suffix == ".puz" or not warning


def test_a_puz_names_each_thing_that_it_loses(tmp_path):
    copy, warning = rewritten(everything(), tmp_path / "x.puz")
    lost = [
        "bars",
        "voids",
        "shading",
        "given",
        "styles",
        "multi-field",
        "photo",
        "language",
        "explanation",
        "address",
    ]
    assert [name for name in lost if name not in warning] == []
    assert [name for name in ("circles", "solution", "rebus", "HEART") if name in warning] == []
    assert str(copy.word("1A").clue).endswith("(3,3)")
    assert puz.read(str(tmp_path / "x.puz")).solution[4] == "."


def test_a_puz_points_a_later_field_to_its_clue(tmp_path):
    first, _, *downs = RING.words
    linked = replace(RING, words=(replace(first, squares=first.squares + RING.word("3A").squares), *downs))
    assert str(rewritten(linked, tmp_path / "x.puz")[0].word("3A").clue) == "See 1-Across"


@pytest.mark.parametrize("suffix", [*LOSSLESS, ".puz"])
@pytest.mark.parametrize("puzzle", [RING.without_solution(), Puzzle.from_rows(["XX", "XX"])])
def test_no_solution_stays_none_and_a_real_one_of_xs_stays_real(tmp_path, suffix, puzzle):
    assert rewritten(puzzle, tmp_path / f"x{suffix}") == (puzzle, "")


@pytest.mark.parametrize("suffix", LOSSLESS)
def test_a_half_filled_draft_keeps_its_letters(tmp_path, suffix):
    draft = Puzzle.from_rows([["A", ""], ["", "B"]])
    assert rewritten(draft, tmp_path / f"x{suffix}") == (draft, "")


@pytest.mark.parametrize("suffix", [*LOSSLESS, ".puz"])
def test_a_locked_solution_travels_locked(tmp_path, suffix):
    file = puz.read(str(xw.write(sample("rebus"), tmp_path / "open.puz")))
    file.lock_solution(1234)  # as other programs do, with the rebuses left readable
    locked = xw.read(file.tobytes())
    copy, warning = rewritten(locked, tmp_path / f"x{suffix}")
    assert (copy.solution, warning) == (None, "")
    assert xw.read(tmp_path / f"x{suffix}", passphrase="1234") == sample("rebus")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("x.docx", {}, r"\.ipuz, \.puz"),
        ("x.ipuz", {"passphrase": "secret"}, "cannot be locked"),
        ("x.puz", {"passphrase": "secret"}, "four digits"),
        ("x.puz", {"clues": False}, "no option 'clues'"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(tmp_path, name, options, message):
    with pytest.raises(ValueError, match=message):
        xw.write(RING, tmp_path / name, **options)
    assert list(tmp_path.iterdir()) == []


def test_a_widget_is_written_as_its_puzzle(tmp_path):
    assert xw.read(xw.write(xw.Crossword(RING), tmp_path / "X.IPUZ")) == RING
    with pytest.raises(xw.NoPuzzle, match="No puzzle"):
        xw.write(xw.browse(), tmp_path / "x.ipuz")


def test_a_write_that_fails_leaves_the_old_file_and_no_other(tmp_path):
    path = xw.write(RING, tmp_path / "x.puz")
    with warnings.catch_warnings(action="error"), pytest.raises(xw.PuzzleWarning):
        xw.write(sample("barred"), path)
    (tmp_path / "folder.puz").mkdir()
    with pytest.raises(OSError, match=r"folder\.puz"):
        xw.write(RING, tmp_path / "folder.puz")
    assert xw.read(path) == RING
    assert sorted(file.name for file in tmp_path.iterdir()) == ["folder.puz", "x.puz"]


@needs_posix("symbolic links and file modes")
def test_saving_again_keeps_a_link_and_the_permissions(tmp_path):
    real = xw.write(RING, tmp_path / "real.xd")
    real.chmod(0o600)
    (tmp_path / "link.xd").symlink_to(real)
    xw.write(sample("mini"), tmp_path / "link.xd")
    assert (xw.read(real), real.stat().st_mode & 0o777) == (sample("mini"), 0o600)


@pytest.mark.parametrize("suffix", LOSSLESS)
@pytest.mark.parametrize("letter", "X?.")
def test_a_true_solution_that_looks_like_a_placeholder_is_kept(tmp_path, suffix, letter):
    puzzle = Puzzle.from_rows([letter * 2, letter + "#"])
    assert rewritten(puzzle, tmp_path / f"x{suffix}") == (puzzle, "")


@pytest.mark.parametrize(
    ("call", "option"),
    [
        (xw.write, "paper"),
        (xw.write, "location"),
        (xw.Puzzle.from_rows, "title"),
        (xw.Puzzle.from_grid, "lang"),
    ],
)
def test_a_signature_shows_every_option(call, option):
    parameters = inspect.signature(call).parameters
    assert parameters[option].kind is inspect.Parameter.KEYWORD_ONLY
    assert not parameters.keys() & {"options", "details", "words"}
