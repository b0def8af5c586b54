"""Files made by puzpy, so that the reader is not only checked against our own writer."""

import puz
import pytest

import xwidget as xw
from tests.formats.made import RING
from xwidget.puzzle import Progress


def made(key=None, **fields):
    file = puz.Puzzle()
    ring = {"width": 3, "height": 3, "solution": "CATA.OBOY", "fill": "----.----", "title": "Ring"}
    vars(file).update(ring | {"clues": ["Mouser", "Taxi", "Plaything", "Lad"]} | fields)
    if key:
        file.lock_solution(key)
    return file.tobytes()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"preamble": b"Mail header\n\n", "postscript": b"\r\n"},
        {"postscript": b"\r\nSent by a mailer\r\n"},
        {"extensions": {b"GRBS": bytes(9)}},
        {"solution": "cata.oboy"},
        {"solution": "CATA:OBOY", "puzzletype": puz.PuzzleType.Diagramless},
    ],
)
def test_each_spelling_of_one_puzzle_reads_the_same(fields):
    assert xw.read(made(**fields)) == RING


def test_a_colon_is_a_void_unless_the_puzzle_is_diagramless():
    assert xw.read(made(solution="CATA:OBOY")).cells[1][1].kind == "void"


def test_a_wrong_checksum_only_warns():
    with pytest.warns(xw.PuzzleWarning, match="checksum"):
        assert xw.read(b"\0\0" + made(extensions={b"LTIM": b"0,1"})[2:]) == RING


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("version", [b"1.3\0", b"2.0\0"])
def test_text_is_decoded_whatever_the_version_claims(encoding, version):
    title = "“Fútbol”".encode(encoding).decode("latin-1")
    puzzle = xw.read(made(title=title, copyright="© xwidget", fileversion=version))
    assert (puzzle.title, puzzle.copyright) == ("“Fútbol”", "© xwidget")


def test_rebus_circles_and_saved_work_are_carried():
    sections = {
        b"GRBS": bytes([2, *[0] * 8]),
        b"RTBL": b" 1:CL;",
        b"GEXT": bytes([0x90, 0x40, 0x08, 0x20, *[0] * 5]),
        b"RUSR": b"CL" + bytes(9),
        b"LTIM": b"42,1",
    }
    puzzle = xw.read(made(fill="CAX-.----", extensions=sections))
    assert puzzle.word("1D").answer == "CLAB"
    assert [square for square, cell in puzzle.squares() if cell.circled] == [(0, 0)]
    assert puzzle.saved == Progress((((0, 0), "CL"), ((0, 1), "A"), ((0, 2), "X")), ((0, 1),), ((0, 2),), 42)


@pytest.mark.parametrize(
    "fields", [{"solution_state": 2}, {"solution": "XXXX.XXXX"}, {"solution": "----.----"}]
)
def test_placeholder_letters_are_no_solution(fields):
    assert xw.read(made(**fields)) == RING.without_solution()


def test_a_scrambled_solution_is_unlocked_or_judged():
    locked = xw.read(made(key=7844))
    assert locked == RING.without_solution()
    assert locked.lock.fits(RING.solution)
    assert not locked.lock.fits(["CAT", "A#O", "BOX"])
    unlocked = xw.read(made(key=7844), passphrase=" 7844 ")
    assert (unlocked, unlocked.key) == (RING, locked.key)


@pytest.mark.parametrize("key", ["1111", "secret", "78440"])
def test_a_wrong_key_is_an_error(key):
    with pytest.raises(xw.PuzzleError, match="wrong passphrase"):
        xw.read(made(key=7844), passphrase=key)


def test_puzpy_unlocks_what_we_lock(tmp_path):
    file = puz.read(str(xw.write(RING, tmp_path / "x.puz", passphrase="4321")))
    assert file.solution != "CATA.OBOY"
    assert file.unlock_solution(4321)
    assert file.solution == "CATA.OBOY"


def test_too_few_clues_are_refused_and_too_many_warn():
    with pytest.raises(xw.PuzzleError, match="3 clues, and its grid has 4 words"):
        xw.read(made(clues=["a", "b", "c"]))
    with pytest.warns(xw.PuzzleWarning, match="5 clues"):
        xw.read(made(clues=list("abcde")))


def test_every_cut_inside_a_part_is_noticed():
    plain, whole = made(notes="Notes"), made(notes="Notes", extensions={b"GEXT": b"\x80" * 9})
    for end in set(range(3, len(whole) - 1)) - {len(plain), len(plain) + 1}:
        with pytest.raises(xw.PuzzleError, match="cut off"):
            xw.read(whole[:end])


@pytest.mark.parametrize("byte", [b"G", b"R", b"L"])
def test_a_spare_byte_that_could_start_a_section_only_warns(byte):
    with pytest.warns(xw.PuzzleWarning, match="stray byte"):
        assert xw.read(made() + byte) == RING
