"""Annotations, which tell a solver who has finished how a clue leads to its answer.

Each remembers the answer that it was written for. While its word has another, it is in no puzzle or file.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from xwidget.draft.draft import Annotation, Clue, Draft
from xwidget.draft.layers import answer_of
from xwidget.draft.lines import Line, lines
from xwidget.puzzle.word import ANNOTATION, with_annotation


def annotation_of(draft: Draft, line: Line) -> str:
    """A line's annotation, unless it is outdated."""
    annotation = line.annotation
    return annotation.text if annotation and annotation.answer == answer_of(draft, line.squares) else ""


def outdated(draft: Draft, listed: Iterable[Line]) -> list[Line]:
    """The lines whose annotations were written for other answers."""
    return [line for line in listed if line.annotation and not annotation_of(draft, line)]


def note_of_outdated(draft: Draft) -> list[str]:
    """What to tell a setter whose file or page goes without some annotations."""
    words = ", ".join(line.id for line in outdated(draft, lines(draft)))
    return [f"The annotation of {words} is left out, since its answer has changed."] if words else []


def tied_to_answers(draft: Draft) -> Draft:
    """Tie each annotation that was written before its answer to the first answer that its word has."""
    if all(clue.annotation.answer for clue in draft.clues if clue.annotation):
        return draft
    tied = {
        line.clue: line.clue._replace(
            annotation=Annotation(line.annotation.text, answer_of(draft, line.squares))
        )
        for line in lines(draft)
        if line.clue and line.annotation and not line.annotation.answer
    }
    return replace(draft, clues=tuple(tied.get(clue, clue) for clue in draft.clues))


def with_annotations(draft: Draft, text_of: Callable[[Line], str]) -> Draft:
    """The draft with these annotations, for the answers that it has now."""
    clues = list(draft.clues)
    for line in lines(draft):
        if text := text_of(line):
            annotation = Annotation(text, answer_of(draft, line.squares))
            at = clues.index(line.clue) if line.clue else len(clues)
            clues[at : at + 1] = [(line.clue or Clue(line.runs))._replace(annotation=annotation)]
    return replace(draft, clues=tuple(clues))


def with_carried_annotations(draft: Draft) -> Draft:
    """A draft that was stored with its file's annotations among the asides, with them on its clues."""
    asides = draft.carried.asides
    texts = {(start, way): dict(pairs).get(ANNOTATION, "") for start, way, pairs in asides}
    others = tuple((start, way, rest) for start, way, pairs in asides if (rest := with_annotation(pairs, "")))
    draft = replace(draft, carried=draft.carried._replace(asides=others))
    return with_annotations(draft, lambda line: texts.get((line.squares[0], line.direction), ""))


def without_spoilers(draft: Draft) -> Draft:
    """The draft without the annotations and explanations that may tell its answers."""
    clues = tuple(clue._replace(annotation=None) for clue in draft.clues)
    return replace(draft, clues=clues, carried=draft.carried.without_spoilers())
