"""Public files, against the values that were recorded for them."""

import json
import warnings

import ipuz
import puz
import pytest

import xwidget as xw
from tests.formats.made import rewritten
from xwidget.formats import unlock
from xwidget.game.rules import Rules
from xwidget.language.accents import unaccented


@pytest.fixture(scope="module")
def expected(shared):
    return json.loads((shared / "corpus/expected.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def corpus(shared, expected):
    with warnings.catch_warnings(action="ignore"):
        return {e["file"]: xw.read(shared / "corpus" / e["file"]) for e in expected if not e["refuse"]}


def test_every_crossword_has_its_expected_values(corpus, expected):
    for entry in (entry for entry in expected if not entry["refuse"]):
        puzzle = corpus[entry["file"]]
        across = [word for word in puzzle.words if word.direction == "across"]
        found = {name: getattr(puzzle, name) for name in ("rows", "cols", "title", "solution")}
        found |= {"n_across": len(across), "n_down": len(puzzle.words) - len(across)}
        assert entry | found | {"first_across_clue": str(across[0].clue)} == entry


def test_other_kinds_are_refused_by_name(shared, expected):
    for entry in (entry for entry in expected if entry["refuse"]):
        with pytest.raises(xw.PuzzleError, match=entry["features"][1]):
            xw.read(shared / "corpus" / entry["file"])


HAS = {
    "circles": lambda p: any(cell.circled for _, cell in p.squares()),
    "shading": lambda p: any(cell.shade for _, cell in p.squares()),
    "bars": lambda p: any(cell.bar_right for _, cell in p.squares()),
    "void": lambda p: any(cell.kind == "void" for _, cell in p.squares()),
    "prefilled": lambda p: any(cell.given for _, cell in p.squares()),
    "notes": lambda p: p.notes or p.prologue,
    "enumerations": lambda p: any(word.enumeration for word in p.words),
    "html-clues": lambda p: any(word.clue.styled for word in p.words),
    "xd-markup": lambda p: any(word.clue.styled for word in p.words),
    "saved-progress": lambda p: p.saved.letters,
    "saved-rebus": lambda p: any(len(entry) > 1 for _, entry in p.saved.letters),
    "linked-clues": lambda p: p.word("2D").answer == "WIDEAWAKE" and p.word("2D").label == "2,9",
    "range-labels": lambda p: (
        {w.label: w.answer for w in p.words}.items() >= {("F-7", "FACE"), ("2-3", "SALES")}
    ),
    "labelled-directions": lambda p: p.headings == ("Orizzontali", "Verticali"),
    "utf8-in-v1": lambda p: "Fútbol cheer" in [str(word.clue) for word in p.words],
    "cp1252": lambda p: "’" in str(p.notes),
}


def test_features_are_carried(corpus, expected):
    wanted = [(e["file"], name) for e in expected if not e["refuse"] for name in e["features"] if name in HAS]
    assert [(file, name) for file, name in wanted if not HAS[name](corpus[file])] == []


@pytest.mark.parametrize(
    ("name", "key"), [("puzpy-nyt_locked.puz", 7844), ("puzpy-nyt_diagramless.puz", "3285")]
)
def test_a_locked_file_is_unlocked_or_judged_by_its_checksum(corpus, name, key):
    locked = corpus[name]
    unlocked = unlock(locked, key)
    assert unlocked.key == locked.key
    assert locked.lock.fits(unlocked.solution)
    assert not locked.lock.fits([[entry.replace("E", "F") for entry in row] for row in unlocked.solution])


def test_every_solution_can_be_typed_on_a_plain_keyboard(corpus):
    for rules in (Rules(puzzle) for puzzle in corpus.values() if puzzle.has_solution):
        keys = {place: unaccented(rules.answers[place])[0] for place in rules.playable}
        assert all(key.isascii() and rules.accepts(place, key) for place, key in keys.items())


@pytest.mark.parametrize("suffix", [".ipuz", ".jpz", ".xd"])
def test_a_text_format_loses_nothing(corpus, tmp_path, suffix):
    for name, puzzle in corpus.items():
        copy, warning = rewritten(puzzle, tmp_path / f"out{suffix}")
        assert (copy, copy.key, copy.saved, warning) == (puzzle, puzzle.key, puzzle.saved, ""), name
        if suffix == ".ipuz":
            document = json.loads((tmp_path / "out.ipuz").read_bytes())
            # The validator does not know these keys, which the specification gives a clue.
            for clue in (c for clues in document["clues"].values() for c in clues if isinstance(c, dict)):
                for key in ("continued", "label", "cells", "explanation"):
                    clue.pop(key, None)
            assert ipuz.read(json.dumps(document))["dimensions"]["width"] == puzzle.cols


def test_a_puz_is_equal_or_says_what_it_lost(corpus, tmp_path):
    for name, puzzle in corpus.items():
        copy, warning = rewritten(puzzle, tmp_path / "out.puz")
        assert copy.solution == puzzle.solution, name
        has_asides = any(word.asides for word in puzzle.words)  # They play no part in equality.
        assert (copy == puzzle and not has_asides) != bool(warning), name
        assert not name.endswith(".puz") or warning in ("", "Written as .puz, the puzzle loses voids.")
        assert len(puz.read(str(tmp_path / "out.puz")).clues) == len(copy.words)
