"""Telling the user what a file has and its puzzle does not."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from xwidget.notes import Notes

LINKED_PICTURES = "pictures that it links to and does not hold"


class Unshown(str):
    """The name of a thing that the puzzle does keep, for the files that are written from it."""


class Dropped(str):
    """A note whose `things` are in the file, and would be lost if its puzzle were written over it."""

    things: Sequence[str] = ()


class Unanswered(str):
    """A note that some squares have no answer, which is news to a solver and not to a setter."""


def note_of_dropped(things: Iterable[str]) -> Notes:
    """One note that names the things, or none if there are none."""
    named = dict.fromkeys(things)
    if not (names := [name[:60] for name in named]):
        return []
    listed = "; ".join(names[:12]) + ("…" if names[12:] else "")
    note = Dropped(f"The file has things that xwidget does not show: {listed}.")
    note.things = [name[:60] for name in named if not isinstance(name, Unshown)][:12]
    return [note]
