"""The text of an element, with the styles of the `i`, `b` and `span` nested in it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from xwidget.puzzle import Text
from xwidget.puzzle.html import STYLE_OF_TAG, from_html

_ESCAPED_TAG = re.compile(r"</(?:i|b|em|strong|sub|sup|span)>|<br ?/?>")
_STRUCTURE = {"cell", "cells", "word", "clue"}
_SPACE = re.compile(r"[ \t\n]++")
_WRAP = "\0"  # XML holds no NUL, so it can stand for white space that only lays out the file


def count_tags(root: Element) -> int:
    """How many tags a text has, whether they are elements or escaped."""
    elements = sum(element.tag not in _STRUCTURE for element in root.iter())
    return elements + sum(text.count("<") for text in root.itertext())


def text_of(element: Element | None, keep_lines: bool = False) -> Text:
    """An element's styled text. A line break is a space, unless `keep_lines` and no tags are indented."""
    if element is None:
        return Text()
    if len(element) == 0:
        text = element.text or ""
        text = text if keep_lines else _unwrapped(text).replace(_WRAP, " ")
        return from_html(text) if _ESCAPED_TAG.search(text) else Text.plain(text.strip())
    return Text.of(_single_spaced(list(_spans(element, "")))).strip()


def _spans(element: Element, styles: str) -> Iterator[tuple[str, str]]:
    styles += "x" if element.get("class") == "spoiler" else STYLE_OF_TAG.get(element.tag.lower(), "")
    yield _unwrapped(element.text or ""), styles
    for child in element:
        yield from _spans(child, styles)
        yield "\n" * (child.tag.lower() in ("br", "p", "div")) + _unwrapped(child.tail or ""), styles


def _unwrapped(text: str) -> str:
    return _SPACE.sub(lambda space: _WRAP if "\n" in space[0] else space[0], text)


def _single_spaced(spans: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Make indentation between tags one space, or none where the text beside it has its own."""
    whole, offset = "".join(text for text, _ in spans), 0
    needless = re.finditer(f"(?<=[ \n{_WRAP}]){_WRAP}|{_WRAP}(?={_WRAP}{{0,64}}+[ \n])", whole)
    dropped = {match.start() for match in needless}
    for text, styles in spans:
        kept = (
            "".join(character for at, character in enumerate(text, offset) if at not in dropped)
            if dropped
            else text
        )
        yield kept.replace(_WRAP, " "), styles
        offset += len(text)
