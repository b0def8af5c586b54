"""Clue lists that the solver must match to the words: Crossword Nexus's `fakeclues` and `fakecluegroups`.

Such a clue's number and cells are not those of its answer, so no word may carry it.
"""

from __future__ import annotations

import warnings
from collections.abc import Sequence

from xwidget.errors import PuzzleWarning
from xwidget.formats.clues import Listed
from xwidget.formats.ipuz.values import Object, as_list, string
from xwidget.puzzle import Grid, Text, find_fields


def is_detached(document: Object, name: str) -> bool:
    groups = {string(group).lower() for group in as_list(document.get("fakecluegroups"))[:100]}
    spellings = {name.lower(), *name.lower().split(":")}
    return document.get("fakeclues") in (True, "true") or not groups.isdisjoint(spellings)


def with_list(notes: Text, title: str, clues: Sequence[Listed]) -> Text:
    message = f"The clues under “{title[:40]}” are for you to match to their words; they are in the notes."
    warnings.warn(message, PuzzleWarning, stacklevel=5)
    spans = [*notes.spans, ("\n\n", ""), (title, "b")]
    for clue in clues:
        spans += [("\n" + f"{clue.label or clue.number} ".lstrip(), ""), *clue.text.spans]
        spans.append((f" ({clue.enumeration.strip('()')})" if clue.enumeration else "", ""))
    return Text.of(spans).strip()


def unclued(clues: Sequence[Listed], cells: Grid) -> list[Listed]:
    """The list's words: the squares that it names, or else the grid's fields in its direction."""
    way = clues[0].direction
    words = [clue.squares for clue in clues if clue.squares]
    if words:
        return [Listed(way, "", Text(), squares) for squares in words]
    return [Listed(way, str(field.number), Text()) for field in find_fields(cells) if field.direction == way]
