"""What a .jpz may have beside its grid and clues: marks, pictures, and things not shown."""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from xwidget.formats.dropped import LINKED_PICTURES, Unshown
from xwidget.formats.limits import MAX_MARK
from xwidget.puzzle import Mark, Square
from xwidget.puzzle.extras import is_embedded
from xwidget.puzzle.html import pictures_in

MARK_ATTRIBUTES = {
    "TL": "top-left-number",
    "TR": "top-right-number",
    "BL": "bottom-left-number",
    "BR": "bottom-right-number",
}
ASIDE_ATTRIBUTES = {"hint-url": "hint-url", "explanation": "citation"}
_NOT_SHOWN = {
    "hint-url": Unshown("links to hints"),
    **{f"{side}-number": "marks that are not in a corner" for side in ("top", "right", "bottom", "left")},
}
_MEDIA_TYPES = {"GIF": "gif", "JPG": "jpeg", "JPEG": "jpeg", "BMP": "bmp", "WEBP": "webp", "SVG": "svg+xml"}


def marks(squares: dict[Square, Element]) -> Iterator[Mark]:
    for square, cell in squares.items():
        for corner, name in MARK_ATTRIBUTES.items():
            if text := cell.get(name, "").strip():
                yield Mark(square, corner, text[:MAX_MARK])


def square_picture(cell: Element) -> str:
    """The address of the picture that a cell holds, if any. A `rebus` picture would give its answer away."""
    for picture in cell:
        data = "".join(picture.findtext("encoded-image", "").split())
        if data and not is_true(picture, "rebus"):
            return f"data:image/{_MEDIA_TYPES.get(picture.get('format', '').upper(), 'png')};base64,{data}"
    return ""


def clue_pictures(clue: Element) -> tuple[str, ...]:
    """The pictures of a clue. A picture's tag may be an element, or escaped in the text."""
    sources = [image.get("src", "") for image in clue.iter("img")] + pictures_in("".join(clue.itertext()))
    return tuple(filter(is_embedded, sources))


def is_true(element: Element, name: str) -> bool:
    return element.get(name, "").lower() in ("true", "1")


def dropped(sheet: Element) -> Iterator[str]:
    for element in sheet.iter():
        if element.get("foreground-color", "").lower() not in ("", "#000000", "black"):
            yield "the colours of letters"
        if element.get("background-shape", "") not in ("", "none", "circle"):
            yield "shapes in squares, which become circles"
        yield from (thing for name, thing in _NOT_SHOWN.items() if element.get(name, "").strip())
        if element.tag == "arrow":
            yield "arrows"
        elif element.tag == "word" and (is_true(element, "keyword") or is_true(element, "hidden")):
            yield "which words are hidden or keywords"
        elif element.tag == "img" and not is_embedded(element.get("src", "")):
            yield LINKED_PICTURES
        elif element.tag == "background-picture":
            yield from _dropped_picture(element)
    if len(sheet.findall(".//encoded-image")) > len(sheet.findall(".//cell/*/encoded-image")):
        yield "pictures outside the squares"


def _dropped_picture(picture: Element) -> Iterator[str]:
    if is_true(picture, "rebus"):
        yield "pictures of its answers"
    elif picture.find("svg") is not None:
        yield "drawings in squares"
    elif picture.find("encoded-image") is None:
        yield LINKED_PICTURES
