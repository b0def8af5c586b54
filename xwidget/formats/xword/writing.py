"""A draft as the format's own elements. CrosswordEditor matches names as strings, so they are written so."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from xml.sax.saxutils import escape

from xwidget.draft import sections
from xwidget.draft.draft import Draft
from xwidget.draft.fields import DIRECTIONS
from xwidget.draft.layers import EMPTY
from xwidget.draft.lines import Line, lines
from xwidget.draft.settings import spell
from xwidget.formats.xmltree import xml_safe
from xwidget.formats.xword.grid import write_grid
from xwidget.formats.xword.solution import StoredSolution, initial
from xwidget.puzzle.braces import (
    MarkupError,
    from_braces,
    from_braces_or_plain,
    to_braces,
    with_stray_backslashes,
)

NAMESPACE = "http://ns.blankaspect.uk/crossword-1"

_IN_ATTRIBUTES = {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
_BASE64_WIDTH = 72


def write_draft(draft: Draft, kept: StoredSolution | None, supplement: str = "") -> bytes:
    listed = [line for line in lines(draft) if line.markup or line.clue]
    root = {"version": 0, "title": " ".join(draft.title.splitlines()), "xwidget": supplement}
    children = [
        *_parent("grid", *write_grid(draft.pattern, draft.symmetry)),
        *_parent("entries", {}, _entries(draft)),
        *_solution(kept),
        *_parent("indications", {}, _indications(draft, listed)),
        *_clues(draft, listed),
        *_section("prologue", draft.prologue, draft.settings.line_break),
        *_section("epilogue", draft.epilogue, draft.settings.line_break),
    ]
    document = [
        '<?xml version="1.0" encoding="UTF-8" standalone="no"?>',
        f'<crossword xmlns="{NAMESPACE}" xmlns:xw="{NAMESPACE}"{_attributes(root)}>',
        *(f"  {child}" for child in children),
        "</crossword>\n",
    ]
    return xml_safe("\n".join(document)).encode()


def _entries(draft: Draft) -> Iterator[str]:
    for field in draft.fields:
        entries = [draft.entries[row][col] for row, col in field.squares]
        if any(entries):
            yield _leaf("entry", {"id": field.id.lower()}, "".join(initial(e or EMPTY) for e in entries))


def _solution(kept: StoredSolution | None) -> list[str]:
    if not (kept and kept.answers):
        return []
    nonce, code, data = kept.answers
    if kept.location:
        return [_leaf("solution", {"location": kept.location, "hash": code}, "")]
    attributes = {"encryption": "salsa20" if kept.protected else "none", "nonce": nonce, "hash": code}
    rows = (escape(data[start : start + _BASE64_WIDTH]) for start in range(0, len(data), _BASE64_WIDTH))
    return _parent("solution", attributes, rows)


def _indications(draft: Draft, listed: list[Line]) -> Iterator[str]:
    settings = draft.settings
    if any(line.refers for line in listed) or settings.reference_keyword != "See":
        yield _leaf("clueReference", {}, settings.reference_keyword)
    if settings.length_pattern:
        pattern = {"pattern": settings.length_pattern}
        substitutions = (_leaf("substitution", {}, spell(each)) for each in settings.length_substitutions)
        yield from _parent("answerLength", pattern, substitutions) or [_leaf("answerLength", pattern, "")]
    if settings.line_break != "$$" or "$$\n" in f"{draft.prologue} {draft.epilogue}":
        yield _leaf("lineBreak", {}, settings.line_break)


def _clues(draft: Draft, listed: list[Line]) -> Iterator[str]:
    for direction in DIRECTIONS:
        clues = (
            _leaf("clue", {"ids": ",".join(line.ids(draft.fields))}, _safe_markup(line.markup.strip()))
            for line in listed
            if line.direction == direction
        )
        yield from _parent("clues", {"direction": direction}, clues)


def _section(tag: str, markup: str, line_break: str) -> Iterator[str]:
    for index, paragraph in enumerate(sections.paragraphs(markup, line_break)):
        text = _safe_markup("\n".join(paragraph)).replace("\n", f"{line_break}\n")
        yield from _parent(tag, {"index": index}, (_leaf("line", {}, line) for line in text.split("\n")))


def _safe_markup(markup: str) -> str:
    """The markup as typed, unless CrosswordEditor would misread it or refuse the document."""
    try:
        from_braces(markup)
    except MarkupError:
        pass
    else:
        if not re.search(r"\\\\[{}]|\\$|\{@(?![a-z]++[^\n])", markup):
            return with_stray_backslashes(markup, "\\\\")
    return to_braces(from_braces_or_plain(markup))


def _parent(tag: str, attributes: Mapping[str, object], children: Iterable[str]) -> list[str]:
    """An element round its children, or nothing if there are none."""
    inside = [f"  {child}" for child in children]
    return [f"<xw:{tag}{_attributes(attributes)}>", *inside, f"</xw:{tag}>"] if inside else []


def _leaf(tag: str, attributes: Mapping[str, object], text: str) -> str:
    return f"<xw:{tag}{_attributes(attributes)}>{escape(text)}</xw:{tag}>"


def _attributes(attributes: Mapping[str, object]) -> str:
    given = ((name, str(value)) for name, value in attributes.items())
    return "".join(f' xw:{name}="{escape(value, _IN_ATTRIBUTES)}"' for name, value in given if value)
