"""The style of an .ipuz square, which is written in the square or named in the file's `styles`."""

from __future__ import annotations

from typing import Any, NamedTuple

from xwidget.formats.colours import GREY
from xwidget.formats.dropped import LINKED_PICTURES
from xwidget.formats.jsontree import as_object, string
from xwidget.formats.limits import MAX_MARK
from xwidget.puzzle.extras import is_embedded
from xwidget.puzzle.marks import CORNERS

_NOT_SHOWN = {
    "label": "labels in squares",
    "divided": "divided squares",
    "slice": "the cropping of pictures",
    **dict.fromkeys(("dotted", "dashed", "border"), "special borders"),
    **dict.fromkeys(("lessthan", "greaterthan", "equal"), "signs between squares"),
    **dict.fromkeys(("colortext", "colorborder", "colorbar"), "the colours of letters and lines"),
}


class SquareStyle(NamedTuple):
    colour: str
    circled: bool
    bars: str
    marks: dict[str, str]  # by corner
    picture: str
    dropped: list[str]


def read_style(style: Any) -> SquareStyle:
    fields = as_object(style)
    colour = fields.get("color") or (GREY if fields.get("highlight") else "")
    marks = {at.upper(): text for at, mark in as_object(fields.get("mark")).items() if (text := string(mark))}
    picture = string(fields.get("imagebg") or fields.get("image"))
    dropped = [thing for name, thing in _NOT_SHOWN.items() if fields.get(name)]
    if picture and not is_embedded(picture):
        dropped.append(LINKED_PICTURES)
    if marks.keys() - CORNERS:
        dropped.append("marks that are not in a corner")
    if fields.get("shapebg") and fields["shapebg"] != "circle":
        dropped.append("shapes in squares, which become circles")
    return SquareStyle(
        # A number is an index into a palette that the format leaves to each program.
        colour=colour if isinstance(colour, str) else GREY,
        circled=bool(fields.get("shapebg")),
        bars=string(fields.get("barred"))[:20].upper(),
        marks={corner: text[:MAX_MARK] for corner, text in marks.items() if corner in CORNERS},
        picture=picture if is_embedded(picture) else "",
        dropped=dropped,
    )
