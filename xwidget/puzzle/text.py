"""Styled text, as clues and notes have it. Each format's markup is parsed into this, once."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

STYLES = "bihlusx"
"""Bold, italic, high (superscript), low (subscript), underlined, struck, and hidden as a spoiler."""


class Span(NamedTuple):
    text: str
    styles: str = ""


@dataclass(frozen=True, slots=True)
class Text:
    """A clue or a note with its styles. `str(word.clue)` gives the plain text.

    `spans` are runs of text, each with all its styles, so that texts which look the same are equal.
    A newline is a line break, and an empty line parts paragraphs.
    """

    spans: tuple[Span, ...] = ()

    @classmethod
    def plain(cls, text: str) -> Text:
        """Text with no styles: `Text.plain("Mouser")`."""
        return cls((Span(text),) if text else ())

    @classmethod
    def of(cls, spans: Iterable[tuple[str, str]]) -> Text:
        """Join `(text, styles)` pairs, merging neighbours of one style: `Text.of([("Top", "i")])`."""
        runs = ((text, "".join(s for s in STYLES if s in styles)) for text, styles in spans if text)
        groups = groupby(runs, key=lambda run: run[1])
        return cls(tuple(Span("".join(text for text, _ in group), styles) for styles, group in groups))

    @property
    def styled(self) -> bool:
        """Whether any of it has a style."""
        return any(span.styles for span in self.spans)

    def strip(self) -> Text:
        """The text without white space at its ends: `word.clue.strip()`."""
        whole = str(self)
        return self.slice(len(whole) - len(whole.lstrip()), len(whole.rstrip()))

    def slice(self, start: int, stop: int) -> Text:
        """The characters from `start` up to `stop`, with their styles: `word.clue.slice(0, 5)`."""
        spans, offset = [], 0
        for text, styles in self.spans:
            spans.append((text[max(start - offset, 0) : max(stop - offset, 0)], styles))
            offset += len(text)
        return Text.of(spans)

    def __add__(self, other: Text) -> Text:
        return Text.of(self.spans + other.spans)

    def __bool__(self) -> bool:
        return bool(self.spans)

    def __str__(self) -> str:
        return self.spans[0].text if len(self.spans) == 1 else "".join([span.text for span in self.spans])

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"


NO_TEXT = Text()


def as_text(text: Text | str) -> Text:
    return Text.plain(text) if isinstance(text, str) else text
