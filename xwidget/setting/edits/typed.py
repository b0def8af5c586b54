"""The edits that a page makes without waiting for Python. `js/screens/editor/state.ts` has the same list.

They name squares and runs, never numbers, and say what is to be rather than what to toggle. So one that
arrives late, after Python has changed the grid, still does what was meant.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from xwidget.draft import layers
from xwidget.draft.draft import Draft
from xwidget.draft.fields import Run
from xwidget.draft.lines import lines_at
from xwidget.setting.edits import beside_clues, clue_edits, grid_edits, letters, text_edits
from xwidget.setting.edits.history import DraftHistory


def apply(history: DraftHistory, edit: dict[str, Any]) -> None:
    """Make a page's edit. One that is malformed or no longer fits is a `ValueError`, and changes nothing."""
    draft = history.draft
    match edit:
        case {"kind": "write", "layer": layer, "squares": list(squares), "letters": list(entries)}:
            typed = {
                draft.pattern.square(square): letters.rebus(draft, entry)
                for square, entry in zip(squares, entries, strict=True)
            }
            if edit.get("respell"):
                history.record(letters.respell(draft, typed))
            else:
                history.record(layers.put(draft, letters.layer_named(layer), typed))
        case {"kind": "block", "square": square, "on": bool(on)}:
            history.record(grid_edits.set_block(draft, square, on))
        case {"kind": "bar", "square": square, "side": str(side), "on": bool(on)}:
            history.record(grid_edits.set_bar(draft, square, side, on))
        case {"kind": "circle", "square": square, "on": bool(on)}:
            history.record(grid_edits.set_circle(draft, square, on))
        case {"kind": "clue", "run": run, "nth": int(nth), "markup": str(markup)}:
            burst = None if edit.get("picked") else (run, nth)
            history.record(_clued(draft, run_from(run), nth, markup), burst)
        case {"kind": "annotation", "run": run, "nth": int(nth), "text": str(text)}:
            id = _line_at(draft, run_from(run), nth)
            history.record(beside_clues.annotate(draft, id, text), burst=("annotation", run, nth))
        case {"kind": "enumeration", "run": run, "nth": int(nth), "text": str(text)}:
            history.record(beside_clues.set_enumeration(draft, _line_at(draft, run_from(run), nth), text))
        case {"kind": "text", "name": str(name), "text": text}:
            history.record(text_edits.set_text(draft, name, text), burst=name)
        case {"kind": "undo"}:
            history.undo()
        case {"kind": "redo"}:
            history.redo()
        case _:
            raise ValueError(f"{edit!r:.80} is not an edit.")


def run_from(given: object) -> Run:
    match given:
        case [int(row), int(col), "across" | "down" as direction, int(length)]:
            return Run(row, col, direction, length)
    raise ValueError(f"{given!r:.80} is not a run of squares.")


def _line_at(draft: Draft, run: Run, nth: int) -> str:
    field = draft.fields.by_run.get(run)
    if not (found := lines_at(draft, field)[nth:] if field else []):
        raise ValueError("That word is no longer in the grid.")
    return found[0].id


def _clued(draft: Draft, run: Run, nth: int, markup: str) -> Draft:
    """Set a typed clue. If its word has gone meanwhile, it is kept aside."""
    field = draft.fields.by_run.get(run)
    found = lines_at(draft, field)[nth:] if field else []
    if found:
        # An emptied line stays if its word has another, or the next letter typed would land elsewhere.
        return clue_edits.set_text(draft, found[0], markup, keep_empty=nth + len(found) > 1)
    others = tuple(clue for clue in draft.clues if field or clue.runs != (run,) or clue.parked)
    return clue_edits.add(replace(draft, clues=others), [run], markup)
