"""Which fonts a PDF is set in. A letter that none of them has is taken from any font that has it."""

from __future__ import annotations

import re
from collections.abc import Collection

from xwidget.formats.printing.options import Options
from xwidget.notes import Tell

# Each has the usual names on Linux, macOS and Windows. Typst carries Libertinus Serif and DejaVu Sans Mono.
_GENERIC = {
    "sans-serif": ("Helvetica", "Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans"),
    "serif": ("Libertinus Serif",),
    "monospace": ("DejaVu Sans Mono",),
}
_OF_LANGUAGE = {  # these share characters, and draw them differently
    "ja": ("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic"),
    "ko": ("Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic"),
    "zh": ("Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Microsoft YaHei"),
}
_FOR_OTHER_SCRIPTS = (
    *("Noto Sans Hebrew", "Noto Sans Arabic", "Noto Sans Devanagari", "Noto Sans Tamil", "Noto Sans Thai"),
    *("Arial", "Tamil Sangam MN", "Thonburi", "Nirmala UI", "Leelawadee UI"),
    *("DejaVu Sans", "Libertinus Serif"),
)
FOR_DEVANAGARI = re.compile("Devanagari|Nirmala|Mangal|FreeSerif")


def families(css: str, lang: str, installed: Collection[str], tell: Tell) -> list[str]:
    """The installed families to try for each letter, beginning with those of a CSS list of fonts."""
    known = {name.lower() for name in installed}
    named = [name.strip(" '\"") for name in css.split(",")]
    asked = [each for name in named for each in _GENERIC.get(name.lower(), (name,)) if each.lower() in known]
    if not asked and css != Options.font:
        tell(f"This computer has no font {css}, so the PDF is set in another.")
    others = (*_GENERIC["sans-serif"][:-1], *_OF_LANGUAGE.get(lang, ()), *_FOR_OTHER_SCRIPTS)
    others += tuple(filter(FOR_DEVANAGARI.search, installed))
    return list(dict.fromkeys([*asked, *(name for name in others if name.lower() in known)]))
