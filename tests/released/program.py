"""A program written against the first release. It passes every option that its signatures left unnamed."""

import datetime as dt
import os
import warnings
from pathlib import Path

import ipywidgets
from matplotlib.figure import Figure

import xwidget as xw
from xwidget import Crossword, Editor, Exercise
from xwidget.analysis import demo
from xwidget.library import Library
from xwidget.store import Store

PLAYING = {"autocheck": True, "show_numbers": False, "show_clues": False, "selected": "2D"}
TEXTS = dict.fromkeys(("title", "author", "copyright", "prologue", "epilogue"), "Text") | {"lang": "tr"}
SWITCHES = {
    "show_numbers": False,
    "show_clues": False,
    "highlight_intersecting": True,
    "highlight_wrong": True,
    "navigate_over_separators": False,
}
PRINTING = {
    "letters": "entries",
    "entries": [["", "", "L", "A", "B"]] + [[""] * 5] * 4,
    "answer_key": True,
    "name_line": True,
    "numbers": False,
    "clues": False,
    "blocks": "hatched",
    "cell_size": 12,
    "font_size": 9,
    "font": "serif",
    "paper": "A4",
    "stylesheet": "print.css",
} | {f"{part}_color": "navy" for part in ("text", "grid", "entry", "block", "bar")}
EXERCISE = {
    "prompt": "Name each part.",
    "scoring": "letter",
    "points": 0.5,
    "look": "playful",
    "title": "Cells",
    "id": "cells",
    "allow_solution": True,
}
TERMS = {"nucleus": "It holds the chromosomes", "enzyme": "It speeds a reaction", "cell": "A unit of life"}


def run():
    """Use the whole product in the current folder, and return by name each kind of object that it gave."""
    library = Library(Store(Path("own")))
    made = {"xw": xw, "library": library}
    for part in (
        solving(library),
        own_source(),
        record(),
        teaching(library),
        setting(library),
        capture(library),
    ):
        made |= part
    return made


def assert_has(widget, options):
    assert {name: getattr(widget, name) for name in options} == options


def solving(library):
    puzzle = Crossword.sample("mini").puzzle
    xw.write(puzzle, "mini.ipuz")
    options = PLAYING | {"library": library}
    for widget in (
        Crossword(puzzle, **options),
        Crossword.sample("mini", **options),
        Crossword.load("mini.ipuz", None, **options),
        Crossword.load("www.haberturk.com/bulmaca/gunluk/2024/03/01", **options),
        Crossword.today("haberturk", **options),
        Crossword.on("haberturk", dt.date(2024, 3, 1), **options),
        Editor(puzzle).play(**PLAYING),
    ):
        assert_has(widget, PLAYING)
    assert isinstance(xw.browse("sabah", library=library), Crossword)
    assert isinstance(xw.browse(source="sabah"), Crossword)
    assert isinstance(xw.now(library=library), ipywidgets.DOMWidget)
    xw.write(puzzle, "mini.html", **PRINTING)
    Editor(puzzle).save("edited.html", **PRINTING)
    assert "navy" in Path("edited.html").read_text(encoding="utf-8") + Path("print.css").read_text()
    xw.write(puzzle, "locked.puz", passphrase="7844")
    word = puzzle.words[0]
    return {
        "cw": Crossword(puzzle),
        "puzzle": puzzle,
        "cell": puzzle.cells[0][2],
        "alphabet": puzzle.alphabet,
        "word": word,
        "clue": word.clue,
        "settings": xw.configure(source="haberturk", autocheck=False, suggest=True, clock=True, locale=None),
    }


def own_source():
    made = {}

    class Club(xw.Source):
        name = "released-club"
        first = dt.date(2025, 1, 1)

        def month(self, web, year, month):
            reply = web.get(f"{os.environ['XWIDGET_CUMHURIYET_URL']}/api/list")
            assert reply.json()["puzzles"] and reply.text == reply.content.decode()
            form = {"selectedDate": "2025-01-15T00:00:00.000Z"}
            slider = f"{os.environ['XWIDGET_SABAH_URL']}/bulmaca-coz/getsliderarticles"
            assert web.post(url=slider, form=form).json()["Html"]
            made["entry"] = xw.Entry("one", dt.date(2025, 1, 6), "Title", "Author", "", 5, 5)
            return [made["entry"]]

        def fetch(self, web, entry):
            return Crossword.sample("mini").puzzle

    made["source"] = Club()
    xw.register_source(made["source"])
    assert xw.fetch("released-club", "2025-01-06").rows == 5
    return made


def record():
    cw = Crossword.on("haberturk", "2024-03-01")
    cw.reveal()
    assert Crossword(xw.history().iloc[-1]).status == "helped"
    xw.export_record("record.jsonl.gz")
    assert (demo.made_up_record(days=3, seed=1) / "xwidget.sqlite3").exists()
    return {
        "history": xw.history(),
        "moves": xw.moves(),
        "cw_moves": cw.moves(),
        "cw_words": cw.words(),
        "clues": xw.clues("*", None, "haberturk"),
        "archive": xw.archive("haberturk", "2024-02", "2024-03"),
        "doctor": xw.doctor(),
        "stats": xw.stats("haberturk"),
        "all_stats": xw.stats(),
        "stats_table": xw.stats().table,
        "imported": xw.import_record("record.jsonl.gz"),
        "playback": cw.playback(),
        "practice": xw.practice("haberturk", 4),
    }


def teaching(library):
    ex = Exercise.from_words(TERMS, "en", 1, library=library, **EXERCISE)
    assert ex.check().max_points == 0.5 * sum(letter != "#" for row in ex.letters for letter in row)
    Exercise.load(ex.handout("handout.ipuz")).submit("ada.json", "Ada")
    with warnings.catch_warnings(action="ignore"):
        blank_prompt = Exercise.from_words(TERMS, prompt=" ")
    return {
        "ex": ex,
        "score": ex.check(),
        "marks": ex.grade(["ada.json"])[["name", "points", "flag", "note"]],
        "inspector": ex.edit(),
        "issue": blank_prompt.issues[0],
    }


def setting(library):
    first = Editor(3, 3, "block", None, library=library)
    settings = first.settings | {"reference_keyword": "Bkz."}
    first.configure(**settings)
    for word, answer in {"1A": "cat", "4A": "ago", "5A": "top"}.items():
        first.write(word, answer)
    first.save("draft.xword", "secret", solution="key.xword", location="https://example.org/key.xword")
    options = TEXTS | SWITCHES | {"symmetry": "rotate90"}
    for open_editor in (
        lambda **given: Editor(rows=3, cols=3, name="new", undo_steps=5, **given),
        lambda **given: Editor(puzzle=first.puzzle, **given),
        lambda **given: Editor.load("draft.xword", undo_steps=5, **given),
        lambda **given: Editor.load("draft.xword", name="loaded", **given),
        lambda **given: Editor.recover(0, name="recovered", undo_steps=5, **given),
        lambda **given: Editor.capture(scan(), name="captured", undo_steps=5, **given),
    ):
        editor = open_editor(library=library, **options, **settings)
        assert_has(editor, options)
        assert editor.settings.items() >= settings.items()
    return {"ed": first, "problem": first.problems()[0]}


def capture(library):
    given = {"rows": 3, "cols": 3, "separator": "block", "title": "No %n", "filename": "no-%n"}
    Editor.save_parameters("Gazette", library=library, substitutions=[("a", "b")], line_break="/", **given)
    corners = Editor.capture(scan()).captured.corners
    editor = Editor.capture(scan(), parameters="Gazette", corners=corners, number=4, library=library)
    assert editor.title == "No 4"
    editor.recapture(toggle=[(1, 1)], corners=corners, number=5, clues=None, **given)
    assert (editor.solution[1][1], editor.save().name) == ("", "no-5.xword")
    return {"captured": editor.captured}


def scan():
    figure = Figure(figsize=(3, 3))
    axes = figure.add_subplot(xticks=[], yticks=[])
    axes.pcolormesh([[1, 1, 1], [1, 0, 1], [1, 1, 1]], cmap="gray", edgecolors="black", linewidth=1)
    figure.savefig("scan.png")
    return "scan.png"
