"""Telling the user what was guessed, dropped or not saved.

Code below a public call returns such notes, or appends them to the `Notes` that it is given. The public call
hands them to `warn`, and a handler sends them to its page. Warnings cannot carry them there instead, since
all threads share one set of filters.
"""

from __future__ import annotations

import re
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from xwidget.errors import PuzzleWarning

Notes = list[str]

Tell = Callable[[str], object]
"""Takes a writer's note before the file is replaced, so that a warning that is an error stops the write."""

_NAMED = 8
_SENTENCE_START = re.compile(r"(?<=[.?])(?= [A-Z])|(?=\n)")
_ARGUMENT_OR_CALL = re.compile(r"[a-z]=|[a-z]\(|\bxw\.| \.(?:puzzle|issues)\b")


class WordsNote(str):
    """A note on some words of a grid, which a page puts in its own language by its `kind` and their `ids`."""

    kind = ""
    ids: Sequence[str] = ()

    @classmethod
    def of(cls, text: str, kind: str, ids: Sequence[str]) -> WordsNote:
        note = cls(text)
        note.kind, note.ids = kind, ids
        return note


def first_few(ids: Sequence[str]) -> str:
    return ", ".join(ids[:_NAMED]) + ("…" if ids[_NAMED:] else "")


def for_a_page(notes: Iterable[str]) -> dict[str, list[str]]:
    """A writer's notes as a reply has them: the words of each kind of note, and whatever else was `lost`."""
    reply: dict[str, list[str]] = {"lost": [], "unclued": []}
    for note in notes:
        if isinstance(note, WordsNote):
            reply.setdefault(note.kind, []).extend(note.ids)
        else:
            reply["lost"].append(without_python(note))
    return reply


def without_python(message: str) -> str:
    """A message's first sentence, which is the cause, and those after it that give no advice in Python."""
    cause, *rest = _SENTENCE_START.split(message)
    return cause + "".join(sentence for sentence in rest if not _ARGUMENT_OR_CALL.search(sentence))


def warn(*notes: str, category: type[Warning] = PuzzleWarning) -> None:
    """Issue each note that is not empty as a warning, at the line that called into xwidget."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(sys._getframe()))
    ours = list(takewhile(lambda module: module.partition(".")[0] == "xwidget", modules))
    for note in filter(None, notes):
        warnings.warn(note, category, stacklevel=len(ours) + 1)  # noqa: TID251
