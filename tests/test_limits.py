"""Text and tables past the stated limits are refused, whichever way they come in."""

import json
from dataclasses import replace

import pandas as pd
import pytest

import xwidget as xw
from xwidget.puzzle import Text
from xwidget.puzzle.limits import LONGEST_CLUE, LONGEST_TEXT
from xwidget.store import Store, puzzles

RING = xw.Puzzle.from_rows(["CAT", "A#O", "BOY"], dict.fromkeys(["1A", "3A", "1D", "2D"], "Clue"))


def with_clue(length):
    first, *rest = RING.words
    return replace(RING, words=(replace(first, clue=Text.plain("x" * length)), *rest))


@pytest.mark.parametrize("suffix", [".ipuz", ".jpz", ".xd", ".puz"])
def test_a_file_with_too_long_a_text_is_refused(tmp_path, suffix):
    data = xw.write(with_clue(LONGEST_CLUE), tmp_path / f"a{suffix}").read_bytes()
    assert len(str(xw.read(data).word("1A").clue)) == LONGEST_CLUE
    with pytest.raises(xw.PuzzleError, match="clue of 1A has 10,001 characters; the limit is 10,000"):
        xw.write(with_clue(LONGEST_CLUE + 1), tmp_path / f"b{suffix}")


@pytest.mark.parametrize("name", ["title", "author", "copyright", "notes"])
def test_every_other_text_has_a_limit(tmp_path, name):
    ipuz = json.loads(xw.write(RING, tmp_path / "a.ipuz").read_bytes())
    with pytest.raises(xw.PuzzleError, match=f"{name} has 100,001 characters"):
        xw.read(json.dumps(ipuz | {name: "x" * (LONGEST_TEXT + 1)}).encode())


def test_a_caller_and_a_site_are_held_to_the_limit(site):
    long = "x" * (LONGEST_CLUE + 1)
    place = {"answer": "AT", "clue": long, "startx": 1, "starty": 1, "orientation": "across"}
    site.pages["/haberturk/bulmaca/gunluk/2024/03/01"] = f"var _data = {json.dumps([place])};"
    for attempt in (
        lambda: xw.fetch("haberturk", "2024-03-01"),
        lambda: xw.Puzzle.from_rows(["AT"], {"1A": long}),
        lambda: xw.Exercise([{"answer": "at", "clue": long, "row": 0, "column": 0, "direction": "across"}]),
        lambda: xw.Exercise.from_words({"at": long}),
    ):
        with pytest.raises(xw.PuzzleError, match="10,000"):
            attempt()


def test_a_stored_puzzle_opens_however_long_its_clues():
    store, puzzle = Store(None), with_clue(LONGEST_CLUE + 1)
    puzzles.keep(store, puzzle)
    assert puzzles.find(store, puzzle.key) == puzzle


@pytest.mark.parametrize(("rows", "extra"), [(100_001, 0), (10_000, 300)])
def test_too_large_a_table_is_not_browsed(rows, extra):
    columns = {"source": "haberturk", "puzzle": "haberturk:2024-03-01", **dict.fromkeys(range(extra), 0)}
    with pytest.raises(ValueError, match="at most 100,000 rows and 3,000,000 cells"):
        xw.browse(pd.DataFrame(columns, index=range(rows)))
