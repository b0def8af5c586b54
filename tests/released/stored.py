"""Filling a store with every kind of thing that a release keeps, and reading all of it back."""

from pathlib import Path

import pandas as pd

import xwidget as xw
from xwidget import Crossword, Editor
from xwidget.library import Library
from xwidget.store import documents

HISTORY = [
    "solve_id",
    "source",
    "date",
    "seconds",
    "status",
    "checks",
    "reveals",
    "replay",
    "scripted",
    "puzzle",
]
MOVES = ["solve_id", "n", "at", "kind", "word", "row", "col", "letters", "origin"]
DAYS = ("2024-03-01", "2024-03-02", "2024-03-03")


def write():
    xw.configure(source="haberturk", clock=False, locale="tr")
    solved, helped, skipped = (Crossword.on("haberturk", day) for day in DAYS)
    for word in solved.puzzle.words:
        solved.write(word, word.answer)
    solved.restart()
    solved.write((0, 0), "z", pencil=True)
    helped.write((0, 0), "z")
    helped.check()
    helped.reveal()
    skipped.skip()
    Crossword.on("crosshare", DAYS[0]).write((2, 2), "q")
    Crossword.sample("rebus").write((2, 2), "jack")

    practice = xw.practice("haberturk", 4)
    practice.write(practice.puzzle.words[0], practice.puzzle.words[0].answer)
    practice.check()

    named = Editor(3, 3, name="monday", title="Pazartesi", lang="tr")
    named.toggle_block(1, 1)
    named.write("1A", "iki")
    named.set_clue("1A", "Bir artı bir")
    Editor(2, 2, separator="bar").write("1D", "ox")
    Editor.save_parameters("Gazette", title="No %n", separator="block")
    if hasattr(xw, "add_folder"):
        _write_since_91f7746()


def _write_since_91f7746():
    xw.configure(skip_filled=False, larger_squares=True)
    _add_folder()
    hinted = Crossword.on("mine", DAYS[0])
    reworded = Path(f"puzzles/{DAYS[0]}.ipuz").read_bytes().replace(b"Jupyter___", b"Place for experiments")
    Crossword.load(reworded).reveal()
    assert hinted.hint("1A")
    for word in hinted.puzzle.words:
        hinted.write(word, word.answer)
    words = xw.WordList({"CAT": 50, "COT": 50, "CUT": 50})
    words.ban("COT")
    words.rescore("CUT", 70)


def _add_folder():
    Path("puzzles").mkdir()
    xw.write(Crossword.sample("mini").puzzle, f"puzzles/{DAYS[0]}.ipuz")
    xw.add_folder("puzzles", name="mine")


def _read_since_91f7746():
    if not Path("puzzles").exists():
        _add_folder()  # as a user does whose folder has moved
    words = xw.WordList({"CAT": 50, "COT": 50, "CUT": 50})
    return {
        "more settings": [xw.configure()[name] for name in ("skip_filled", "larger_squares")],
        "hints": list(xw.history()["hints"]),
        "folder": rows(xw.archive("mine")[["date", "title", "status"]]),
        "folder's clues": rows(xw.clues(source="mine", spoilers=True)[["word", "clue", "answer"]]),
        "words": dict(words.scores()),
    }


def read():
    """What a user can get at, as plain data. It needs no site."""
    store = Library.default().store
    solves = [Crossword.on("haberturk", day) for day in DAYS[:2]]
    solves += [Crossword.on("crosshare", DAYS[0]), Crossword.sample("rebus")]
    named, unnamed = Editor(name="monday"), Editor.recover()
    found = {
        "settings": [xw.configure()[name] for name in ("source", "clock", "locale")],
        "history": rows(xw.history()[HISTORY]),
        "moves": rows(xw.moves()[MOVES]),
        "clues": rows(xw.clues()[["word", "clue", "answer", "revealed"]]),
        "archive": list(xw.archive("haberturk", "2024-03")["status"][:4]),
        "solves": [[cw.puzzle.key, cw.status, [list(row) for row in cw.letters]] for cw in solves],
        "drafts": Editor.drafts(),
        "named": [named.title, named.lang, named.solution, named.clue("1A")],
        "unnamed": unnamed.solution,
        "parameters": [Editor.load_parameters("Gazette")[name] for name in ("title", "separator")],
        "practice": [documents.load(store, "practice", name) for name in documents.names(store, "practice")],
    }
    return found | _read_since_91f7746() if "mine" in set(xw.history()["source"]) else found


def rows(table):
    return [["" if pd.isna(value) else str(value) for value in row] for row in table.itertuples(index=False)]
