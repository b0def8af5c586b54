"""`publish` and `embed`: a puzzle for people who have no kernel."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Protocol

from xwidget.errors import NoPuzzle, PuzzleWarning
from xwidget.formats.files import PathLike
from xwidget.formats.replacing import save
from xwidget.handlers.publish import puzzle_page
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle

# The page sets the height itself, once it has been laid out.
_FRAME_STYLE = "display:block;width:100%;height:620px;border:0"


class HasPuzzle(Protocol):
    @property
    def puzzle(self) -> Puzzle | None: ...


@dataclass(frozen=True, repr=False)
class Embedded:
    """What `embed` returns. A notebook displays it; `html` is the `<iframe>`, to paste into any page."""

    title: str
    html: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return f"<Embedded crossword {self.title!r}: it plays where HTML output is trusted>"


def publish(
    puzzle: Puzzle | HasPuzzle, path: PathLike, solution: bool = True, *, overwrite: bool = False
) -> Path:
    """Write one HTML file that plays in any browser, with no Jupyter and no network, and return its path.

    `puzzle` is a `Puzzle` or a widget; the page starts with an empty grid. With `solution`, solvers can
    check and reveal, and the answers are in the file: hidden from a glance, but not locked. With
    `solution=False` they are not in it at all, and nor are those of an `Editor` that is `protected`. `path`
    ends in .html or .htm. An earlier page there is replaced, and other work only with `overwrite`.

    >>> xw.publish(xw.read("sunday.puz"), "play.html")
    """
    if user_path(path).suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"A published page is named .html or .htm, not {user_path(path).name!r}.")
    return save(path, puzzle_page(_to_publish(puzzle, solution), solution).encode(), overwrite)


def embed(puzzle: Puzzle | HasPuzzle, solution: bool = True) -> Embedded:
    """The page of `publish` as a cell's output, which still plays once the notebook is exported to HTML.

    It needs no kernel, so nothing that is typed in it reaches Python or your record.

    >>> xw.embed(xw.read("sunday.puz"), solution=False)
    """
    chosen = _to_publish(puzzle, solution)
    title = chosen.title or "Crossword"
    attributes = {"title": title, "style": _FRAME_STYLE, "srcdoc": puzzle_page(chosen, solution)}
    written = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items())
    # On one line, since Markdown ends a piece of HTML at a blank line.
    return Embedded(title, f"<iframe data-xwidget {written}></iframe>".replace("\n", "&#10;"))


def _to_publish(given: Puzzle | HasPuzzle, solution: bool) -> Puzzle:
    widget = getattr(given, "crossword", given)  # an explorer shows its puzzle in a Crossword
    puzzle = getattr(widget, "puzzle", widget)
    if puzzle is None:
        raise NoPuzzle("No puzzle is open in this widget.")
    if not isinstance(puzzle, Puzzle):
        raise ValueError(
            f"Give a Puzzle, a Crossword, an Editor or an Exercise, not {type(given).__name__}. "
            "For a file, give xw.read(path)."
        )
    if solution and puzzle.has_solution and getattr(widget, "protected", False):
        message = (
            "This draft's solution is locked or kept in a separate file, so the page was made without it. "
            "To publish the answers all the same, pass the editor's .puzzle."
        )
        warnings.warn(message, PuzzleWarning, stacklevel=3)
        return puzzle.without_solution()
    if solution and not puzzle.has_solution:
        why = "locked" if puzzle.lock else "missing or incomplete"
        message = f"The solution is {why}, so the page cannot check or reveal."
        warnings.warn(message, PuzzleWarning, stacklevel=3)
    return puzzle
