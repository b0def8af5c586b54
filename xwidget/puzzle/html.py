"""Clue text from and to the inline HTML that sites and files use."""

from __future__ import annotations

import re
from collections import Counter
from html import escape
from html.parser import HTMLParser

from xwidget.puzzle.extras import is_embedded
from xwidget.puzzle.text import Text

TAG_OF_STYLE = {"b": "b", "i": "i", "h": "sup", "l": "sub", "u": "u", "s": "s"}
STYLE_OF_TAG = {tag: style for style, tag in TAG_OF_STYLE.items()} | {
    "strong": "b",
    "em": "i",
    "cite": "i",
    "ins": "u",
    "del": "s",
    "strike": "s",
}
UNNAMED_PICTURE = "[…]"
_TAGS = "|".join([*STYLE_OF_TAG, "a", "big", "br", "code", "div", "font", "img", "p", "small", "span", "tt"])
# Clues are written by people: "cut&copy", "x <y" and a clue about <script> hold no markup.
_LITERAL = re.compile(rf"&(?!#?\w{{1,32}};)|<(?!/?(?:{_TAGS})(?:\s[^<>]*+|/)?>)", re.IGNORECASE)


def from_html(markup: str) -> Text:
    """The text with the styles of its tags. A tag that is not about style stays as typed."""
    if "<" not in markup and "&" not in markup:
        return Text.plain(markup.strip())
    return Text.of(_Parser(markup).spans).strip()


def pictures_in(markup: str) -> list[str]:
    """The address of each picture, whether it is embedded or not."""
    return _Parser(markup).pictures if "<img" in markup.lower() else []


def to_html(text: Text) -> str:
    parts = []
    for words, styles in text.spans:
        part = escape(words, quote=False).replace("\n", "<br/>")
        for tag in filter(None, map(TAG_OF_STYLE.get, styles)):
            part = f"<{tag}>{part}</{tag}>"
        parts.append(f'<span class="spoiler">{part}</span>' if "x" in styles else part)
    return "".join(parts)


class _Parser(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.spans: list[tuple[str, str]] = []
        self.pictures: list[str] = []
        self._depth: Counter[str] = Counter()  # of each style
        self._spoilers: list[bool] = []  # for each open span, whether it is one
        self.feed(_LITERAL.sub(lambda sign: escape(sign[0]), markup))
        self.close()

    def handle_data(self, data: str) -> None:
        self.spans.append((data, "".join(+self._depth)))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        if style := STYLE_OF_TAG.get(tag):
            self._depth[style] += 1
        elif tag == "span":
            self._spoilers.append(values.get("class") == "spoiler")
            self._depth["x"] += self._spoilers[-1]
        elif tag == "br":
            self.handle_data("\n")
        elif tag == "img":
            self.pictures.append(src := values.get("src") or "")
            name = f"[{values['alt']}]" if values.get("alt") else UNNAMED_PICTURE
            self.handle_data(name if is_embedded(src) else self.get_starttag_text() or "")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if style := STYLE_OF_TAG.get(tag):
            self._depth[style] = max(0, self._depth[style] - 1)
        elif tag == "span" and self._spoilers:
            self._depth["x"] -= self._spoilers.pop()
        elif tag in ("br", "div", "p"):
            self.handle_data("\n")
