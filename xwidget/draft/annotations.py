"""Annotations, which tell a solver who has finished how a clue leads to its answer, and a file's hints.

Each remembers the answer that it was written for. While its word has another, it is in no puzzle or file.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from xwidget.draft.draft import Annotation, Clue, Draft, WordAsides
from xwidget.draft.layers import answer_of
from xwidget.draft.lines import Line, lines
from xwidget.puzzle.word import ANNOTATION, Asides, with_annotation


def annotation_of(draft: Draft, line: Line) -> str:
    """A line's annotation, unless it is outdated."""
    annotation = line.annotation
    return annotation.text if annotation and annotation.answer == answer_of(draft, line.squares) else ""


def outdated(draft: Draft, listed: Iterable[Line]) -> list[Line]:
    """The lines whose annotations were written for other answers."""
    return [line for line in listed if line.annotation and not annotation_of(draft, line)]


def carried_asides(draft: Draft, line: Line) -> Asides:
    """The hints that a line's word came with, unless it has another answer now."""
    found = _asides_at(draft, line)
    if not found or (found.answer and answer_of(draft, line.squares) not in ("", found.answer)):
        return ()
    return found.pairs


def notes_of_outdated(draft: Draft) -> list[str]:
    """What to tell a setter whose file or page goes without some annotations or hints."""
    listed = lines(draft)
    unhinted = [
        line
        for line in listed
        if (old := _asides_at(draft, line)) and old.pairs != carried_asides(draft, line)
    ]
    return [
        f"The {thing} of {', '.join(line.id for line in found)} is left out, since its answer has changed."
        for thing, found in (("annotation", outdated(draft, listed)), ("hint", unhinted))
        if found
    ]


def tied_to_answers(draft: Draft) -> Draft:
    """Tie each annotation or hint that came before its answer to the first answer that its word has."""
    return _with_tied_asides(_with_tied_annotations(draft))


def _with_tied_asides(draft: Draft) -> Draft:
    if all(each.answer for each in draft.carried.asides):
        return draft
    answers = {(line.squares[0], line.direction): answer_of(draft, line.squares) for line in lines(draft)}
    tied = tuple(
        each._replace(answer=each.answer or answers.get((each.start, each.direction), ""))
        for each in draft.carried.asides
    )
    return replace(draft, carried=draft.carried._replace(asides=tied))


def _asides_at(draft: Draft, line: Line) -> WordAsides | None:
    place = line.squares[0], line.direction
    return next((each for each in draft.carried.asides if (each.start, each.direction) == place), None)


def _with_tied_annotations(draft: Draft) -> Draft:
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
    texts = {(each.start, each.direction): dict(each.pairs).get(ANNOTATION, "") for each in asides}
    others = tuple(each._replace(pairs=rest) for each in asides if (rest := with_annotation(each.pairs, "")))
    draft = replace(draft, carried=draft.carried._replace(asides=others))
    return with_annotations(draft, lambda line: texts.get((line.squares[0], line.direction), ""))


def without_spoilers(draft: Draft) -> Draft:
    """The draft without the annotations and explanations that may tell its answers."""
    clues = tuple(clue._replace(annotation=None) for clue in draft.clues)
    return replace(draft, clues=clues, carried=draft.carried.without_spoilers())
