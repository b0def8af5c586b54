"""Edits to what goes with a clue: its annotation and its enumeration."""

from __future__ import annotations

import re

from xwidget.draft.draft import Annotation, Draft
from xwidget.draft.enumerations import fitting, is_enumerated, typed_in, with_phrasing, without_typed
from xwidget.draft.layers import answer_of
from xwidget.draft.lines import Line
from xwidget.errors import PuzzleError
from xwidget.puzzle import Square
from xwidget.puzzle.enumeration import breaks, enumerated, words_in
from xwidget.puzzle.limits import LONGEST_CLUE
from xwidget.setting.edits import letters
from xwidget.setting.edits.clue_edits import line_named, set_annotation, set_text


def whole_line(draft: Draft, id: str) -> Line:
    """The line called `id` or, if that says "See 5", the one that it continues."""
    line = line_named(draft, id)
    return line_named(draft, line.whole) if line.whole else line


def annotate(draft: Draft, id: str, text: object) -> Draft:
    """Give a clue an annotation, on one line, for the answer that it has now. "" removes it."""
    if not isinstance(text, str):
        raise ValueError(f'An annotation is text, or "" for none, not {text!r:.40}.')
    if len(text) > LONGEST_CLUE:
        raise ValueError(f"An annotation has at most {LONGEST_CLUE} characters, not {len(text)}.")
    if draft.seal and text.strip():
        raise PuzzleError("An annotation would give away a locked answer. Unlock the solution first.")
    line, text = whole_line(draft, id), re.sub(r"\s+", " ", text)
    return set_annotation(
        draft, line, Annotation(text, answer_of(draft, line.squares)) if text.strip() else None
    )


def set_enumeration(draft: Draft, id: str, text: str) -> Draft:
    """Say how a written answer divides, as in "3,5". One that is typed in its clue is changed too."""
    line = whole_line(draft, id)
    length = len(line.squares)
    if not (enumeration := fitting(text, length)):
        raise ValueError(f"{line.id} has {length} squares, which {text!r:.40} does not add up to.")
    if typed_in(line.markup):
        ending = "" if is_enumerated(draft) else f" ({enumeration})"
        draft = set_text(draft, line, without_typed(line.markup) + ending, keep_empty=True)
    return with_phrasing(draft, line, enumeration)


def write_phrase(draft: Draft, target: str | Square, text: str) -> Draft:
    """Write the solution. A whole answer's spaces and hyphens take no squares, and give its enumeration."""
    if isinstance(target, str) and isinstance(text, str):
        words, line = words_in(text), line_named(draft, target)
        enumeration = enumerated(text, lambda word: len(letters.spelled(draft, word)))
        if breaks(enumeration, len(line.squares)):
            draft = letters.write(draft, "solution", target, "".join(words))
            return draft if line.refers else set_enumeration(draft, target, enumeration)
    return letters.write(draft, "solution", target, text)
