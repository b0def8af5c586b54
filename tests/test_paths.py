"""A name that starts with ~ is a name like any other."""

from pathlib import Path

import pytest

import xwidget as xw
from xwidget.paths import user_path
from xwidget.samples import sample


@pytest.mark.parametrize("name", ["~draft.ipuz", "~$marks.xlsx", "~root", "~old drafts/a.puz", "a/~b", "."])
def test_a_name_is_left_alone(name):
    assert user_path(name) == Path(name)


def test_the_home_folder_is_found():
    assert (user_path("~"), user_path("~/~a.puz")) == (Path.home(), Path.home() / "~a.puz")


def test_every_call_takes_such_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("~a.ipuz", "~a.html", "~a.svg"):
        assert xw.write(sample("kare"), name) == Path(name)
    xw.write(sample("kare"), "~a.xword", solution="~key.xword")
    assert xw.read("~a.ipuz") == xw.Crossword.load("~a.ipuz").puzzle == sample("kare")
    xw.export_record("~record.jsonl")
    xw.import_record("~record.jsonl")
    with pytest.raises(xw.PuzzleError, match="no file '~gone"):
        xw.read("~gone.puz")


def test_no_call_expands_a_path_by_itself():
    sources = Path(xw.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if "expanduser" in path.read_text("utf-8")] == ["paths.py"]
