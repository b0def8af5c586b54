"""A submission: a student's name and letters, as a small JSON file or as a code to paste.

`js/screens/exercise/submission.ts` writes both in the page.
"""

from __future__ import annotations

import base64
import html
import json
import re
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.jsontree import parse_json
from xwidget.formats.limits import check_count
from xwidget.language.encoding import decode
from xwidget.language.squares import split_at_marks
from xwidget.teaching.files import slots

KIND = "xwidget submission"
VERSION = 1
MAX_NAME = 200
MAX_CODES = 5000  # in one text

_JOINERS = "\u200c\u200d"  # Persian and Indic names are spelled with them
_MAX_CODE = 2**14  # characters of a code, and bytes that it unpacks to
# A mail or a form may wrap a code in lines or tags, and write its signs as HTML does.
_PREFIX = re.compile(r"XW1(?::|&#0*58;|&#[xX]0*3[aA];|&colon;)")
_ESCAPED = re.compile(r"&(?:amp;)*+(#?\w{1,10};)")
_NOT_OF_A_CODE = re.compile(r"<[^<>]*+>|&\w++;|[^A-Za-z0-9+/<&]++|[<&]")


class NotASubmission(PuzzleError):
    """A sound file, of some other kind."""


@dataclass(frozen=True)
class Submission:
    exercise: str  # the plan's fingerprint; a code has none
    name: str
    submitted: float  # seconds since 1970, by the student's own clock
    letters: Sequence[Sequence[str]] = field(repr=False)  # rows, with "#" outside the words
    layout: tuple[slots.ClueSlot, ...] = ()  # where the grid had each clue; the oldest files lack it


def clean_name(name: object) -> str:
    """A name on one line, with nothing in it that a spreadsheet cannot hold."""
    cleaned = " ".join(printable("" if name is None else str(name)[: 10 * MAX_NAME]).split())
    if not 0 < len(cleaned.strip(_JOINERS)) <= MAX_NAME:
        raise ValueError(f"A submission needs the student's name, of 1 to {MAX_NAME} characters.")
    return cleaned


def printable(text: str) -> str:
    return "".join(char if char.isprintable() or char in _JOINERS else " " for char in text)


def to_dict(submission: Submission) -> dict[str, Any]:
    return {
        "kind": KIND,
        "version": VERSION,
        "exercise": submission.exercise,
        "layout": slots.write(submission.layout),
        "name": submission.name,
        "submitted": datetime.fromtimestamp(submission.submitted, UTC).isoformat(),
        "letters": [list(row) for row in submission.letters],
    }


def write(submission: Submission) -> bytes:
    return json.dumps(to_dict(submission), ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def read(text: str) -> Submission:
    if not text.lstrip().startswith("{"):
        raise PuzzleError("The file is neither a submission, which is JSON, nor a text with a code in it.")
    return from_dict(parse_json(text.lstrip()))


def from_dict(document: Mapping[str, Any]) -> Submission:
    """A submission from its fields. The name may be empty, as when a notebook is marked on its own."""
    if document.get("kind") != KIND:
        raise NotASubmission("The file is JSON, but not a submission.")
    if document.get("version") != VERSION:
        raise PuzzleError(f"The submission is not of version {VERSION}. A newer xwidget may read it.")
    match document:
        case {"exercise": str(exercise), "name": str(name), "submitted": str(time), "letters": list(rows)}:
            with suppress(ValueError):
                layout = slots.read(str(document.get("layout", "")))
                return Submission(
                    exercise, name and clean_name(name), _seconds(time), [*map(_row, rows)], layout
                )
    raise PuzzleError("The submission is damaged: its name, time or letters cannot be read.")


def lost(old: bytes, new: bytes) -> str:
    """What the file `old` holds and `new` does not. Empty if one student sent both, on the same squares."""
    return "" if _sender(old) == _sender(new) else "another submission"


def has_code(text: object) -> bool:
    return isinstance(text, str) and bool(_PREFIX.search(text))


def codes_in(text: str) -> list[str]:
    """Each code in a text, with whatever follows it: a code tells its own end."""
    codes = _PREFIX.split(text, MAX_CODES + 1)[1:]
    check_count(len(codes), MAX_CODES, "codes")
    return [code[:_MAX_CODE] for code in codes]


def from_code(code: str) -> Submission:
    """Read a code: base64 of zlib of the layout, name, seconds, and each square's letter or a dot.

    Tabs part the squares if one holds more than a letter and its marks.
    """
    code = _ESCAPED.sub(lambda found: html.unescape(f"&{found[1]}"), code)
    digits, unpacker = _NOT_OF_A_CODE.sub("", code), zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        lines = unpacker.decompress(base64.b64decode(digits + "A" * (-len(digits) % 4)), _MAX_CODE)
        text, name, seconds, typed = lines.decode().split("\n")
        layout = slots.read(text)
        squares = sorted({square for slot in layout for square in slot.squares})
        entries = dict(
            zip(squares, typed.split("\t") if "\t" in typed else split_at_marks(typed), strict=True)
        )
        rows, cols = (range(max(axis) + 1) for axis in zip(*squares, strict=True))
        letters = [[entries.get((row, col), "#").strip(".") for col in cols] for row in rows]
        if unpacker.eof and 0 <= int(seconds) < 2**32:
            return Submission("", clean_name(name), int(seconds), letters, layout)
    raise PuzzleError("The code is cut off or mistyped. Ask the student to copy it again.")


def _sender(data: bytes) -> tuple[str, list[list[bool]]]:
    sent = read(decode(data))
    return sent.name, [[letter == "#" for letter in row] for row in sent.letters]


def _seconds(time: str) -> float:
    moment = datetime.fromisoformat(time)
    if not 1970 <= moment.year < 2200:
        raise ValueError(time)
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _row(row: Any) -> list[str]:
    if not (isinstance(row, list) and set(map(type, row)) <= {str}):
        raise ValueError(row)
    return row
