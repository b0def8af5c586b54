"""Glossaries in Markdown: tables, lists of "term: clue", or terms as headings with a paragraph below."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from xwidget.tables import headers
from xwidget.tables.markers import without_marker
from xwidget.tables.table import Contents, LeftOut, Reason, Row, Table
from xwidget.tables.terms import main_part

DASH = re.compile(r"\s(?:-{1,3}|=)\s|\s?[–—]\s?")

_TABLE_RULE = re.compile(r"^ *+\|? *+:?-++:? *+\| *+:?-", re.M)
_MARKED_LINE = re.compile(r"^ *+(?:[-*+] |[0-9]++\. |#{2,6} |\*\*|__|: )", re.M)
# A list with none of these is plain text, whose lines may be parted in more ways.
_MARKUP = re.compile(r"^(?:#{1,6} |: | ++\S)|\*\*|__\w|`[^`]|\]\(|[ ][*_]\w", re.M)
_FRONT_MATTER = re.compile(r"---\n(?:.*+\n){1,40}?---\n")
_PARTING = re.compile(rf"{DASH.pattern}|\s?(?::+\s|：|[-=]>|→)\s?")
_ANCHOR = re.compile(r"\{[#:][^{}]*+\}")
_DELIMITED = re.compile(r"\S[;,|]\S|\S\t")
# Labels of lines that say more about the term above them: its meaning, or something else.
_MEANING = re.compile("definition|meaning|translation|noun|verb|adjective|adverb", re.I)
_LABEL = re.compile(
    rf"{_MEANING.pattern}|examples?|sentences?|see(?: also)?|related(?: terms)?|notes?|source|synonyms?"
    "|antonyms?|pos|part of speech|ipa|pronunciation|usage",
    re.I,
)
_REMARK = re.compile("examples?|see(?: also)?|related(?: terms)?|notes?", re.I)
_SECTIONS = ("glossary", "vocabulary", "contents", "introduction", "references")
_LONGEST_TERM = 6  # words
_WRAPPED = 60  # characters of a line that runs on to the next, or half as many if that has no capital
_LABELS_BELOW = 4  # lines under a term in which its meaning is looked for
_MARKED_SHARE = 0.1  # of lines, in a file that is Markdown


class _Line(NamedTuple):
    number: int
    text: str
    bold: str  # what it begins with in bold, if anything
    kind: str  # "heading", "item" for the first line of a list's item, or "text"
    depth: int  # of nesting


def read(text: str, has_clues: bool) -> Contents | None:
    """The kind of entry that the document has most of. None if it is no Markdown, or has too few.

    In a list that has no clues, only tables are entries.
    """
    sample = text[: 2**16]
    lines = [line for line in sample.split("\n") if line.strip()]
    is_marked = len(_MARKED_LINE.findall(sample)) > max(1, _MARKED_SHARE * len(lines))
    is_delimited = sum(bool(_DELIMITED.search(line)) for line in lines) > len(lines) / 2
    is_glossary = has_clues and is_marked and not is_delimited and _MARKUP.search(sample)
    if not (is_glossary or _TABLE_RULE.search(sample)):
        return None
    front = _FRONT_MATTER.match(text)
    body = "\n" * front[0].count("\n") + text[front.end() :] if front else text
    tokens = MarkdownIt("commonmark").enable("table").parse(body)
    prose = list(_lines(tokens))
    tables = _of_tables(tokens)
    entries = max(list(_under_headings(prose)), list(_defined(prose)), key=_count) if has_clues else []
    if (in_tables := sum(len(table.records) - 1 for table in tables)) >= max(1, _count(entries)):
        entries = []
    elif _count(entries) < max(2, sum(line.kind == "item" for line in prose) / 10, in_tables):
        return None
    else:
        tables = [Table.of(entries, paired=True)]
    used = {label for table in tables for label in table.labels}
    return Contents(tables, list(_other_lines(text, prose, used, entries)))


def _count(rows: Sequence[Row]) -> int:
    return sum(row.filled > 1 for row in rows)


def _other_lines(
    text: str, prose: Sequence[_Line], used: set[object], entries: Sequence[Row]
) -> Iterator[LeftOut]:
    """Each line of the document that is no entry, nor part of the clue of the entry above it."""
    parsed, clues = {line.number: line for line in prose}, {row.label: row.cell(1) for row in entries}
    uses = Counter(_parted(line)[0].lower() for line in prose)
    clue: str | None = None
    unseen = ""  # the part of that clue which the lines so far have not had
    for number, written in enumerate(text.split("\n"), 1):
        line = parsed.get(number)
        if number in used:
            clue = clues.get(number)
            unseen = (clue or "").removeprefix(_parted(line)[1] if line else "").strip()
        elif line and (part := _as_clue(line)) and unseen.startswith(part):
            unseen = unseen.removeprefix(part).strip()
        elif any(map(str.isalnum, written)):
            reason: Reason = "prose"
            if line and line.kind == "heading":
                reason, clue = "heading", None
            elif line and clue and _is_label(_parted(line)[0], uses):
                reason = "detail"
            yield LeftOut(number, line.text if line else written.strip(), reason)


def _as_clue(line: _Line) -> str:
    label, text = _parted(line)
    return text if _MEANING.fullmatch(label) else line.text.removeprefix(": ")


def _of_tables(tokens: Sequence[Token]) -> list[Table]:
    tables: list[list[Row]] = []
    cells: list[str] = []
    for before, token in pairwise([*tokens[:1], *tokens]):
        if token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open":
            tables[-1].append(Row(_number(token), cells := []))
        elif before.type in ("th_open", "td_open"):
            cells.append(" ".join(text for text, _ in _texts(token)))
    return [Table.of(rows, headed=rows[0].filled > 0) for rows in tables]


def _lines(tokens: Sequence[Token]) -> Iterator[_Line]:
    for index, token in enumerate(tokens):
        if token.type == "inline" and (parent := tokens[index - 1].type) not in ("th_open", "td_open"):
            starts_item = index > 1 and tokens[index - 2].type == "list_item_open"
            kind = "heading" if parent == "heading_open" else "item" if starts_item else "text"
            for offset, (text, bold) in enumerate(_texts(token)):
                if text:
                    yield _Line(
                        _number(token) + offset,
                        without_marker(text),
                        without_marker(bold),
                        "text" if offset else kind,
                        token.level,
                    )


def _under_headings(lines: Sequence[_Line]) -> Iterator[Row]:
    """A heading over a list of definitions is a section's, and no term."""
    for index, (heading, below) in enumerate(pairwise(lines)):
        if heading.kind != "heading" or below.kind == "heading" or _names_a_section(heading.text):
            continue
        term, clue = _parted(below)
        is_entry = (below.bold and clue) or (below.kind == "item" and (clue or term.count(" ") < 2))
        if meaning := _meaning_below(lines, index):
            yield Row(heading.number, [heading.text, meaning])
        elif not is_entry or term.lower() == heading.text.lower():
            yield Row(heading.number, [heading.text, _continued(below.text, lines, index + 1)])


def _names_a_section(heading: str) -> bool:
    is_title = headers.names_a_list(" ".join(heading.split()[:3]), is_alone=False)
    return len(heading) == 1 or heading.lower() in _SECTIONS or is_title or headers.names_a_lesson(heading)


def _defined(lines: Sequence[_Line]) -> Iterator[Row]:
    """Lines that begin with a term. Its clue is the rest of the line or, if there is none, is below it."""
    plain = [line for line in lines if line.kind == "text" and not line.bold]
    plain_lines_count = sum(map(_is_entry, plain)) > len(plain) / 2  # a few are only prose
    uses = Counter(_parted(line)[0].lower() for line in lines)
    parent = None
    for index, line in enumerate(lines):
        term, clue = _parted(line)
        # "Noun" and "Source" are terms too, where they come once and stand like the others.
        is_below = parent and (line.depth, line.kind) != (parent.depth, parent.kind)
        is_remark = line.kind != "item" and _REMARK.fullmatch(term)
        is_label = _is_label(term, uses) or (_LABEL.fullmatch(term) and (is_below or is_remark))
        if line.kind == "heading" or is_label or len(main_part(term).split()) > _LONGEST_TERM:
            parent = None if line.kind == "heading" else parent
        elif clue and (line.bold or line.kind == "item" or plain_lines_count):
            parent = line
            yield Row(line.number, [term, _continued(clue, lines, index)])
        elif parent and line.depth > parent.depth and not line.bold:
            continue
        elif clue := _clue_below(lines, index):
            parent = line
            yield Row(line.number, [term.rstrip(":"), clue])
        elif line.kind == "item":
            yield Row(line.number, [term, ""])


def _is_label(term: str, uses: Counter[str]) -> bool:
    """Whether a term only labels a line: it is "Example" and comes again, or it comes all the time."""
    count = uses[term.lower()]
    return count > 1 if _LABEL.fullmatch(term) else count > max(2, len(uses) / 10)


def _is_entry(line: _Line) -> bool:
    term, clue = _parted(line)
    return bool(clue) and 0 < len(main_part(term).split()) <= _LONGEST_TERM


def _clue_below(lines: Sequence[_Line], index: int) -> str:
    """A labelled meaning, an item within this one, ": a definition", or the text under a term in bold."""
    line, below = lines[index], lines[min(index + 1, len(lines) - 1)]
    stands_out = bool(line.bold) or line.kind == "item" or line.text.endswith(":")
    if stands_out and (meaning := _meaning_below(lines, index)):
        return meaning
    if below is line or below.kind == "heading" or below.bold:
        return ""
    if below.kind == "item":
        return below.text if stands_out and below.depth > line.depth and not _is_entry(below) else ""
    is_clue = line.bold or below.text.startswith(": ")
    return _continued(below.text.removeprefix(": "), lines, index + 1) if is_clue else ""


def _meaning_below(lines: Sequence[_Line], index: int) -> str:
    """The text of a line such as "Definition: ...", among the labelled ones under a term."""
    for below, line in enumerate(lines[index + 1 : index + 1 + _LABELS_BELOW], index + 1):
        label, text = _parted(line)
        if not _LABEL.fullmatch(label):
            break
        if _MEANING.fullmatch(label):
            return _continued(text, lines, below)
    return ""


def _parted(line: _Line) -> tuple[str, str]:
    """A line as a term and what follows it."""
    rest = line.text[len(line.bold) :]
    if line.bold and not rest.lstrip().startswith(("(", "[", "/")):
        return line.bold.rstrip(" :.–—-"), rest.lstrip(" :：.,=>→–—-")
    term, *clue = _PARTING.split(line.text, 1)
    if line.bold and not clue:
        return line.bold, rest.strip()
    return term.strip(), "".join(clue).strip()


def _continued(text: str, lines: Sequence[_Line], index: int) -> str:
    """A line's text, with the lines that its paragraph runs on to."""
    while index + 1 < len(lines) and (line := lines[index + 1]).number == lines[index].number + 1:
        is_wrapped = not text or len(lines[index].text) >= _WRAPPED / (2 if line.text[0].islower() else 1)
        if (
            not is_wrapped
            or line.kind != "text"
            or line.bold
            or line.text.startswith(": ")
            or _is_entry(line)
        ):
            break
        text, index = f"{text} {line.text}".strip(), index + 1
    return text


def _texts(inline: Token) -> list[tuple[str, str]]:
    """Each line of a paragraph as plain text, with the part in bold that it begins with."""
    lines = [["", ""]]
    opens_line = False
    for child in inline.children or ():
        line = lines[-1]
        if child.type in ("softbreak", "hardbreak"):
            lines.append(["", ""])
        elif child.type == "strong_open":
            opens_line = not line[0].strip()
        elif child.type == "strong_close" and opens_line:
            line[1], opens_line = line[0], False
        elif child.type == "html_inline":
            line[0] += "; " if child.content.lower().startswith("<br") else ""
        elif child.type in ("text", "code_inline"):
            line[0] += _ANCHOR.sub("", child.content)
    return [(text.strip(), bold.strip()) for text, bold in lines]


def _number(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0
