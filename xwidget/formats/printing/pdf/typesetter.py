"""Running Typst, which is an extra."""

from __future__ import annotations

import json
import re
import tempfile
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from xwidget.errors import MissingFont, MissingTypesetter, PuzzleError
from xwidget.formats.printing.pdf.fonts import FOR_DEVANAGARI

_TEMPLATE = Path(__file__).with_name("sheets.typ")
_WITH_NO_FONT = re.compile('the text `"(.+?)"` could not be displayed')
_BOXES = re.compile(rb"/BaseFont ?/[A-Z]{6}\+\.?LastResort")  # macOS's font, which has a box for every letter
_ESCAPED = re.compile(r"\\u\{([0-9a-f]+)\}")
# Typst's font for mathematics has Devanagari's letters, but does not join them.
_MATHEMATICS, _DEVANAGARI = re.compile(rb"/BaseFont ?/[A-Z]{6}\+NewCMMath"), re.compile("[\u0904-\u0939]")
_LETTERS_NAMED = 8


def installed_fonts() -> list[str]:
    """The families that Typst carries, and those of this computer."""
    return list(_fonts().families())


def typeset(data: dict[str, Any]) -> bytes:
    """Set the template with `data`. A letter that no font has is a `MissingFont`."""
    typst = _typst()
    try:
        # PDF/A allows no box in place of a letter, so Typst refuses where it would print one.
        document = _compile(data, ["a-2b"])
    except typst.TypstError as error:
        if lacking := _WITH_NO_FONT.findall(error.diagnostic):
            raise _missing_font(list(map(_unescaped, lacking))) from None
        try:  # it also refuses a few fonts and pictures that a plain PDF takes
            document = _compile(data, [])
        except typst.TypstError as cause:
            raise PuzzleError(f"The PDF cannot be made: {cause.message}.") from None
    if _BOXES.search(document):
        raise _missing_font([])
    is_unjoined = _MATHEMATICS.search(document) and not any(map(FOR_DEVANAGARI.search, data["fonts"]))
    if is_unjoined and (letters := _DEVANAGARI.findall(json.dumps(data, ensure_ascii=False))):
        raise _missing_font(letters)
    return document


def _compile(data: dict[str, Any], standards: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as empty:  # the only folder in which Typst may look for a file
        document: bytes = _typst().compile(
            _TEMPLATE.read_bytes(),
            root=empty,
            font_paths=_fonts(),
            sys_inputs={"data": json.dumps(data)},
            pdf_standards=standards,
        )
    return document


def _unescaped(quoted: str) -> str:
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), quoted)


def _missing_font(texts: list[str]) -> MissingFont:
    _fonts.cache_clear()  # so that a font which is installed now is found with no restart
    letters = " ".join(list(dict.fromkeys(texts))[:_LETTERS_NAMED]) or "□"
    return MissingFont(
        f"No PDF was made, since this computer has no font for {letters}. Install one, such as Noto Sans for "
        "that script, and try again. On Debian or Ubuntu: apt install fonts-noto-core fonts-noto-cjk "
        "fonts-noto-color-emoji. Or write an .html, and print it from a browser.",
        letters,
    )


@cache
def _fonts() -> Any:
    return _typst().Fonts()


def _typst() -> ModuleType:
    try:
        import typst
    except ImportError:
        raise MissingTypesetter(
            'A PDF needs an extra: pip install "xwidget[pdf]". In JupyterLite and on Windows on ARM, which '
            "it does not support, write an .html and print it from a browser."
        ) from None
    return typst
