"""Text from bytes, however an editor or an old program saved it."""

from __future__ import annotations

import codecs
import re
import unicodedata

from xwidget.errors import PuzzleError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARATION = re.compile(rb"""\s*+<\?xml[^>]{0,80}?encoding\s*=\s*["']([\w.:-]{1,40})["']""")
_POLISH = re.compile(rb"[A-Za-z\xea\xf3][\xa3\xa5\xaf\xb3\xb9\xbf\x9f][A-Za-z\xe6\xea\xf3]")  # łąż mid-word
_MORE_POLISH = re.compile(rb"[\x8c\x9c\x9f\xa5\xaf\xb3\xb9\xc6\xca\xe6\xea]")  # Ł and ż alone may be £ and ¿
# Ğ İ Ş ğ ı ş in a word. Icelandic has Ð Ý Þ ð ý þ there, and an English clue may name one alone.
_TURKISH = re.compile(rb"[\xd0\xdd\xde\xf0\xfd\xfe](?:(?=[A-Za-z])|(?<=[A-Za-z].))")
_ACUTE = re.compile(rb"[\xc1\xcd\xd3\xda\xe1\xed\xf3\xfa]")  # Á Í Ó Ú, which Turkish lacks
_LOOSE_ACCENT = re.compile(r"[\u0300-\u036f]")
# Bytes that Windows leaves unused, or a Mac's apostrophe or é after a small letter.
_MAC = re.compile(rb"[\x81\x8d\x8f\x90\x9d]|[a-z][\xd5\x8e]")
_SAMPLE = 2**18


def decode(data: bytes) -> str:
    """Go by a byte order mark, else UTF-8, an XML declaration or a code page. Lines end in "\\n"."""
    if wide := _wide_encoding(data):
        text = data.decode(wide, "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = _declared(data) or data.decode(code_page(data), "replace")
    if _LOOSE_ACCENT.search(text):  # as macOS saves them
        text = unicodedata.normalize("NFC", text)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def code_page(data: bytes) -> str:
    """The likeliest one-byte encoding of text that names none."""
    if _POLISH.search(data) and _MORE_POLISH.search(data):
        return "cp1250"
    turkish = len(_TURKISH.findall(data, 0, _SAMPLE))
    enough = 1 if b"\xfd" in data or b"\xdd" in data else 4  # Turkish seldom goes far without ı or İ
    if turkish >= enough and turkish > 2 * len(_ACUTE.findall(data, 0, _SAMPLE)):
        return "cp1254"
    return "mac_roman" if _MAC.search(data) else "cp1252"


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    zeros = "".join("x" if byte else "0" for byte in data[:4])
    return {"x0x0": "utf-16-le", "0x0x": "utf-16-be"}.get(zeros)


def _declared(data: bytes) -> str | None:
    if not (declaration := _DECLARATION.match(data)):
        return None
    name = declaration[1].decode()
    try:
        encoding = codecs.lookup(name).name
        if encoding.startswith("utf") or encoding in ("ascii", "idna", "punycode") or "escape" in encoding:
            return None
        # As in browsers: what claims to be Latin-1 or Latin-5 holds Windows' quotes and dashes.
        return data.decode({"iso8859-1": "cp1252", "iso8859-9": "cp1254"}.get(encoding, encoding), "replace")
    except (LookupError, ValueError):
        raise PuzzleError(f"The file declares an unknown encoding, {name!r}.") from None
