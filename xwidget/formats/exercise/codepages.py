"""The text of a word list, which may be too short to tell its own code page."""

from __future__ import annotations

import codecs
import re
import warnings

from xwidget.encoding import decode, detect
from xwidget.errors import PuzzleWarning
from xwidget.puzzle import alphabet

_CODE_PAGES = {
    "tr": ("cp1254", "cp857", "mac_turkish"),
    "pl": ("cp1250", "iso8859_2", "cp852", "mac_latin2"),
    **dict.fromkeys(("cs", "hr", "hu", "ro", "sk", "sl"), ("cp1250",)),
    **dict.fromkeys(("bg", "ru", "uk"), ("cp1251",)),
    **dict.fromkeys(("et", "lt", "lv"), ("cp1257",)),
    "el": ("cp1253",),
}
_NAMES = {"pl": "Polish", "tr": "Turkish"}
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{2,}+")
_PUNCTUATION = re.compile("[„“”‘’«»–—…°\\xa0]")
# What Polish and Turkish letters become in the western code page, where no western word has them.
_GARBLED = re.compile(r"[¹³£¥¯][^\W\d]|\w¿|^¿[a-z]|\w{3}[¹³£¥¯]|[ŸþðýÞÐÝ\ufffd]|[œŒ](?![uiUI])")


def decode_list(data: bytes, lang: str) -> str:
    """English is the default, so it says nothing of the code page; any other language does."""
    if _is_utf8(data) or b"\0" in data:
        return decode(data)
    if lang in _CODE_PAGES:
        own = _letters(lang)
        readings = (data.decode(page, "replace") for page in _CODE_PAGES[lang])
        return decode(max(readings, key=lambda text: sum(map(text.count, own))).encode())
    data = data.removeprefix(codecs.BOM_UTF8)
    page = detect(data) if len(data) > 60 else "cp1252"
    if lang == "en" and page == "cp1252":
        page = _likelier(data, page)
    return decode(data.decode(page, "replace").encode())


def _likelier(data: bytes, western: str) -> str:
    """The western code page, or one in which the same bytes are all letters of one language."""
    words = [word for word in dict.fromkeys(_WORD.findall(data)) if not word.isascii()]
    for lang, name in _NAMES.items():
        page = _CODE_PAGES[lang][0]
        differing = [
            word for word in words if word.decode(page, "replace") != word.decode("cp1252", "replace")
        ]
        garbled = [word for word in differing if _GARBLED.search(word.decode("cp1252", "replace"))]
        # Beside garbled words, a borrowed one such as "café" does not speak against the language.
        letters = b"".join(differing if garbled else words).decode(page, "replace")
        if differing and _letters(lang).issuperset(_PUNCTUATION.sub("", letters)):
            pages = (page, western) if garbled else (western, page)
            taken, rival = ((garbled or differing)[0][:30].decode(page, "replace") for page in pages)
            warnings.warn(
                f"The word list's encoding is ambiguous: “{taken}” could be “{rival}”. "
                f'Pass lang="{lang}" if it is in {name}, or save it as CSV UTF-8.',
                PuzzleWarning,
                stacklevel=6,
            )
            return pages[0]
    return western


def _letters(lang: str) -> set[str]:
    capitals = "".join(alphabet(lang).keys)
    return set(capitals + capitals.lower() + "ı")


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
