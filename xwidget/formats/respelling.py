"""Markup that a format does not allow and its writers use anyway: HTML in a .puz, `%20` in a .jpz."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import unquote

from xwidget.puzzle import Puzzle, Text, Word
from xwidget.puzzle.html import STYLE_OF_TAG, UNNAMED_PICTURE, from_html

# An opening tag alone, as in "HTML tag such as <b>", is what the clue says.
_HTML = re.compile(
    rf"</(?:{'|'.join(STYLE_OF_TAG)}|a|font|p|small|span)>|<br ?/?>|<img [^<>]{{0,200}}data:image/", re.I
)
_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})++")


def respelled(puzzle: Puzzle, meant: Callable[[Text], Text]) -> Puzzle:
    """`puzzle` with its title and clues as they were `meant`. It keeps its `key`, and so its progress."""
    title = str(meant(Text.plain(puzzle.title)))
    verbatim = [("title", puzzle.title)] if title != puzzle.title else []
    words = [_respelled(word, meant) for word in puzzle.words]
    verbatim += [
        (old.id, str(old.clue)) for old, new in zip(puzzle.words, words, strict=True) if old is not new
    ]
    if not verbatim:
        return puzzle
    return replace(puzzle, title=title, words=tuple(words), verbatim=(*puzzle.verbatim, *verbatim))


def loose_html(text: Text) -> Text:
    """Parse plain text that may hold HTML. "x < y" and "AT&T" stay as they are."""
    typed = str(text)
    if text.styled or not ("<" in typed or "&" in typed):
        return text
    return from_html(typed if _HTML.search(typed) else typed.replace("<", "&lt;"))


def loose_escapes(text: Text) -> Text:
    """Parse text that may hold a web address's escapes or a picture's tag. "100%" stays as it is."""
    if "data:image/" in str(text):
        text = loose_html(text)
    if "%" not in str(text):
        return text
    meant = Text.of((_ESCAPES.sub(_unescaped, words), styles) for words, styles in text.spans)
    return loose_html(meant) if meant != text and _HTML.search(str(meant)) else meant


def _unescaped(escapes: re.Match[str]) -> str:
    """Undo a web address's escapes. Nobody escapes a letter or digit, so "20%30%" holds none."""
    meant = unquote(escapes[0])
    sound = meant.replace("\n", "").isprintable() and not re.search("[A-Za-z0-9\ufffd]", meant)
    return meant if sound else escapes[0]


def _respelled(word: Word, meant: Callable[[Text], Text]) -> Word:
    clue = meant(word.clue)
    if word.pictures:
        clue = Text.of((words.replace(UNNAMED_PICTURE, ""), styles) for words, styles in clue.spans).strip()
    return word if clue == word.clue else replace(word, clue=clue)
