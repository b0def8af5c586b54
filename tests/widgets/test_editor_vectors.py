"""The page numbers a grid and mirrors a block by itself. These vectors hold it equal to Python.

`python -m tests.widgets.test_editor_vectors` writes them again; `tests/js/editor.test.ts` reads them.
"""

import json
import random
from pathlib import Path

from xwidget.draft.draft import Draft
from xwidget.draft.lines import lines
from xwidget.draft.symmetry import SYMMETRIES
from xwidget.handlers.describe_draft import describe_draft
from xwidget.setting.edits import typed
from xwidget.setting.edits.history import DraftHistory

VECTORS = Path(__file__).parents[2] / "fixtures" / "edits.json"
SHOWN = ("rows", "cols", "separator", "motions", "flags", "solution", "entries", "lines")


def edit(chance, draft):
    row, col = chance.randrange(1, draft.pattern.rows - 1), chance.randrange(1, draft.pattern.cols - 1)
    on, run = chance.random() < 0.8, chance.choice(list(draft.fields.by_run))
    side = chance.choice(["left", "right", "top", "bottom"])
    separator = {"kind": draft.pattern.separator, "square": [row - 1, col - 1], "on": on}
    return chance.choice(
        [
            *[separator | ({"square": [row, col], "side": side} if separator["kind"] == "bar" else {})] * 3,
            {"kind": "write", "layer": "entries", "squares": [[row, col]], "letters": ["AB"]},
            {"kind": "clue", "run": list(run), "nth": 0, "markup": f"Clue {row}"},
        ]
    )


def vector(symmetry, separator):
    chance = random.Random(f"{symmetry} {separator}")
    history = DraftHistory(Draft.blank(5, 5 if symmetry == "rotate90" else 6, separator, symmetry))
    state, edits = describe_draft(history.draft), []
    for _ in range(7):
        edits.append(edit(chance, history.draft))
        typed.apply(history, edits[-1])
    draft, cols = history.draft, state["cols"]
    return {
        "state": {name: state[name] for name in SHOWN},
        "edits": edits,
        "after": {name: describe_draft(draft)[name] for name in ("flags", "entries")},
        "words": [[line.id, [r * cols + c for r, c in line.squares], line.markup] for line in lines(draft)],
    }


def vectors():
    made = (vector(symmetry, separator) for symmetry in SYMMETRIES for separator in ("block", "bar"))
    return "[\n" + ",\n".join(json.dumps(each, separators=(",", ":")) for each in made) + "\n]\n"


def test_the_vectors_are_what_python_does():
    assert json.loads(VECTORS.read_text()) == json.loads(vectors())


if __name__ == "__main__":
    VECTORS.write_text(vectors())
