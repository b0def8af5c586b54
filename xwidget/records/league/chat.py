"""Finding result codes in a chat, as it is copied from the screen or exported."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from xwidget.language.people import LONGEST_NAME, name_key, tidied
from xwidget.records.league import code
from xwidget.records.league.code import Code

# What wrapping, quoting, markdown and HTML put into a long word.
_GAP = r"(?:[\s>*_`~\\\-\u00ad\u200b-\u200f\u2010-\u2014\u2060]|<w?br ?/?>){0,20}"
_START = re.compile(r"x\s{0,4}w\s{0,4}(\d)\s{0,4}\\?[-\u2010-\u2014]", re.IGNORECASE)
_PIECE = re.compile(rf"{_GAP}([0-9a-zA-Z]{{1,{code.LONGEST}}})")

_DAY = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}"
_TIME = r"(?:Ö[ÖS] )?\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\.?)?"  # Turkish puts a.m. and p.m. first
_WHEN = rf"(?:{_DAY},? (?:at )?{_TIME}|{_TIME}, {_DAY})"
_HEADINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:\[{_WHEN}\]|{_WHEN} -) (?:~ )?(?P<name>[^:]+):.*",  # WhatsApp
        rf"(?P<name>.+), \[{_WHEN}\]",  # Telegram
        rf"(?P<name>.+) — (?:{_WHEN}|(?:\w+ at )?{_TIME})",  # Discord
        rf"\[{_WHEN}\] (?P<name>[^:]+)",  # Discord, exported
        rf"(?P<name>.+) (?:\[{_TIME}\]|\d{{1,2}}:\d\d [AP]M)",  # Slack
    )
]
_SHARE_LINES = 13  # A shared solve's code is at most so far below its heading.
_LONGEST_HEADING = 200


class Found(NamedTuple):
    line: int
    code: Code | None  # None if it cannot be read
    is_newer: bool = False  # whether that is since a later release wrote it
    sender: str = ""  # who the chat says sent it, if it says


def has_more_codes(text: str, than: int) -> bool:
    return any(islice(_START.finditer(text), than, None))


def codes_in(text: str) -> Iterator[Found]:
    """Every code in the text, sound or not, in order."""
    line, start = 1, 0
    for match in _START.finditer(text):
        before = text[start : match.start()]
        line, start = line + before.count("\n"), match.start()
        readings = list(_readings(text, match.end()))
        if not readings or not (text[match.end()].isalnum() or code.are_digits(readings[0])):
            continue  # It is talk about codes.
        if int(match[1]) > code.VERSION:
            yield Found(line, None, is_newer=True)
        else:
            yield Found(line, next(filter(None, map(code.read, readings)), None), sender=_sender(before))


def _readings(text: str, start: int) -> Iterator[str]:
    """The digits from `start` up to each gap in turn, since a code may end at any."""
    digits = ""
    while len(digits) < code.LONGEST and (piece := _PIECE.match(text, start)):
        digits, start = digits + piece[1], piece.end()
        yield digits


def _sender(before: str) -> str:
    """The name in the heading of the message that ends with `before`.

    Between the two there may only be a shared solve, which begins with a size such as 5×5. Any other line
    could be a heading in a style that is not known here, and then the name above it is someone else's.
    """
    lines = before.rsplit("\n", _SHARE_LINES + 1)[-_SHARE_LINES - 1 :]
    for line in (tidied(line[:_LONGEST_HEADING]) for line in reversed(lines)):
        if heading := next(filter(None, (pattern.fullmatch(line) for pattern in _HEADINGS)), None):
            name = heading["name"].strip()
            return name if name_key(name) and len(name) <= LONGEST_NAME else ""
        if re.search(r"\w", line) and not re.search(r"\d×\d|\d:\d\d.* · |^(:\w+:)+$", line):
            break
    return ""
