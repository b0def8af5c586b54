"""Text from bytes, however an editor, a spreadsheet or a site saved it."""

from __future__ import annotations

import codecs
import re
import unicodedata

from xwidget.language.tags import primary

_LOOSE_ACCENT = re.compile(r"[\u0300-\u036f]")


def decode(data: bytes, lang: str | None = None, declared: str | None = None) -> str:
    """The text in `data`, with "\\n" line ends and accents joined to their letters. See `detect`."""
    text = data.decode(detect(data, lang, declared), "replace")
    if _LOOSE_ACCENT.search(text):  # as macOS saves them
        text = unicodedata.normalize("NFC", text)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def detect(data: bytes, lang: str | None = None, declared: str | None = None) -> str:
    """The name of the codec for `data`, as chardet finds it.

    chardet is told the encoding `declared` by the file or its server, or else the language `lang`.
    "en" tells nothing, since it is the default. An unknown `declared` is a `LookupError`.
    """
    import chardet  # slow to import, and lazy_loader.load is not safe on threads before Python 3.12.3

    era, candidates = chardet.EncodingEra, _candidates(primary(lang or "en"), declared)
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=candidates,
        # With no language, the code pages of ISO and DOS tie with Windows' on a few letters such as é and ©.
        encoding_era=era.ALL if candidates else era.MODERN_WEB | era.LEGACY_MAC | era.LEGACY_REGIONAL,
        exclude_encodings=["utf-7", "hz"],  # spelled in ASCII, where they would rewrite "+" and "~"
        prefer_superset=True,
        no_match_encoding=candidates[-1] if candidates else "cp1252",
    )
    return codecs.lookup(found["encoding"] or "utf-8").name


def _candidates(lang: str, declared: str | None) -> list[str] | None:
    """What is known, in the one form that chardet takes: its own encodings for it, the usual one last."""
    from chardet.registry import REGISTRY, lookup_encoding

    if declared and lookup_encoding(declared) is None:
        raise LookupError(f"unknown encoding: {declared}")
    pages = [page for page in REGISTRY.values() if page.languages]
    stated = [page for page in pages if declared and page.name == lookup_encoding(declared)]
    known = stated or [page for page in pages if lang != "en" and lang in page.languages]
    if not known:
        return None
    unicode = [page.name for page in REGISTRY.values() if not page.languages]
    return unicode + [name for page in reversed(known) for name in (page.name, page.superset) if name]
