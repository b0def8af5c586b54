"""Finding the `<astl-crossword>` elements of an HTML document, with what each inherits."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser
from itertools import count

from xwidget.errors import PuzzleError
from xwidget.formats.limits import check_count, check_tags
from xwidget.teaching.values import MAX_WORDS

CROSSWORD, PROMPT, WORD = "astl-crossword", "astl-prompt", "astl-crossword-word"

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
# Elements whose end tag may be left out, and the tags that then end them.
_ENDED_BY = {
    "p": {"p", "div", "section", "article", "ul", "ol", "table", *_HEADINGS},
    "li": {"li"},
    **{cell: {"td", "th", "tr"} for cell in ("td", "th")},
}
# Signs that begin no tag and no entity. Over unclosed tags, the parser would take quadratic time.
_LITERAL = re.compile(r"&(?!#?\w{1,32};)|<(?!!--|(?:/?[a-z]|!doctype)[^<]*?>)", re.I)
_CUT_OFF = f"The markup is cut off or damaged: <{CROSSWORD}> is never closed."


@dataclass
class Child:
    attributes: dict[str, str]
    parts: list[str] = field(default_factory=list)  # of its inner HTML
    has_link: bool = False

    @property
    def html(self) -> str:
        return "".join(self.parts)


@dataclass
class CrosswordElement:
    attributes: dict[str, str]  # with those that it inherits
    title: Child  # the heading before it
    prompts: list[Child] = field(default_factory=list)
    words: list[Child] = field(default_factory=list)


def crosswords_in(markup: str) -> list[CrosswordElement]:
    finder = _Finder()
    finder.feed(_LITERAL.sub(lambda sign: escape(sign[0]), markup) + "-->")  # a comment left open ends here
    finder.close()
    if finder.element:
        raise PuzzleError(_CUT_OFF)
    return finder.found


class _Finder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[CrosswordElement] = []
        self.element: CrosswordElement | None = None
        self._title = Child({})
        self._child: Child | None = None  # the heading, prompt or word that is being read
        self._tags = count()
        # The open elements around the crossword, each with the attributes that it hands down.
        self._ancestors: list[tuple[str, dict[str, str]]] = [("", {})]
        self._open: Counter[str] = Counter()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._read_tag(tag, self.get_starttag_text() or "")
        attributes = {name: value or "" for name, value in reversed(attrs)}
        if self.element and tag == CROSSWORD:
            raise PuzzleError(_CUT_OFF)
        if self.element and tag in (WORD, PROMPT):
            self._child = Child(attributes)
            (self.element.words if tag == WORD else self.element.prompts).append(self._child)
            check_count(len(self.element.words), MAX_WORDS, "words")
        elif tag == CROSSWORD:
            self.element = CrosswordElement(self._ancestors[-1][1] | attributes, self._title)
            self._title = Child({})
        elif not self.element and tag not in _VOID:
            self._enter(tag, attributes)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID:
            self._read_tag(tag, f"</{tag}>")
        if not self.element:
            self._leave(tag)
        elif tag == CROSSWORD:
            self.found.append(self.element)
            self.element = None

    def handle_data(self, data: str) -> None:
        if self._child and not self.cdata_elem:
            self._child.parts.append(escape(data, quote=False))

    def _read_tag(self, tag: str, text: str) -> None:
        """Take a tag. One of the exercise's own ends the child being read; any other is part of it."""
        check_tags(next(self._tags))
        if tag in (CROSSWORD, PROMPT, WORD) or tag in _HEADINGS:
            self._child = None
        elif self._child and tag not in self.CDATA_CONTENT_ELEMENTS:
            self._child.parts.append(text)
            self._child.has_link |= tag == "a"

    def _enter(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _ENDED_BY.get(last := self._ancestors[-1][0], ()):
            self._leave(last)
        own = {name: attributes[name] for name in ("lang", "style-template") if name in attributes}
        self._ancestors.append((tag, self._ancestors[-1][1] | own))
        self._open[tag] += 1
        if tag in _HEADINGS:
            self._title = self._child = Child({})

    def _leave(self, tag: str) -> None:
        """End an element, and those that were left open inside it."""
        remaining = max(self._open[tag] - 1, 0)
        while self._open[tag] > remaining:
            self._open[self._ancestors.pop()[0]] -= 1
