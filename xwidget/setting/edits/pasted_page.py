"""Before pasted clues are read: undoing what the page that they were on did to them."""

from __future__ import annotations

import re
from itertools import pairwise

from xwidget.draft.settings import ClueSettings

_FURNITURE = re.compile(
    r"(page|sayfa|strona) [0-9]+( ?(of|z|/) ?[0-9]+)?|[-–—] ?[0-9]+ ?[-–—]"
    r"|(©|copyright\b).{0,80}\b(19|20)[0-9]{2}\b.*|(https?://|www\.)\S+( [0-9]+/[0-9]+)?",
    re.IGNORECASE,
)
_CONTINUED = re.compile(r"(.{2,30}?)\W{1,3}(continued|cont|cont[’']?d)\W{0,2}", re.IGNORECASE)
_LETTER_SPACED = re.compile(r"([^\W\d_] ){3,}+[^\W\d_]:?")
_PLAIN_NUMBER = re.compile(r"\s*+[0-9]")
_DRESSED_NUMBER = re.compile(
    r"\s*+(?:[-–—+] |\*\*|[(\[#]|(?P<way>[AD]))(?P<number>[0-9]{1,4})[.:)\]*]*+\s++(?=\S)"
)
_LATE_HEADING = re.compile(r"(?<=[.)?!;]) (?=([^\W\d_]++(?: [^\W\d_]++)?)(:?) [0-9]{1,3}[.)-]?\s)")
_TAB_BEFORE_CLUE = re.compile(r"\t(?=[0-9]{1,4}[.),]?\s)")
_NUMBER_CELL = re.compile(r" *+[0-9]{1,4}[.)]? *+")
_WIDE_GAP = re.compile(r"\s{2,}+")
_OVERHANG = 4  # how far to the left of its heading a column may begin


def tidied(lines: list[str], settings: ClueSettings) -> list[str]:
    """The lines in one column, without page numbers or footers, and with each heading on its own."""
    lines = _plainly_numbered(_in_one_column(lines, settings))
    kept = (line for before, line in pairwise(["", *lines]) if not _is_furniture(line, before, settings))
    return [part for line in kept for part in _parted_at_headings(_closed_up(line, settings), settings)]


def _is_furniture(line: str, before: str, settings: ClueSettings) -> bool:
    """Whether a line is a page's header or footer. Below a lone number, even "Page 1" is a clue."""
    text = " ".join(line.split())
    continued = _CONTINUED.fullmatch(text)
    if continued and settings.direction(continued[1]):
        return True
    return bool(_FURNITURE.fullmatch(text)) and not before.strip().rstrip(".)").isdigit()


def _closed_up(line: str, settings: ClueSettings) -> str:
    """Close up a letter-spaced heading, which a PDF gives as "D O W N"."""
    text = " ".join(line.split())
    is_heading = _LETTER_SPACED.fullmatch(text) and settings.direction(text.rstrip(":"))
    return text.replace(" ", "") if is_heading else line


def _parted_at_headings(line: str, settings: ClueSettings) -> list[str]:
    """Part a paragraph of clues where it runs on into the next list: "… (3) DOWN 1 Taxi"."""
    for found in _LATE_HEADING.finditer(line):
        if len(found[1]) > 2 and (found[2] or found[1].isupper()) and settings.direction(found[1]):
            return [line[: found.start()], line[found.end() :]]
    return [line]


def _plainly_numbered(lines: list[str]) -> list[str]:
    """Make plain the numbers of a list that writes them all as "(1)", "**1.**", "- 1." or "A1."."""
    dressed = [_DRESSED_NUMBER.match(line) for line in lines]
    if sum(map(bool, dressed)) <= sum(bool(_PLAIN_NUMBER.match(line)) for line in lines):
        return lines
    return [
        f"{found['number']}{found['way'] or ''}. {line[found.end() :]}" if found else line
        for line, found in zip(lines, dressed, strict=True)
    ]


def _in_one_column(lines: list[str], settings: ClueSettings) -> list[str]:
    """Put two lists that stand side by side into one column. Their headings share a line."""
    for place, line in enumerate(lines):
        heads = re.split(r"\s{2,}|\t", line.strip(), maxsplit=2)
        if {settings.direction(head.rstrip(":")) for head in heads if len(head) < 40} == {"across", "down"}:
            column = line.rindex(heads[-1])
            left, right = zip(*(_halves(row, column) for row in ["", *lines[place + 1 :]]), strict=True)
            return [*lines[:place], heads[0], *left, heads[-1], *right]
    return lines


def _halves(line: str, column: int) -> tuple[str, str]:
    gaps = (gap for gap in _WIDE_GAP.finditer(line) if gap.end() >= column - _OVERHANG)
    tabs = (
        tab for tab in _TAB_BEFORE_CLUE.finditer(line) if not _NUMBER_CELL.fullmatch(line, 0, tab.start())
    )
    gap = next(tabs if "\t" in line else gaps, None)
    return (line[: gap.start()], line[gap.end() :]) if gap else (line, "")
