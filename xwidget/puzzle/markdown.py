"""Clue text from Crosshare's inline Markdown: CommonMark, `~struck~`, `||spoiler||`, `:no-refs[…]`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from xwidget.puzzle.text import Text

_LONGEST = 20_000  # characters; longer text is not parsed, since some input takes quadratic time
_UNLINKED = "n"  # a style of this module alone, which `Text` drops
_STYLE_OF_MARK = {"*": "i", "_": "i", "**": "b", "__": "b", "~": "s", "~~": "s", "||": "x", ":": _UNLINKED}
_LITERAL = re.compile(r"_{3,}|~{3,}|[^\n\\`*_~|:\[\]!<&]+")  # "___" is a blank, never emphasis
_MARK = re.compile(r"~~?|\|\|")
_NO_REFS = ":no-refs["


def from_markdown(markup: str) -> Text:
    """The styled text. HTML, blanks and marks with no partner, such as a theme clue's star, stay as typed."""
    return Text.of(_spans(markup)).strip()


def linkable_text(markup: str) -> str:
    """The text in which other clues may be named: all but what is inside `:no-refs[…]`."""
    return "".join("…" if _UNLINKED in styles else text for text, styles in _spans(markup))


def _spans(markup: str) -> Iterator[tuple[str, str]]:
    if len(markup) > _LONGEST:
        yield markup, ""
        return
    tokens = _PARSER.parseInline(markup)[0].children or []
    _pair_marks(tokens)
    depth: Counter[str] = Counter()
    for token in tokens:
        if not token.nesting:
            yield "\n" if token.type.endswith("break") else token.content, "".join(+depth)
        elif token.markup in _STYLE_OF_MARK:
            depth[_STYLE_OF_MARK[token.markup]] += token.nesting


def _pair_marks(tokens: Sequence[Token]) -> None:
    """Make an opening and a closing token of each pair of `~`, `~~` or `||`."""
    waiting: dict[str, Token] = {}
    for token in tokens:
        if token.meta.get("closes") and token.markup in waiting:
            waiting.pop(token.markup).nesting, token.nesting = 1, -1
        elif token.meta.get("opens"):
            waiting[token.markup] = token


def _read_literal(state: StateInline, silent: bool) -> bool:
    if found := _LITERAL.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


def _read_mark(state: StateInline, silent: bool) -> bool:
    if silent or not (found := _MARK.match(state.src, state.pos, state.posMax)):
        return False
    run, is_spoiler = state.scanDelims(state.pos, True), found[0] == "||"
    token = state.push("mark", "", 0)
    token.content = token.markup = found[0]
    token.meta = {"opens": is_spoiler or run.can_open, "closes": is_spoiler or run.can_close}
    state.pos = found.end()
    return True


def _read_no_refs(state: StateInline, silent: bool) -> bool:
    if silent or not state.src.startswith(_NO_REFS, state.pos):
        return False
    start, outer_end = state.pos + len(_NO_REFS), state.posMax
    if (end := state.md.helpers.parseLinkLabel(state, start - 1)) < 0:
        return False
    state.push("no_refs_open", "", 1).markup = ":"
    state.pos, state.posMax = start, end
    state.md.inline.tokenize(state)
    state.push("no_refs_close", "", -1).markup = ":"
    state.pos, state.posMax = end + 1, outer_end
    return True


_PARSER = MarkdownIt("commonmark", {"html": False})
_PARSER.inline.ruler.at("text", _read_literal)
_PARSER.inline.ruler.push("mark", _read_mark)
_PARSER.inline.ruler.push("no_refs", _read_no_refs)
