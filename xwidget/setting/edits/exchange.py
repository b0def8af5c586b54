"""Clues, letters and field numbers as plain text, in CrosswordEditor's forms."""

from __future__ import annotations

import re
from collections.abc import Iterable

from xwidget.draft import layers
from xwidget.draft.draft import Draft
from xwidget.draft.fields import DIRECTIONS
from xwidget.draft.layers import EMPTY, Layer
from xwidget.draft.lines import lines
from xwidget.draft.problems import Problem
from xwidget.errors import PuzzleError
from xwidget.puzzle import Direction, Field, Square
from xwidget.setting.edits import letters

FORMS = ("clues", "entries", "solution", "numbers", "ids")
LONGEST_PASTE = 1_000_000
MOST_LINES = 30_000

_LISTED = 20


def export(draft: Draft, form: str, by_column: bool = False) -> str:
    """A part of the draft as plain text. `by_column` orders the down entries by column, then row."""
    fields = list(draft.fields)
    if form == "clues":
        rows = [
            (line.direction, " ".join([line.label(draft), *line.markup.strip().splitlines()]))
            for line in lines(draft)
            if line.markup or line.clue
        ]
        return _two_lists(rows, [""])
    if form in ("numbers", "ids"):
        return _two_lists(
            [(f.direction, f.id.lower() if form == "ids" else str(f.number)) for f in fields], [""]
        )
    if form == "solution":
        letters.require_solution(draft)
        return _two_lists([(field.direction, _answer(draft, "solution", field)) for field in fields], [])
    if form == "entries":
        if by_column:
            fields.sort(key=lambda field: field.squares[0][1] if field.direction == "down" else 0)
        rule = "-" * max(draft.pattern.rows, draft.pattern.cols)
        return _two_lists([(field.direction, _answer(draft, "entries", field)) for field in fields], [rule])
    raise ValueError(f"There is no form {form!r}. The forms are {', '.join(FORMS)}.")


def import_letters(draft: Draft, layer: Layer, text: str) -> Draft:
    """Replace a layer with one answer for each field, in field order. "?" is an empty square."""
    words = [word for word in pasted(text).split() if word.strip("-")]
    fields = list(draft.fields)
    if len(words) != len(fields):
        raise refusal([Problem("wrong-count", slots={"given": len(words), "n": len(fields)})])
    faults: list[Problem] = []
    found: dict[Square, tuple[str, Field]] = {}
    for field, word in zip(fields, words, strict=True):
        entries = _entries(draft, word)
        if entries is None:
            faults.append(Problem("bad-letter", field.id, field.squares))
        elif len(entries) != len(field.squares):
            slots = {"stated": len(entries), "n": len(field.squares)}
            faults.append(Problem("wrong-length", field.id, field.squares, slots))
        else:
            for square, entry in zip(field.squares, entries, strict=True):
                if entry != EMPTY and found.setdefault(square, (entry, field))[0] != entry:
                    faults.append(Problem("clash", field.id, (square,), {"other": found[square][1].id}))
    if faults:
        raise refusal(faults)
    return layers.put(letters.cleared(draft, layer), layer, {at: entry for at, (entry, _) in found.items()})


def pasted(text: object) -> str:
    """`text`, without the invisible characters that come along from PDFs and web pages."""
    if not isinstance(text, str):
        raise ValueError(f"Give the text itself, not {type(text).__name__}.")
    if len(text) > LONGEST_PASTE:
        raise PuzzleError(f"The text has {len(text):,} characters; the limit is {LONGEST_PASTE:,}.")
    if len(text.splitlines()) > MOST_LINES:
        raise PuzzleError(f"The text has too many lines; the limit is {MOST_LINES:,}.")
    return re.sub("\u00ad\r?\n?|[\0\2\ufffe\ufeff\u200b\u200e\u200f\u2060]", "", text)


def refusal(faults: Iterable[Problem]) -> PuzzleError:
    """The error for text that was not taken, with its faults grouped by kind."""
    by_kind = sorted(faults, key=lambda fault: fault.code)
    listed = [f"- {fault.code}: {fault}" for fault in by_kind[:_LISTED]]
    more = [f"…and {len(by_kind) - _LISTED} more, in .issues."] if by_kind[_LISTED:] else []
    return PuzzleError("\n".join(["Nothing was imported.", *listed, *more]), by_kind)


def _answer(draft: Draft, layer: Layer, field: Field) -> str:
    """A field's letters as text. A rebus goes in brackets, so that there is one item to a square."""
    rows = layers.letters_of(draft, layer)
    entries = (rows[row][col] or draft.looks[row][col].given or EMPTY for row, col in field.squares)
    return "".join(f"[{entry}]" if len(entry) > 1 else entry for entry in entries)


def _entries(draft: Draft, word: str) -> list[str] | None:
    entries: list[str] = []
    try:
        for rebus, plain in re.findall(rf"\[([^\[\]]{{1,{letters.LONGEST_REBUS}}})\]|([^\[]++|\[)", word):
            entries += ["".join(letters.spelled(draft, rebus))] if rebus else letters.spelled(draft, plain)
    except ValueError:
        return None
    return entries


def _two_lists(rows: list[tuple[Direction, str]], between: list[str]) -> str:
    across, down = ([text for direction, text in rows if direction == wanted] for wanted in DIRECTIONS)
    return "".join(f"{text}\n" for text in [*across, *(between if across and down else []), *down])
