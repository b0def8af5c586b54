"""A submission: a student's name and letters, as a small JSON file."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from xwidget.encoding import decode
from xwidget.errors import PuzzleError
from xwidget.formats.jsontree import parse_json

KIND = "xwidget submission"
VERSION = 1
MAX_BYTES = 2**18
MAX_NAME = 200


class NotASubmission(PuzzleError):
    """A sound file, of some other kind."""


@dataclass(frozen=True)
class Submission:
    exercise: str  # the plan's fingerprint
    name: str
    submitted: float  # seconds since 1970, by the student's own clock
    letters: Sequence[Sequence[str]] = field(repr=False)


def clean_name(name: object) -> str:
    """On one line, with nothing in it that a spreadsheet cannot hold."""
    text = "" if name is None else str(name)
    cleaned = " ".join("".join(char if char.isprintable() else " " for char in text[: 10 * MAX_NAME]).split())
    if not 0 < len(cleaned) <= MAX_NAME:
        raise ValueError(f"A submission needs the student's name, of 1 to {MAX_NAME} characters.")
    return cleaned


def write(submission: Submission) -> bytes:
    document = {
        "kind": KIND,
        "version": VERSION,
        "exercise": submission.exercise,
        "name": submission.name,
        "submitted": datetime.fromtimestamp(submission.submitted, UTC).isoformat(),
        "letters": submission.letters,
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def read(data: bytes) -> Submission:
    text = decode(data).lstrip()
    if not text.startswith("{"):
        raise PuzzleError("The file is not a submission, which is JSON.")
    document = parse_json(text)
    if document.get("kind") != KIND:
        raise NotASubmission("The file is JSON, but not a submission.")
    if document.get("version") != VERSION:
        raise PuzzleError(f"The submission is not of version {VERSION}. A newer xwidget may read it.")
    match document:
        case {"exercise": str(exercise), "name": str(name), "submitted": str(time), "letters": list(rows)}:
            try:
                return Submission(exercise, clean_name(name), _seconds(time), [_row(row) for row in rows])
            except ValueError:
                pass
    raise PuzzleError("The submission is damaged: its name, time or letters cannot be read.")


def _seconds(time: str) -> float:
    moment = datetime.fromisoformat(time)
    if not 1970 <= moment.year < 2200:
        raise ValueError(time)
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _row(row: Any) -> list[str]:
    if not (isinstance(row, list) and all(isinstance(entry, str) for entry in row)):
        raise ValueError(row)
    return row
