"""`publish` and `embed`: a puzzle for people who have no kernel."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape
from pathlib import Path

from anywidget import AnyWidget

from xwidget.formats.files import PathLike
from xwidget.formats.missing_clues import note_of_missing_clues
from xwidget.formats.release import Outgoing
from xwidget.formats.replacing import save
from xwidget.handlers.publish import released_page
from xwidget.notes import warn
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle

# The page sets the height itself, once it has been laid out.
_FRAME_STYLE = "display:block;width:100%;height:620px;border:0"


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
    puzzle: Puzzle | AnyWidget, path: PathLike, solution: bool = True, *, overwrite: bool = False
) -> Path:
    """Write one HTML file that plays in any browser, with no Jupyter and no network, and return its path.

    `puzzle` is a `Puzzle` or a widget; the page starts with an empty grid. With `solution`, solvers can
    check and reveal, and the answers are in the file: hidden from a glance, but not locked. With
    `solution=False` they are not in it at all. Nor are those that a widget withholds: a locked puzzle's, or
    those of an `Exercise` without `allow_solution`, whose page is its handout. To publish them, pass the
    widget's `.puzzle`. `path` ends in .html or .htm. An earlier page there is replaced, and other work only
    with `overwrite`.

    >>> xw.publish(xw.read("sunday.puz"), "play.html")
    """
    if user_path(path).suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"A published page is named .html or .htm, not {user_path(path).name!r}.")
    return save(path, _page(Outgoing.of(puzzle), solution).encode(), overwrite)


def embed(puzzle: Puzzle | AnyWidget, solution: bool = True) -> Embedded:
    """The page of `publish` as a cell's output, which still plays once the notebook is exported to HTML.

    It needs no kernel, so nothing that is typed in it reaches Python or your record.

    >>> xw.embed(xw.read("sunday.puz"), solution=False)
    """
    outgoing = Outgoing.of(puzzle)
    title = outgoing.whole.title or "Crossword"
    attributes = {"title": title, "style": _FRAME_STYLE, "srcdoc": _page(outgoing, solution)}
    written = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items())
    # On one line, since Markdown ends a piece of HTML at a blank line.
    return Embedded(title, f"<iframe data-xwidget {written}></iframe>".replace("\n", "&#10;"))


def _page(outgoing: Outgoing, solution: bool) -> str:
    puzzle = outgoing.whole
    if solution and puzzle.has_solution:
        if outgoing.holds_back:
            warn(outgoing.note_of_held_back)
    elif solution and not outgoing.release.handout:
        why = "locked" if puzzle.lock else "missing or incomplete"
        warn(f"The solution is {why}, so the page cannot check or reveal.")
    warn(*note_of_missing_clues(puzzle), *outgoing.notes)
    return released_page(outgoing, solution)
