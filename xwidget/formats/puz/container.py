"""The parts of a .puz as puzpy finds them, checked for being whole."""

from __future__ import annotations

import re
import struct

import puz

from xwidget.errors import PuzzleError
from xwidget.formats.limits import check_count, check_size
from xwidget.language.encoding import detect
from xwidget.notes import Notes

SECTIONS = (b"GRBS", b"RTBL", b"RUSR", b"LTIM", b"GEXT", b"XWRB", b"XWCP")
REBUS, REBUS_TABLE, REBUS_ENTRIES, TIMER, MARKS, SEALED_REBUS, CODE_PAGE = SECTIONS  # the last two are ours
WESTERN = "cp1252"  # Latin-1 as Windows and browsers have it, with curly quotes, dashes and the euro
PENCILLED, REVEALED, CIRCLED = 0x08, 0x40, 0x80

_HEADER, _SECTION_HEADER = 52, 8
# Windows' quotes, and what UTF-8, Polish and Turkish letters and a Mac's apostrophe look like in Latin-1.
_NOT_LATIN_1 = re.compile("[^\0-\x7f\xa0-\xff]|[£¥¯³¹¿ÂÃÐÝÞðýþ]|Õ(?<=[a-z]Õ)")
_SECOND_CHECKSUM, _VERSION = slice(16, 24), slice(24, 28)
_MAX_BYTES = 2**21  # puzpy sums every byte in Python


class _File(puz.Puzzle):  # type: ignore[misc]
    """A .puz that works out only the first of its header's two checksums of the same bytes."""

    def __init__(self, body: bytearray) -> None:
        super().__init__()
        self._second_checksum = int.from_bytes(body[_SECOND_CHECKSUM], "little")

    def magic_cksum(self) -> int:
        return self._second_checksum


def load(data: bytes, notes: Notes) -> puz.Puzzle:
    """Parse a .puz. Its text stays Latin-1, byte for byte, as the version is no guide to the encoding."""
    body = bytearray(data[max(data.find(puz.ACROSSDOWN + b"\0") - 2, 0) :])
    if len(body) < _HEADER:
        raise _cut_off("header")
    check_count(len(body), _MAX_BYTES, "bytes for a .puz")
    if not body[_VERSION].startswith((b"1.0", b"1.1", b"1.2")):
        body[_VERSION] = b"1.3\0"
    file, fault = _File(body), ""
    try:
        file.load(bytes(body))
    except puz.PuzzleFormatError as error:
        fault = error.message  # checksums are compared last, when every part has been read
    except (struct.error, ValueError):
        raise PuzzleError("The .puz file's header is damaged.") from None
    check_size(file.height, file.width)
    _check_whole(file, body, notes, sums_agree=not fault)
    if fault and (not fault.startswith("extension") or any(repr(code) in fault for code in SECTIONS)):
        notes.append(
            "The .puz file has a wrong checksum. It was read all the same, and may have been altered."
        )
    return file


class Decoder:
    """Decodes each string as UTF-8 if it can, since files mix encodings, else in the file's code page."""

    def __init__(self, file: puz.Puzzle) -> None:
        self._is_stated = file.extensions.get(CODE_PAGE) == WESTERN.encode()
        self.code_page = WESTERN if self._is_stated else _code_page(file)

    def __call__(self, text: str | bytes) -> str:
        if isinstance(text, str) and text.isascii() and "\r" not in text:
            return text.strip()
        data = text.encode("latin-1") if isinstance(text, str) else text
        try:
            text = data.decode(self.code_page if self._is_stated else "utf-8")
        except UnicodeDecodeError:
            text = data.decode(self.code_page, "replace")
        return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _is_latin_1(text: str) -> bool:
    """Whether `text` can be taken as the Latin-1 that version 1 declares."""
    return text.isascii() or not _NOT_LATIN_1.search(text)


def _is_utf_8(text: str) -> bool:
    data = text.encode("latin-1")
    return data.decode(errors="ignore").encode() == data


def _code_page(file: puz.Puzzle) -> str:
    """The encoding of the text that is not UTF-8."""
    sections = (file.extensions.get(code, b"").decode("latin-1") for code in (REBUS_TABLE, REBUS_ENTRIES))
    grids = (grid for grid in (file.solution, file.fill) if not grid.isascii())
    strings = (text for text in _strings(file) if text.isascii() or not _is_utf_8(text))
    text = "\n".join([*strings, *sections, *grids]).replace("\0", "")
    return "latin-1" if _is_latin_1(text) else detect(text.encode("latin-1"))


def _strings(file: puz.Puzzle) -> list[str]:
    return [file.title, file.author, file.copyright, *file.clues, file.notes]


def _check_whole(file: puz.Puzzle, body: bytearray, notes: Notes, sums_agree: bool) -> None:
    size = file.width * file.height
    if len(file.fill) < size:
        raise _cut_off("grid")
    if not sums_agree:
        ends = body.count(0, _HEADER + 2 * size)
        if ends < len(_strings(file)) - 1:
            raise _cut_off("clues")
        if ends < len(_strings(file)):
            raise _cut_off("notes")
    for code in SECTIONS:
        if (section := file.extensions.get(code)) is not None:
            unended = body.rfind(code) + _SECTION_HEADER + len(section) >= len(body) and not sums_agree
            if unended or (code in (REBUS, MARKS) and 0 < len(section) < size):
                raise _cut_off(f"{code.decode()} section")
    if file.postscript and any(code.startswith(file.postscript[:4]) for code in SECTIONS):
        if len(file.postscript) > 1:
            raise _cut_off("last section")
        # One byte is as likely to be a spare as the start of a section's name.
        notes.append(
            "The .puz file ends in a stray byte. If it was cut off there, it may lack circles or a rebus."
        )


def _cut_off(part: str) -> PuzzleError:
    return PuzzleError(f"The .puz file is cut off in its {part}.")
