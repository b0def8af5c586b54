"""Text from bytes, however an editor, a spreadsheet or a site saved it."""

from __future__ import annotations

import codecs
import re
import unicodedata

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Offered more code pages than these, chardet takes the "déjà vu" of an English text for Russian.
_USUAL = ("cp1252", "cp1250", "cp1254", "mac_roman")
_BY_LANGUAGE = {
    "tr": ("cp1254", "cp857", "mac_turkish"),
    "pl": ("cp1250", "iso8859_2", "cp852", "mac_latin2"),
    **dict.fromkeys(("cs", "hr", "hu", "ro", "sk", "sl"), ("cp1250", "iso8859_2")),
    **dict.fromkeys(("da", "de", "es", "fi", "fr", "it", "nl", "no", "pt", "sv"), ("cp1252", "mac_roman")),
    **dict.fromkeys(("bg", "ru", "uk"), ("cp1251", "koi8-r")),
    **dict.fromkeys(("et", "lt", "lv"), ("cp1257",)),
    **dict.fromkeys(("ar", "fa"), ("cp1256",)),
    "el": ("cp1253",),
    "he": ("cp1255",),
}
# As in browsers: what claims to be Latin-1 or Latin-5 holds Windows' quotes and dashes.
_MEANT = {"iso8859-1": "cp1252", "iso8859-9": "cp1254"}
_LOOSE_ACCENT = re.compile(r"[\u0300-\u036f]")


def decode(data: bytes, lang: str | None = None, declared: str | None = None) -> str:
    """The text in `data`, with "\\n" line ends and accents joined to their letters. See `detect`."""
    text = data.decode(detect(data, lang, declared), "replace")
    if _LOOSE_ACCENT.search(text):  # as macOS saves them
        text = unicodedata.normalize("NFC", text)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def detect(data: bytes, lang: str | None = None, declared: str | None = None) -> str:
    """The name of the codec for `data`: a Unicode one, or else a code page.

    The code page is the one `declared` by the file or its server, or one used for the language `lang`,
    or any usual one. "en" narrows nothing, since it is the default. An unknown `declared` is a `LookupError`.
    """
    import chardet  # slow to import, and lazy_loader.load is not safe on threads before Python 3.12.3

    pages = _BY_LANGUAGE.get((lang or "").lower().partition("-")[0], _USUAL)
    if declared and (name := codecs.lookup(declared).name) not in _UNICODE:
        pages = (_MEANT.get(name, name),)
    try:
        found = chardet.detect(
            data, max_bytes=len(data) + 1, include_encodings=_UNICODE + pages, no_match_encoding=pages[0]
        )
    except ValueError:
        raise LookupError(f"unknown encoding: {declared}") from None
    return codecs.lookup(found["encoding"] or "utf-8").name
