"""Notes travel as data, and only the public call warns: once, and at the user's line."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import xwidget as xw
from tests.formats.made import RING
from xwidget import Crossword, Editor, Exercise, formats
from xwidget.formats import puz
from xwidget.library import Library
from xwidget.sources.folder import FileReader

CHECKSUM = "wrong checksum"


@pytest.fixture
def altered(tmp_path):
    """A .puz with a wrong checksum, alone in the folder "mine"."""
    path = tmp_path / "mine" / "2024-03-01.puz"
    path.parent.mkdir()
    path.write_bytes(puz.write(RING).replace(b"Mouser", b"Mauser"))
    xw.add_folder(path.parent, "mine")
    return path


def test_read_keeps_its_warning_while_a_folder_is_indexed_on_a_thread(altered, monkeypatch, recwarn):
    altered.with_name("new.puz").write_bytes(altered.read_bytes())
    indexing, may_go_on, read = threading.Event(), threading.Event(), FileReader.read

    def held(reader, file):
        indexing.set()
        may_go_on.wait(20)
        return read(reader, file)

    monkeypatch.setattr(FileReader, "read", held)
    with ThreadPoolExecutor() as threads:
        listed = threads.submit(lambda: Library.default().catalog.cache("mine").files)
        assert indexing.wait(20)
        xw.read(altered)
        may_go_on.set()
    assert len(listed.result()) == 2
    assert [CHECKSUM in str(warning.message) for warning in recwarn] == [True]


@pytest.mark.filterwarnings("error")
def test_a_reader_returns_its_notes_with_the_puzzle(altered):
    (note,) = formats.parse(altered).reading_notes
    assert CHECKSUM in note
    assert formats.parse(puz.write(RING)).reading_notes == ()


@pytest.mark.parametrize(
    "call",
    [
        xw.read,
        Crossword.load,
        Editor.load,
        Exercise.load,
        lambda path: Crossword(xw.read(path)),
        lambda path: Editor(xw.read(path)),
        lambda _: xw.fetch("mine", "2024-03-01"),
        lambda _: Crossword.today("mine"),
        lambda _: Crossword(xw.archive("mine").iloc[0]),
    ],
)
def test_a_public_call_warns_once_and_at_the_line_that_called_it(altered, call):
    with pytest.warns(xw.PuzzleWarning) as caught:
        call(altered)
    assert [warning.filename for warning in caught if CHECKSUM in str(warning.message)] == [__file__]


@pytest.mark.filterwarnings("error::xwidget.PuzzleWarning")
def test_a_page_is_sent_the_notes_until_another_puzzle_opens(altered):
    cw = Crossword.sample()
    cw._opening.open_file(altered.read_bytes())
    assert CHECKSUM in cw._notes
    cw._opening.open_sample("kare")
    assert cw._notes == ""

    files = Editor(5, 5)._files
    assert CHECKSUM in files.open(str(altered))[0]
    altered.write_bytes(altered.read_bytes().replace(b"Taxi", b"Taxy"))
    assert CHECKSUM in files.revert()[0]
