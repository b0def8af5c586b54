"""The HTML page: one file, with no script and nothing to fetch."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from pathlib import Path, PurePath
from urllib.parse import quote

from xwidget.formats.printing.fitting import SIDE_BY_SIDE, Fit, fit
from xwidget.formats.printing.options import Options
from xwidget.formats.printing.sheets import Line, Sheet, reads_from_the_right
from xwidget.puzzle import Puzzle, Text
from xwidget.puzzle.html import to_html
from xwidget.puzzle.svg import draw

_PICTURE_LINES = "\n" * 4  # the height that the stylesheet gives a picture in a clue
STYLE = (Path(__file__).parent / "page.css").read_text(encoding="utf-8")


def page(puzzle: Puzzle, sheets: list[Sheet], options: Options) -> str:
    first = sheets[0]
    passages = [first.title, *map(str, (first.above | first.below).values()), "\n" * options.name_line]
    lists = [
        [str(line.clue) + _PICTURE_LINES * len(line.pictures) for line in lines] for _, lines in first.lists
    ]
    sizes = fit(puzzle, passages, [] if options.manuscript else lists, options)
    look = options.look(sizes.cell_size)
    body: list[str] = []
    for sheet in sheets:
        clues = _manuscript(sheet) if options.manuscript else _clues(sheet, sizes)
        body += _sheet(sheet, draw(puzzle, sheet.letters, look), "".join(clues))
    direction = ' dir="rtl"' if reads_from_the_right(puzzle) else ""
    head = [
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(first.title)}</title>",
        *_styles(options, sizes),
    ]
    document = [
        "<!DOCTYPE html>",
        f'<html lang="{escape(puzzle.lang)}"{direction}>',
        "<head>",
        *head,
        "</head>",
    ]
    return "\n".join([*document, "<body><main>", *body, "</main></body>", "</html>", ""])


def _styles(options: Options, sizes: Fit) -> Iterator[str]:
    """The page's styles. Its own sizes are variables, so that pages can share a stylesheet."""
    variables = {
        "font": options.font,
        "font-size": f"{sizes.font_size:g}pt",
        "text-color": options.text_color,
        "columns": sizes.columns,
    }
    declarations = " ".join(f"--xw-{name}: {value};" for name, value in variables.items())
    paper = f" @page {{ size: {options.paper}; }}" if options.paper else ""
    yield f"<style>:root {{ {declarations} }}{paper}</style>"
    if options.stylesheet:
        yield f'<link rel="stylesheet" href="{quote(PurePath(options.stylesheet).as_posix())}">'
    else:
        yield f"<style>\n{STYLE}</style>"


def _sheet(sheet: Sheet, grid: str, clues: str) -> Iterator[str]:
    yield '<article class="xw-crossword">'
    yield f'<h1 dir="auto">{escape(sheet.title)}</h1>'
    yield from _passages(sheet.above)
    yield f'<div class="xw-grid">{grid}</div>'
    yield clues
    yield from _passages(sheet.below)
    yield "</article>"


def _passages(texts: dict[str, Text]) -> Iterator[str]:
    return (f'<p class="xw-{name}" dir="auto">{to_html(text)}</p>' for name, text in texts.items() if text)


def _clues(sheet: Sheet, sizes: Fit) -> Iterator[str]:
    if not sheet.lists:
        return
    yield f'<div class="xw-clues {"xw-paired" if sizes.columns == SIDE_BY_SIDE else "xw-flowing"}">\n'
    for heading, lines in sheet.lists:
        yield f"<section><h2>{escape(heading)}</h2><ol>\n"
        yield from (f'<li class="xw-clue">{_clue(line)}</li>\n' for line in lines)
        yield "</ol></section>\n"
    yield "</div>"


def _manuscript(sheet: Sheet) -> Iterator[str]:
    for heading, lines in sheet.lists:
        yield f'<section class="xw-manuscript"><h2>{escape(heading)}</h2><ol>\n'
        for line in lines:
            answer = f'<span class="xw-answer" dir="auto">{escape(line.answer)}</span>'
            yield f'<li class="xw-clue">{_clue(line)} {answer}</li>\n'
        yield "</ol></section>\n"


def _clue(line: Line) -> str:
    text = to_html(line.clue) + "".join(f'<img alt="" src="{escape(src)}">' for src in line.pictures)
    if line.annotation:
        text += f'<i class="xw-annotation" dir="auto">{to_html(line.annotation)}</i>'
    return f'<b class="xw-number">{escape(line.label)}</b> <span dir="auto">{text}</span>'
