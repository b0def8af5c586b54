"""Clue text from and to the markup that setters type: `{@b bold {@i and italic}}`."""

from __future__ import annotations

import re

from xwidget.errors import PuzzleError
from xwidget.puzzle.text import Text

KEYS = "bihlus"

_TOKEN = re.compile(r"\\(?P<literal>.)|\{@(?P<keys>[a-z]++)[^\r\n]|(?P<close>\})", re.DOTALL)
_SPECIAL = re.compile(r"[\\{}]")


class MarkupError(PuzzleError, ValueError):
    """Markup that does not parse, whether a file or a caller gave it."""


def from_braces(markup: str) -> Text:
    """Parse a setter's markup. Spans nest and add up, but an inner `h` or `l` replaces an outer one."""
    spans, open_styles, position = [], [""], 0
    for token in _TOKEN.finditer(markup):
        spans.append((markup[position : token.start()] + (token["literal"] or ""), open_styles[-1]))
        position = token.end()
        if token["keys"]:
            open_styles.append(_nested(open_styles[-1], token["keys"]))
        elif token["close"]:
            open_styles.pop()
            if not open_styles:
                raise MarkupError("A } closes no span; write \\} for the brace itself.")
    if len(open_styles) > 1:
        raise MarkupError("A span that starts with {@ is never closed with }.")
    return Text.of([*spans, (markup[position:], "")])


def from_braces_or_plain(markup: str) -> Text:
    """Parse a setter's text, where bad markup and a stray backslash stand as typed."""
    try:
        return (
            from_braces(with_stray_backslashes(markup, "\\\\"))
            if _SPECIAL.search(markup)
            else Text.plain(markup)
        )
    except MarkupError:
        return Text.plain(markup)


def with_stray_backslashes(markup: str, replacement: str) -> str:
    """`markup` with `replacement` for each backslash that stands before an ordinary character."""
    return re.sub(r"(\\[\\{}])|\\(?=.)", lambda found: found[1] or replacement, markup, flags=re.DOTALL)


def to_braces(text: Text) -> str:
    parts = []
    for words, styles in _backslashes_inside(text).spans:
        keys = "".join(key for key in KEYS if key in styles and not (key == "l" and "h" in styles))
        parts.append(f"{{@{keys} {escape(words)}}}" if keys else escape(words))
    return "".join(parts)


def escape(words: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", words)


def _nested(outer: str, keys: str) -> str:
    if unknown := sorted(set(keys) - set(KEYS)):
        raise MarkupError(f"There is no style {unknown[0]!r}. The styles are {', '.join(KEYS)}.")
    if "h" in keys and "l" in keys:
        raise MarkupError("A span cannot be both high (h) and low (l).")
    kept = set(outer) - {"h", "l"} if "h" in keys or "l" in keys else set(outer)
    return "".join(kept | set(keys))


def _backslashes_inside(text: Text) -> Text:
    """Give each backslash the style of what follows it.

    A backslash takes the style of what follows: CrosswordEditor reads any brace after one as literal.
    """
    spans, carried = [], ""
    for words, styles in text.spans:
        joined = carried + words
        kept = joined.rstrip("\\")
        spans.append((kept, styles))
        carried = joined[len(kept) :]
    return Text.of([*spans, (carried, "")])
