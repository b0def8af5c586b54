"""Clue text from and to the inline HTML that sites and files use."""

from __future__ import annotations

import re
from collections import Counter
from html import escape, unescape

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
_WRAPPERS = {"a", "big", "code", "font", "small", "tt"}
_BLOCKS = {"p", "div"}
_SPOILER = '<span class="spoiler">'
_TAG = re.compile(r"<(/?)([a-zA-Z]++)(?:\s[^<>]*+|/)?>")
_EMBEDDED = re.compile(r"""\ssrc=["']data:image/""")  # a picture's bytes would bury the clue
_ALT = re.compile(r'\salt="([^"]++)"')
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});")


def from_html(markup: str) -> Text:
    """Tags of style become styles. Any other stays as typed, since a clue may well be about `<script>`."""
    if "<" not in markup:
        return Text.plain(_characters(markup).strip())
    spans: list[tuple[str, str]] = []
    depth: Counter[str] = Counter()
    spoilers: list[bool] = []  # for each open span, whether it is one
    position, styles = 0, ""
    for tag in _TAG.finditer(markup):
        closing, name = tag[1], tag[2].lower()
        spans.append((_characters(markup[position : tag.start()]), styles))
        position = tag.end()
        if style := STYLE_OF_TAG.get(name):
            depth[style] = max(0, depth[style] + (-1 if closing else 1))
        elif name == "span" and closing:
            depth["x"] -= bool(spoilers and spoilers.pop())
        elif name == "span":
            spoilers.append(tag[0] == _SPOILER)
            depth["x"] += spoilers[-1]
        elif name == "br" or (closing and name in _BLOCKS):
            spans.append(("\n", styles))
        elif name == "img" and _EMBEDDED.search(tag[0]):
            spans.append((f"[{_characters(alt[1]) if (alt := _ALT.search(tag[0])) else '…'}]", styles))
        elif name not in _WRAPPERS | _BLOCKS:
            spans.append((tag[0], styles))
        styles = "".join([style for style, count in depth.items() if count])
    spans.append((_characters(markup[position:]), styles))
    return Text.of(spans).strip()


def to_html(text: Text) -> str:
    parts = []
    for words, styles in text.spans:
        part = escape(words, quote=False).replace("\n", "<br/>")
        for tag in filter(None, map(TAG_OF_STYLE.get, styles)):
            part = f"<{tag}>{part}</{tag}>"
        parts.append(f"{_SPOILER}{part}</span>" if "x" in styles else part)
    return "".join(parts)


def _characters(markup: str) -> str:
    """Decode whole entities only: HTML's own rule would read "cut&copy" as "cut©"."""
    return _ENTITY.sub(lambda entity: unescape(entity[0]), markup) if "&" in markup else markup
