"""Which format some bytes are in. A file's name is never asked."""

from __future__ import annotations

import io
import re
import zipfile
import zlib

from xwidget.encoding import decode
from xwidget.errors import PuzzleError
from xwidget.formats.limits import MAX_BYTES, check_bytes

_PUZ = b"ACROSS&DOWN\0"
_JSON = re.compile(r"(?:[\w.]{1,40}\s*+\(\s*+)?\{")
_PROLOGUE = re.compile(r"(?:\s++|<\?.*?\?>|<!--.*?-->)*+", re.DOTALL)
_ROOT = re.compile(r"<(?:!DOCTYPE\s++)?(?:[\w-]++:)?([\w-]++)(?=[\s/>\[])", re.IGNORECASE)
_XD = re.compile(
    r"^[ \t]*+(?:[AD][0-9]++\.|## *+(?:grid|metadata)|(?:title|author): )", re.MULTILINE | re.IGNORECASE
)
_ROW = re.compile(r"[\w#.]{2,}")
_XML_ROOTS = {
    "crossword": "xword",
    "crossword-compiler": "jpz",
    "crossword-compiler-applet": "jpz",
    "rectangular-puzzle": "jpz",
}
_FOREIGN = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a PNG image",
    b"\xff\xd8\xff": "a JPEG image",
    b"GIF8": "a GIF image",
    b"\x1f\x8b": "a gzip archive",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"<ACROSS PUZZLE": "Across Lite's text source for a .puz",
}


def identify(data: bytes) -> tuple[str, bytes]:
    """The name of the format, and its bytes: those inside, if `data` is a zip."""
    if data.startswith(b"PK\x03\x04"):
        return _in_zip(data)
    return _format(data), data


def _format(data: bytes) -> str:
    for signature, name in _FOREIGN.items():
        if data.startswith(signature):
            raise _not_a_puzzle(name)
    if _PUZ in data or _PUZ.startswith(data[2:13] or b"-"):
        return "puz"
    text = decode(data[: 2**20]).lstrip()
    if not text:
        raise PuzzleError("The file is empty.")
    if _JSON.match(text):
        return "ipuz"
    body = _PROLOGUE.sub("", text, count=1)
    if root := _ROOT.match(body):
        if root[1] in _XML_ROOTS:
            return _XML_ROOTS[root[1]]
        raise _not_a_puzzle(
            "a web page" if root[1].lower() == "html" else f"XML of the kind <{root[1][:40]}>"
        )
    if _XD.search(text) or _is_bare_grid(text):
        return "xd"
    if "//ipuz.org/" in text.partition("{")[2]:  # under a comment, or in a fence of Markdown
        return "ipuz"
    if text.startswith("<"):
        raise PuzzleError("The file is cut off or damaged: its XML has no root element.")
    raise _not_a_puzzle("binary data" if "\0" in text else "plain text")


def _is_bare_grid(text: str) -> bool:
    """Rows of one length, with a block among them, are an .xd that has nothing else yet."""
    rows = text.split()
    return "#" in text and len(rows) > 1 and all(len(r) == len(rows[0]) and _ROW.fullmatch(r) for r in rows)


def _in_zip(data: bytes) -> tuple[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [m for m in archive.infolist() if m.file_size and "/." not in f"/{m.filename}"]
            check_bytes(sum(member.file_size for member in members), what="Unzipped, the file")
            for member in members[:20]:
                # Only these two are unpacked a little at a time, whatever size the header claims.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise PuzzleError("The zip is packed by an unusual method. Unzip it first.")
                with archive.open(member) as stream:
                    content = stream.read(MAX_BYTES)
                try:
                    return _format(content), content
                except PuzzleError:
                    continue
    except RuntimeError:
        raise PuzzleError("The zip needs a password, or a newer program. Unzip it first.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError):
        raise PuzzleError("The zip is cut off or damaged.") from None
    raise _not_a_puzzle("a zip with no crossword in it")


def _not_a_puzzle(what: str) -> PuzzleError:
    return PuzzleError(f"This is {what}, not a crossword file (.puz, .ipuz, .jpz, .xd or .xword).")
