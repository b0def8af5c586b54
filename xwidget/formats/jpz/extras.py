"""What a .jpz may have beside its grid and clues: marks, pictures, and things not shown."""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from xwidget.formats.dropped import LINKED_PICTURES
from xwidget.formats.limits import MAX_MARK
from xwidget.puzzle import Mark, Square
from xwidget.puzzle.extras import is_embedded
from xwidget.puzzle.html import pictures_in

_MEDIA_TYPES = {"GIF": "gif", "JPG": "jpeg", "JPEG": "jpeg", "BMP": "bmp"}


def marks(squares: dict[Square, Element]) -> Iterator[Mark]:
    for square, cell in squares.items():
        if text := cell.get("top-right-number", "").strip():
            yield Mark(square, "TR", text[:MAX_MARK])


def square_picture(cell: Element) -> str:
    """The address of the picture that a cell holds, if any."""
    for picture in cell:
        if data := "".join(picture.findtext("encoded-image", "").split()):
            return f"data:image/{_MEDIA_TYPES.get(picture.get('format', '').upper(), 'png')};base64,{data}"
    return ""


def clue_pictures(clue: Element) -> tuple[str, ...]:
    """A picture's tag may be an element, or escaped in the text."""
    sources = [image.get("src", "") for image in clue.iter("img")] + pictures_in("".join(clue.itertext()))
    return tuple(filter(is_embedded, sources))


def dropped(sheet: Element) -> Iterator[str]:
    for element in sheet.iter():
        if element.get("foreground-color", "").lower() not in ("", "#000000", "black"):
            yield "the colours of letters"
        if element.get("background-shape", "") not in ("", "none", "circle"):
            yield "shapes in squares, which become circles"
        if element.get("citation", "").strip():
            yield "citations for clues"
        if element.get("hint-url"):
            yield "links to hints"
        if element.tag == "arrow":
            yield "arrows"
        elif (element.tag == "img" and not is_embedded(element.get("src", ""))) or (
            element.tag == "background-picture" and element.find("encoded-image") is None
        ):
            yield LINKED_PICTURES
    if len(sheet.findall(".//encoded-image")) > len(sheet.findall(".//cell/*/encoded-image")):
        yield "pictures outside the squares"
