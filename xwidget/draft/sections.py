"""A prologue or epilogue as typed: an empty line parts paragraphs, and `$$` or the like breaks a line."""

from __future__ import annotations

import re
from collections.abc import Callable

from xwidget.puzzle import Text
from xwidget.puzzle.braces import from_braces_or_plain, to_braces


def paragraphs(markup: str, line_break: str) -> list[list[str]]:
    """Each paragraph as its displayed lines, still in markup. Any other line end is a space."""
    blocks = re.split(r"\n(?:[ \t]*+\n)++", markup.replace("\r\n", "\n").strip("\n"))
    return [
        [line.replace("\n", " ") for line in block.split(f"{line_break}\n")]
        for block in blocks
        if block.strip()
    ]


def joined(blocks: list[list[str]], line_break: str) -> str:
    return "\n\n".join(f"{line_break}\n".join(lines) for lines in blocks)


def to_text(markup: str, line_break: str, parse: Callable[[str], Text] = from_braces_or_plain) -> Text:
    """A prologue's or an epilogue's markup as text. A span may cross lines, but not paragraphs."""
    texts = (parse("\n".join(lines)) for lines in paragraphs(markup, line_break))
    return Text.of([span for text in texts for span in (("\n\n", ""), *text.spans)][1:])


def from_text(text: Text, line_break: str) -> str:
    blocks: list[list[tuple[str, str]]] = [[]]
    for words, styles in text.spans:
        first, *others = re.split(r"\n{2,}", words)
        blocks[-1].append((first, styles))
        blocks += ([(other, styles)] for other in others)
    return joined([to_braces(Text.of(spans)).split("\n") for spans in blocks], line_break)
