"""What a file lacks of the puzzle that was written to it, found by reading it back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

from xwidget.formats.assemble import progress
from xwidget.puzzle import PUBLICATION, Puzzle
from xwidget.puzzle.word import with_annotation


def _of_cells(*names: str) -> Callable[[Puzzle], object]:
    value = attrgetter(*names)
    return lambda puzzle: [value(cell) for row in puzzle.cells for cell in row]


def _of_words(*names: str) -> Callable[[Puzzle], object]:
    value = attrgetter(*names)
    return lambda puzzle: [value(word) for word in puzzle.words]


def _set_on_words(name: str, usual: object) -> Callable[[Puzzle], object]:
    return lambda puzzle: [value for word in puzzle.words if (value := getattr(word, name)) != usual]


_FEATURES: dict[str, Callable[[Puzzle], object]] = {
    "bars": _of_cells("bar_right", "bar_bottom"),
    "voids": _of_cells("kind"),
    "circles": _of_cells("circled"),
    "shading": _of_cells("shade"),
    "given letters": _of_cells("given"),
    "the locked solution": lambda puzzle: not puzzle.has_solution and puzzle.lock,
    "the numbering": _of_cells("number"),
    "clue labels": _set_on_words("label", ""),
    "enumerations": _set_on_words("enumeration", ""),
    "the marking of clues that refer to no other": _set_on_words("links", True),
    "the annotations of clues": _set_on_words("annotation", ""),
    "the hints of clues": lambda puzzle: [
        *filter(None, (with_annotation(w.asides, "") for w in puzzle.words))
    ],
    "clue styles": lambda puzzle: [span for word in puzzle.words for span in word.clue.spans if span.styles],
    "the clue lists' headings": attrgetter("headings"),
    "the marks in the squares' corners": attrgetter("marks"),
    "the pictures in squares": attrgetter("pictures"),
    "the pictures in clues": _set_on_words("pictures", ()),
    "the direction of writing": attrgetter("right_to_left"),
    "the language": attrgetter("lang"),
    "the web address": attrgetter("url"),
    **{f"the {name}": attrgetter(name) for name in ("title", "author", "copyright", "photo", *PUBLICATION)},
}
_PASSAGES = ("notes", "prologue", "epilogue", "explanation")
_layout = _of_words("id", "squares", "part_of")


def _work(puzzle: Puzzle) -> object:
    """The saved work in a form to compare: to the second, and whatever the order of the squares."""
    saved = progress(puzzle.cells, puzzle.saved, puzzle.alphabet)
    return saved and replace(saved, seconds=int(saved.seconds))


def losses(puzzle: Puzzle, copy: Puzzle) -> list[str]:
    """A name for each thing in which `copy` differs. None of them tells an answer."""
    lost = [name for name, feature in _FEATURES.items() if feature(puzzle) != feature(copy)]
    if _of_cells("answer")(puzzle) != _of_cells("answer")(copy):
        rebus = any(len(cell.answer) > 1 for _, cell in puzzle.squares())
        lost.append("rebus answers" if rebus and copy.has_solution else "the solution")
    if puzzle.saved and _work(puzzle) != _work(copy):
        lost.append("saved progress")
    if _layout(puzzle) != _layout(copy):
        lost.append("the layout of the words (multi-field clues, unclued runs or irregular words)")
    elif [str(word.clue) for word in puzzle.words] != [str(word.clue) for word in copy.words]:
        lost.append("the exact text of some clues")
    for name in _PASSAGES:
        passage, kept = getattr(puzzle, name), getattr(copy, name)
        if passage and passage != kept:
            if name != "notes" and str(passage) in str(copy.notes):
                lost.append(f"the place of the {name}, which joins the notes")
            elif str(passage) not in str(kept):
                lost.append(f"the {name}")
            elif passage.styled:
                lost.append(f"the styles of the {name}")
    return lost or ([] if puzzle == copy else ["the exact wording of its notes or clues"])
