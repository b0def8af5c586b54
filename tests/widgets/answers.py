"""A puzzle with answers that occur nowhere by chance, and a search for them in whatever leaves a widget."""

import base64
import contextlib
import html
import io
import json
import re
import warnings
import zipfile
from dataclasses import replace

from pypdf import PdfReader

import xwidget as xw
from xwidget.puzzle import Text

ROWS = ["QZJXKV", "W####P", "VKWQJZ"]
REBUS, EXPLAINED = "ZQXWQ", "JJQZVX"
CLUES = {"1A": "Top", "1D": "Left", "2D": "Right", "3A": "Bottom"}
TERMS = [
    {"answer": ROWS[0], "clue": "Top", "row": 0, "column": 0, "direction": "across"},
    {"answer": "QWV", "clue": "Left", "row": 0, "column": 0, "direction": "down"},
    {"answer": ROWS[2], "clue": "Bottom", "row": 2, "column": 0, "direction": "across"},
]
_SECRETS = (ROWS[0], ROWS[2], REBUS, EXPLAINED)
_BASE64 = re.compile(r"[A-Za-z0-9+/]{40,}={0,2}")


def prize(rebus=True):
    rows = [ROWS[0], [*"W####", REBUS if rebus else "P"], ROWS[2]]
    puzzle = xw.Puzzle.from_rows(rows, CLUES, title="Prize", explanation=Text.plain(EXPLAINED))
    first, *others = puzzle.words
    return replace(puzzle, words=(replace(first, asides=(("explanation", EXPLAINED),)), *others))


def answers_in(output):
    """The secrets that can be had from bytes, text or JSON with no passphrase, even square by square."""
    text = output if isinstance(output, str | bytes) else json.dumps(output, default=str)
    capitals = [re.sub("[^A-Z]", "", layer) for layer in _layers(text)]
    return {secret for secret in _SECRETS if any(secret in letters for letters in capitals)}


def _layers(data):
    if isinstance(data, bytes):
        if zipfile.is_zipfile(io.BytesIO(data)):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                for name in archive.namelist():
                    yield from _layers(archive.read(name))
        if data.startswith(b"%PDF-"):
            pdf = PdfReader(io.BytesIO(data))
            yield from (*(page.extract_text() for page in pdf.pages), str(pdf.metadata))
        with contextlib.suppress(xw.CrosswordError), warnings.catch_warnings(action="ignore"):
            # An .xword's solution is enciphered even when it is open.
            yield "".join(cell.answer for _, cell in xw.read(data).squares())
        data = data.decode("latin-1")
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), html.unescape(data))
    yield _BASE64.sub("", text)
    for run in _BASE64.findall(text):
        with contextlib.suppress(ValueError):
            yield from _layers(base64.b64decode(run + "=="))
