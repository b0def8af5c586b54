"""Writing each kind of file that a user keeps or is handed, and reading all of them back."""

import json
import subprocess
from pathlib import Path

import xwidget as xw
from tests.released.stored import HISTORY, MOVES, rows
from xwidget import Crossword, Editor, Exercise

TERMS = {"nucleus": "It holds the chromosomes", "enzyme": "It speeds a reaction", "cell": "A unit of life"}
_PAGE_CODE = Path("js/screens/exercise/submission.ts")
_ESBUILD = Path(__file__).parents[2] / "node_modules/.bin/esbuild"


def write(folder):
    folder.mkdir()
    xw.export_record(folder / "record.jsonl.gz")
    for suffix in (".ipuz", ".puz", ".xword"):
        xw.write(Crossword.sample("rebus").puzzle, folder / f"rebus{suffix}")
    Editor(puzzle=Crossword.sample("barred").puzzle, name="prize").save(folder / "locked.xword", "secret")
    Editor(puzzle=Crossword.sample("mini").puzzle, name="pair").save(
        folder / "public.xword", solution=folder / "key.xword"
    )
    Editor.forget("prize")
    Editor.forget("pair")

    teacher = Exercise.from_words(TERMS, title="Cells", scoring="letter")
    teacher.save(folder / "cells.astl.html")
    student = Exercise.load(teacher.handout(folder / "handout.ipuz"))
    for word in teacher.puzzle.words[:2]:
        student.write(word.id, word.answer)
    (folder / "handed-in").mkdir()
    student.submit(folder / "handed-in/ada.json", "Ada")
    if _PAGE_CODE.exists():
        (folder / "handed-in/can.txt").write_bytes(_code_from_page(student, "Can"))


def _code_from_page(student, name):
    """The `XW1:` code, which only the page's own JavaScript makes."""
    letters = json.dumps([letter for row in student.letters for letter in row])
    script = f"""import {{ submissionCode }} from "./{_PAGE_CODE}";
        const work = {{ name: "{name}", letters: {letters}, submitted: new Date() }};
        submissionCode({json.dumps(student._puzzle)}, work).then(console.log);"""
    bundle = subprocess.check_output([_ESBUILD, "--bundle"], input=script.encode())
    return subprocess.check_output(["node"], input=bundle)


def read(folder):
    """What a user gets from the files, as plain data. The store is to be empty."""
    xw.import_record(folder / "record.jsonl.gz")
    found = {"history": rows(xw.history()[HISTORY]), "moves": rows(xw.moves()[MOVES])}
    found |= {path.name: _content(xw.read(path)) for path in folder.glob("rebus.*")}
    solver = Crossword.load(folder / "public.xword")
    solver.load_solution(folder / "key.xword")
    teacher = Exercise.load(folder / "cells.astl.html")
    marks = teacher.grade(folder / "handed-in").sort_values("name")
    return found | {
        "locked": _content(xw.read(folder / "locked.xword", passphrase="secret")),
        "pair": _content(solver.puzzle),
        "exercise": _content(teacher.puzzle),
        "handout": _content(Exercise.load(folder / "handout.ipuz").puzzle),
        "marks": rows(marks[["name", "points", "max_points", "flag", "note"]]),
    }


def _content(puzzle):
    return [puzzle.title, *([word.id, str(word.clue), word.answer] for word in puzzle.words)]
