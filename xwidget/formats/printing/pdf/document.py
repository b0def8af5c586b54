"""The data that `sheets.typ` sets: JSON, in which no text is markup."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from xwidget.formats.colours import as_hex
from xwidget.formats.printing import fitting
from xwidget.formats.printing.options import Options
from xwidget.formats.printing.pdf import fonts, typesetter
from xwidget.formats.printing.pdf.pictures import Pictures
from xwidget.formats.printing.sheets import Line, Sheet, reads_from_the_right
from xwidget.language.alphabet import is_right_to_left
from xwidget.language.tags import primary
from xwidget.notes import Tell
from xwidget.puzzle import Puzzle, Text, svg

Json = dict[str, Any]

_PAPERS = {None: "a4", "A4": "a4", "Letter": "us-letter"}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_TALL_SCRIPT = re.compile("[\u0600-\u109f]")  # from Arabic through India's to Thai and Burmese


def pdf(puzzle: Puzzle, sheets: list[Sheet], options: Options, keywords: str, tell: Tell) -> bytes:
    if options.stylesheet:
        raise ValueError("A stylesheet is for an .html page. A .pdf has none.")
    options, lang, pictures = _with_hex_colors(options), primary(puzzle.lang), Pictures()
    puzzle = pictures.in_grid(puzzle)
    clues = [line.clue for sheet in sheets for _, lines in sheet.lists for line in lines]
    data = {
        "title": _printable(sheets[0].title),
        "author": _printable(puzzle.author),
        "keywords": keywords,
        "paper": _PAPERS[options.paper],
        "lang": lang if re.fullmatch("[a-z]{2,3}", lang) else "und",
        "rtl": reads_from_the_right(puzzle),
        "tall": _is_tall("".join(map(str, clues))),
        "fonts": fonts.families(options.font, lang, typesetter.installed_fonts(), tell),
        "color": options.text_color,
        "manuscript": options.manuscript,
        "few": len(clues) <= fitting.FEW_CLUES,
        "cell": options.cell_size,
        "font": options.font_size,
        "steps": fitting.steps(puzzle, len(clues), options),
        "largest-cell": fitting.LARGEST_CELL,
        "running-on": dict(zip(("cell", "font"), fitting.RUNNING_ON, strict=True)),
        "sheets": [_sheet(puzzle, sheet, options, pictures) for sheet in sheets],
    }
    if pictures.is_one_lost:
        tell("The PDF lacks a picture that is damaged, or of an unknown kind.")
    return typesetter.typeset(data)


def _with_hex_colors(options: Options) -> Options:
    given = {name: color for name, color in vars(options).items() if name.endswith("_color") and color}
    colors: Json = {name: as_hex(color) for name, color in given.items()}
    if unknown := [name for name, color in colors.items() if not color]:
        name = unknown[0]
        raise ValueError(f"In a PDF, {name} is a colour's name, a hex code or rgb(), not {given[name]!r}.")
    return replace(options, **colors)


def _sheet(puzzle: Puzzle, sheet: Sheet, options: Options, pictures: Pictures) -> Json:
    def passages(texts: dict[str, Text]) -> list[Json]:
        return [_text(text) | {"kind": kind} for kind, text in texts.items() if text]

    return {
        "title": _text(Text.plain(sheet.title)),
        "above": passages(sheet.above),
        "grid": _grid(puzzle, sheet, options),
        "lists": [
            {"heading": _printable(heading), "lines": [_line(line, pictures) for line in lines]}
            for heading, lines in sheet.lists
        ],
        "below": passages(sheet.below),
    }


def _grid(puzzle: Puzzle, sheet: Sheet, options: Options) -> Json:
    """The drawing and its texts apart, since Typst says nothing of a letter that an SVG has no font for."""
    look = options.look(None)._replace(lettered=False)
    labels = [
        label._asdict()
        | {"text": _printable(label.text), "tall": _is_tall(label.text), "kind": kind, "color": color}
        for kind, color, labels in svg.lettering(puzzle, sheet.letters, look)
        for label in labels
    ]
    size = {"cols": puzzle.cols, "rows": svg.rows_drawn(puzzle), "side": svg.SIDE, "margin": svg.MARGIN}
    return size | {"drawing": _printable(svg.draw(puzzle, None, look)), "labels": labels}


def _line(line: Line, pictures: Pictures) -> Json:
    return {
        "label": _printable(line.label),
        "clue": _text(line.clue),
        "pictures": list(map(_printable, pictures.in_clue(line.pictures))),
        "answer": _text(Text.plain(line.answer)),
        "annotation": _text(line.annotation) if line.annotation else None,
    }


def _text(text: Text) -> Json:
    spans = [(_printable(words), styles) for words, styles in text.spans]
    return {"spans": spans, "rtl": is_right_to_left(str(text))}


def _is_tall(text: str) -> bool:
    """Whether its script needs more room above and below than Latin does."""
    return bool(_TALL_SCRIPT.search(text))


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text.replace("\t", " "))
