"""Clue text from inline Markdown: `*italic*`, `**bold**`, `~~struck~~` and `||spoiler||`.

A general parser would read the blanks in "___-___" as emphasis, so underscores mean nothing here.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from xwidget.puzzle.text import Text

_STYLE_OF_MARK = {"*": "i", "**": "b", "~~": "s", "||": "x"}
_TOKEN = re.compile(r"\\[!-/:-@\[-`{-~]|\*+|~~|\|\||[^\\*~|]+|.", re.DOTALL)


@dataclass
class _Piece:
    """A run of text, or as much of a mark as has found no partner."""

    text: str
    ends: list[str] = field(default_factory=list)
    begins: list[str] = field(default_factory=list)


def from_markdown(markup: str) -> Text:
    """A mark with no partner, such as the star of a theme clue, stays as typed."""
    pieces: list[_Piece] = []
    waiting: dict[str, list[_Piece]] = {"*": [], "~": [], "|": []}
    for token in _TOKEN.finditer(markup):
        text = token[0]
        pieces.append(piece := _Piece(text[-1] if text[0] == "\\" else text))
        if text[:2] in _STYLE_OF_MARK:
            before, after = markup[token.start() - 1 : token.start()], markup[token.end() : token.end() + 1]
            if text == "||" or _touches(before, after):
                _close(piece, waiting[text[0]])
            if piece.text and (text == "||" or _touches(after, before)):
                waiting[text[0]].append(piece)
    spans = []
    depth: Counter[str] = Counter()
    for piece in pieces:
        depth.subtract(piece.ends)
        spans.append((piece.text, "".join(+depth)))
        depth.update(piece.begins)
    return Text.of(spans).strip()


def _touches(inside: str, outside: str) -> bool:
    """CommonMark's rule: a mark leans on a word, or on punctuation unless a word is on its other side."""
    return bool(inside.strip()) and (inside.isalnum() or not outside.isalnum())


def _close(closer: _Piece, openers: list[_Piece]) -> None:
    while closer.text and openers:
        opener = openers[-1]
        mark = closer.text[: min(2, len(opener.text))]
        opener.begins.append(_STYLE_OF_MARK[mark])
        closer.ends.append(_STYLE_OF_MARK[mark])
        opener.text, closer.text = opener.text[len(mark) :], closer.text[len(mark) :]
        if not opener.text:
            openers.pop()
