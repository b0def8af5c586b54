"""Telling whoever publishes a puzzle that some of its words have no clue."""

from __future__ import annotations

from xwidget.locales import say
from xwidget.notes import Notes, WordsNote, first_few
from xwidget.puzzle import Puzzle


def unclued(puzzle: Puzzle) -> list[str]:
    """The ids of the words that have no clue. A picture is one, and a later part of an answer needs none."""
    return [word.id for word in puzzle.words if not (str(word.clue).strip() or word.pictures or word.part_of)]


def note_of_missing_clues(puzzle: Puzzle) -> Notes:
    """One note that names the words with no clue, or none if there are none."""
    if not (ids := unclued(puzzle)):
        return []
    return [WordsNote.of(say("en", "print.missingClues", n=len(ids), words=first_few(ids)), "unclued", ids)]
