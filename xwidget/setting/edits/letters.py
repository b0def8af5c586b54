"""Edits to a draft's two layers of letters: the solution, and a solver's entries."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from itertools import product

from xwidget.draft.draft import Draft
from xwidget.draft.layers import EMPTY, Layer, empty_squares, letters_of, put
from xwidget.draft.pins import unpin
from xwidget.errors import PuzzleError
from xwidget.game.targets import capitals
from xwidget.puzzle import Square, alphabet, split_letters
from xwidget.setting.edits.clue_edits import line_named, set_aside

LONGEST_REBUS = 32


def layer_named(name: object) -> Layer:
    if name not in ("solution", "entries"):
        raise ValueError(f'There is no layer {name!r}. Choose "solution" or "entries".')
    return "solution" if name == "solution" else "entries"


def shown(draft: Draft, layer: Layer) -> list[list[str]]:
    """Rows of strings: "" for an empty square, "#" for a block."""
    blocks = draft.pattern.blocks
    return [
        ["#" if (row, col) in blocks else letter for col, letter in enumerate(line)]
        for row, line in enumerate(letters_of(draft, layer))
    ]


def spelled(draft: Draft, text: object) -> list[str]:
    """`text` in capitals, a string for each square."""
    letters = capitals(alphabet(draft.lang), text)
    if "#" in letters:
        raise ValueError('"#" stands for a block, and cannot be written.')
    allowed = split_letters(alphabet(draft.lang).upper(draft.settings.entry_characters))
    if allowed and (strays := [letter for letter in letters if letter not in (*allowed, EMPTY)]):
        raise ValueError(f"{strays[0]!r} is not one of the entry characters, {''.join(allowed)}.")
    return letters


def rebus(draft: Draft, text: object) -> str:
    """`text` as one square holds it."""
    letters = spelled(draft, text)
    if len(letters) > LONGEST_REBUS:
        raise ValueError(f"A square holds at most {LONGEST_REBUS} characters, not {len(letters)}.")
    return "".join(letters).replace(EMPTY, "")


def write(draft: Draft, layer: Layer, target: str | Square, text: str) -> Draft:
    """Write in a square, which takes all of `text` as a rebus, or in a word, where "?" empties a square.

    A word that fits only as setters spell it is written so: BAER for "Bär". A pinned word that is named can
    be written anew in full, and stays pinned.
    """
    if not isinstance(target, str):
        square = draft.pattern.square(target)
        if square in draft.pattern.blocks:
            raise ValueError(f"{square} is a block.")
        return put(draft, layer, {square: rebus(draft, text)})
    given = spelled(draft, text)
    as_set = split_letters(alphabet(draft.lang).as_set("".join(given)))
    line = line_named(draft, target)
    for spelling, squares in product((given, as_set or given), (line.squares, line.fields[0].squares)):
        if len(spelling) in (0, len(squares)):
            letters = ["" if letter == EMPTY else letter for letter in spelling]
            free = reduce(unpin, line.fields, draft) if letters and all(letters) else draft
            written = put(free, layer, dict(zip(squares, letters or [""] * len(squares), strict=True)))
            return replace(written, pins=draft.pins)
    raise ValueError(f"{line.id} has {len(line.squares)} squares, and {text!r} has {len(given)} letters.")


def respell(draft: Draft, letters: Mapping[Square, str]) -> Draft:
    """Write letters of the solution, and set aside the clue of each word that they turn into another."""
    solution = draft.solution
    replaced = {(row, col) for (row, col), new in letters.items() if solution[row][col] not in ("", new)}
    changed = {field.id for field in draft.fields if replaced.intersection(field.squares)}
    return set_aside(put(draft, "solution", letters), changed)


def cleared(draft: Draft, layer: Layer) -> Draft:
    """The draft with one layer emptied, but for pinned words. Clearing the solution drops a locked one."""
    emptied = put(draft, layer, dict.fromkeys(draft.pattern.squares(), ""))
    return replace(emptied, seal=None) if layer == "solution" else emptied


def solution_from_entries(draft: Draft) -> Draft:
    if empty := empty_squares(draft, "entries"):
        raise PuzzleError(f"The entries must be complete to become the solution; {empty[0]} is empty.")
    entries = {(row, col): draft.entries[row][col] for row, col in draft.pattern.squares()}
    return replace(put(draft, "solution", entries), seal=None)


def entries_from_solution(draft: Draft) -> Draft:
    require_solution(draft)
    return replace(draft, entries=draft.solution)


def wrong_entries(draft: Draft) -> list[Square]:
    """The squares whose entry is not the solution's letter, the empty ones too."""
    require_solution(draft)
    fold = alphabet(draft.lang).fold
    return [
        (row, col)
        for row, col in draft.pattern.squares()
        if (row, col) not in draft.pattern.blocks
        and draft.solution[row][col]
        and fold(draft.entries[row][col]) != fold(draft.solution[row][col])
    ]


def require_solution(draft: Draft) -> None:
    if not any(map(any, draft.solution)):
        raise PuzzleError("The solution is locked." if draft.seal else "There is no solution yet.")
