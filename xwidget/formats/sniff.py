"""Which format some bytes are in. A file's name counts only for a kind that has no known signature."""

from __future__ import annotations

import re

from xwidget.errors import PuzzleError
from xwidget.formats.zips import Zip, check_members
from xwidget.language.encoding import decode

_PUZ = b"ACROSS&DOWN\0"
_JSON = re.compile(r"(?:[\w.]{1,40}\s*+\(\s*+)?\{")
_JSON_KEY = re.compile(r'"(\w{1,20})"\s*+:')
_PROLOGUE = re.compile(r"(?:\s++|<\?.*?\?>|<!--.*?-->)*+", re.DOTALL)
_ROOT = re.compile(r"<(?:!DOCTYPE\s++)?(?:[\w-]++:)?([\w-]++)(?=[\s/>\[])", re.IGNORECASE)
_XML_ROOTS = {
    "crossword": "xword",
    "crossword-compiler": "jpz",
    "crossword-compiler-applet": "jpz",
    "rectangular-puzzle": "jpz",
    "CROSSFIRE": "crossfire",
}
_FLAGS = re.MULTILINE | re.IGNORECASE
_ACROSS_TEXT = re.compile(r"^[ \t]*+<ACROSS PUZZLE(?: V[12])?>", _FLAGS)
_XD = re.compile(r"^[ \t]*+(?:[AD][0-9]++\.|## *+(?:grid|metadata)|(?:title|author): )", _FLAGS)
_XD_ROW = re.compile(r"[\w#.]{2,}")
_EXOLVE = re.compile(r"(?:^|`)[ \t]*+exolve-begin\b", _FLAGS)
_ROWS_GARDEN = re.compile(r"^(rows|light|medium|dark):[ \t]*+$", _FLAGS)
_FOREIGN = {
    b"\x89PNG": "a PNG image",
    b"\xff\xd8\xff": "a JPEG image",
    b"GIF8": "a GIF image",
    b"\x1f\x8b": "a gzip archive",
    b"\xd0\xcf\x11\xe0": "an Office document",
}


class NotAPuzzle(PuzzleError):
    """The file is no crossword: a picture, say, or a note that lies in the same folder."""


class UnreadKind(PuzzleError):
    """The file is a puzzle of a known kind, which we do not read."""


def identify(data: bytes, name: str = "") -> tuple[str, bytes]:
    """The name of the format, and its bytes: those inside, if `data` is a zip. `name` is the file's."""
    if data.startswith(b"PK\x03\x04"):
        return _in_zip(data)
    return _format(data, name), data


def _format(data: bytes, name: str) -> str:
    if data.startswith(b"%PDF"):
        raise _unread("a PDF", "The editor can capture the grid from a picture of the page.")
    for signature, what in _FOREIGN.items():
        if data.startswith(signature):
            raise _not_a_puzzle(what)
    if _PUZ in data or _PUZ.startswith(data[2:13] or b"-"):
        return "puz"
    text = decode(data[: 2**20]).lstrip()
    if not text:
        raise PuzzleError("The file is empty.")
    if found := _marked_up_format(text) or _plain_format(text):
        return found
    if name.lower().endswith(".ccw") or ("\0" in text and "Crossword Compiler" in text[:2000]):
        raise _unread("Crossword Compiler's own .ccw file", "That program can export it as .puz or .xml.")
    if text.startswith("<"):
        raise PuzzleError("The file is cut off or damaged: its XML has no root element.")
    binary = "binary data" if name else "binary data (or Crossword Compiler's own .ccw, which is not read)"
    raise _not_a_puzzle(binary if "\0" in text else "plain text")


def _marked_up_format(text: str) -> str:
    if _JSON.match(text):
        return _json_format(text)
    if _ACROSS_TEXT.search(text, 0, 2000):
        return "acrosstext"
    root = _ROOT.match(_PROLOGUE.sub("", text, count=1))
    if root and root[1] in _XML_ROOTS:
        return _XML_ROOTS[root[1]]
    if _EXOLVE.search(text):
        raise _unread("an Exolve puzzle", "Exet, Exolve's editor, can export it as .ipuz or .puz.")
    if root:
        raise _not_a_puzzle(
            "a web page" if root[1].lower() == "html" else f"XML of the kind <{root[1][:40]}>"
        )
    return ""


def _json_format(text: str) -> str:
    keys = set() if "//ipuz.org/" in text else set(_JSON_KEY.findall(text))
    if "entries" in keys and keys & {"position", "crosswordType"}:
        return "guardian"
    return "xwordinfo" if "gridnums" in keys or keys >= {"size", "rows", "grid"} else "ipuz"


def _plain_format(text: str) -> str:
    if len(set(_ROWS_GARDEN.findall(text))) > 1:
        raise _unread("a Rows Garden")
    if _XD.search(text) or _is_bare_grid(text):
        return "xd"
    embedded = text.partition("{")[2]  # under a comment, or in a fence of Markdown
    found = _json_format(embedded)
    return found if found != "ipuz" or "//ipuz.org/" in embedded else ""


def _is_bare_grid(text: str) -> bool:
    """Whether this is an .xd with only its grid: rows of one length, with a block among them."""
    rows = text.split() if "#" in text else []
    return len(rows) > 1 and all(len(row) == len(rows[0]) and _XD_ROW.fullmatch(row) for row in rows)


def _in_zip(data: bytes) -> tuple[str, bytes]:
    unread: list[PuzzleError] = []
    with Zip(data) as archive:
        members = [each for each in archive.members if each.file_size and "/." not in f"/{each.filename}"]
        check_members(members)
        for member in members[:20]:
            content = archive.read(member)
            try:
                return _format(content, member.filename), content
            except UnreadKind as error:
                unread.append(error)
            except PuzzleError:
                continue
    raise unread[0] if unread else _not_a_puzzle("a zip with no crossword in it")


def _not_a_puzzle(what: str) -> PuzzleError:
    return NotAPuzzle(f"This is {what}, not a crossword file such as .puz, .ipuz, .jpz, .xd or .xword.")


def _unread(what: str, advice: str = "") -> PuzzleError:
    return UnreadKind(f"This is {what}, which xwidget does not read. {advice}".strip())
