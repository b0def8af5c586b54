"""Telling whoever publishes a puzzle that some of its words have no clue."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from xwidget.locales import say
from xwidget.notes import Notes
from xwidget.puzzle import Puzzle

_NAMED = 8


class MissingClues(str):
    """A note that a page words in its own language, from the `ids` of the words."""

    ids: Sequence[str] = ()


def unclued(puzzle: Puzzle) -> list[str]:
    """The ids of the words that have no clue. A picture is one, and a later part of an answer needs none."""
    return [word.id for word in puzzle.words if not (str(word.clue).strip() or word.pictures or word.part_of)]


def note_of_missing_clues(puzzle: Puzzle) -> Notes:
    """One note that names the words with no clue, or none if there are none."""
    if not (ids := unclued(puzzle)):
        return []
    named = ", ".join(ids[:_NAMED]) + ("…" if ids[_NAMED:] else "")
    note = MissingClues(say("en", "print.missingClues", n=len(ids), words=named))
    note.ids = ids
    return [note]


def for_a_page(notes: Iterable[str]) -> dict[str, list[str]]:
    """A writer's notes as a reply has them: the words that are `unclued`, and whatever else was `lost`."""
    reply: dict[str, list[str]] = {"lost": [], "unclued": []}
    for note in notes:
        if isinstance(note, MissingClues):
            reply["unclued"] += note.ids
        else:
            reply["lost"].append(note)
    return reply
