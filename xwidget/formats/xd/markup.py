"""Clue text from and to xd's markup: `{/italic/}`, `{*bold*}` and the like, which nest."""

from __future__ import annotations

import re

from xwidget.formats.limits import check_depth
from xwidget.puzzle import Text

_SIGNS = {"b": "*", "i": "/", "h": "^", "l": "~", "u": "_", "s": "-"}
_STYLES = {sign: style for style, sign in _SIGNS.items()} | {"=": ""}  # small capitals are left plain
_TOKEN = re.compile(r"(\{[-*/^~_=]|[-*/^~_=]\})")
# A link or a colour has its words first, and a picture has them second.
_LINK = re.compile(r"\{([@#])((?:[^{|]|\{(?![@#]))*+)\|[^{}]*?\1\}")
_PICTURE = re.compile(r"\{!!?[^{}|]*+(?:\|([^{}|]*?)(?:\|[^{}]*?)?)?\]?!\}")
_BREAK = " \\ "


def count_tags(markup: str) -> int:
    return sum(markup.count(f"{{{sign}") + markup.count(f"{sign}}}") for sign in (*_STYLES, *"@#!"))


def from_markup(markup: str) -> Text:
    """The styled text of .xd markup. A sign that is never closed stays as typed."""
    if "{" in markup:
        markup = _LINK.sub(lambda link: link[2].strip(), markup)
        markup = _PICTURE.sub(lambda picture: (picture[1] or "").strip(), markup)
    pieces = _TOKEN.split(markup.replace(_BREAK, "\n"))
    opened: list[int] = []
    paired = set()
    for place in range(1, len(pieces), 2):
        if pieces[place][0] == "{":
            opened.append(place)
        elif opened and pieces[opened[-1]][1] == pieces[place][0]:
            paired |= {opened.pop(), place}
    spans, signs = [], ""
    for place, piece in enumerate(pieces):
        if place not in paired:
            spans.append((piece, "".join(_STYLES[sign] for sign in signs)))
        elif piece[0] == "{":
            check_depth(len(signs := signs + piece[1]))
        else:
            signs = signs[:-1]
    return Text.of(spans).strip()


def pictures_in(markup: str) -> list[str]:
    """The address of each picture, from `{![address|description]!}`."""
    return [found[0].strip("{}![]").partition("|")[0] for found in _PICTURE.finditer(markup)]


def to_markup(text: Text) -> str:
    parts = []
    for words, styles in text.spans:
        for sign in filter(None, map(_SIGNS.get, styles)):
            words = f"{{{sign}{words}{sign}}}"
        parts.append(words)
    return "".join(parts)


def to_line(text: Text) -> str:
    return to_markup(text).replace("\r", " ").replace("\n", _BREAK)
