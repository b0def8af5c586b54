"""The HTML page: one file, with no script and nothing to fetch."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from pathlib import Path, PurePath
from urllib.parse import quote

from xwidget.formats.printing.fitting import SIDE_BY_SIDE, Fit, fit
from xwidget.formats.printing.options import Options, Rows, solution
from xwidget.formats.printing.worksheet import word_bank
from xwidget.language.alphabet import is_right_to_left
from xwidget.language.tags import primary
from xwidget.locales import say
from xwidget.puzzle import Puzzle, Text, Word
from xwidget.puzzle.html import to_html
from xwidget.puzzle.svg import draw

_PICTURE_LINES = "\n" * 4  # the height that the stylesheet gives a picture in a clue
STYLE = (Path(__file__).parent / "page.css").read_text(encoding="utf-8")


def page(puzzle: Puzzle, letters: Rows | None, options: Options) -> str:
    title = puzzle.title or _say(puzzle, "print.untitled")
    solved = options.letters == "solution"
    byline = " · ".join(filter(None, (puzzle.author, str(puzzle.date or ""), puzzle.copyright)))
    above = {"byline": Text.plain(byline), "name": Text.plain(_say(puzzle, "print.name") * options.name_line)}
    above |= {"prologue": puzzle.prologue, "notes": puzzle.notes}
    below = {"epilogue": puzzle.epilogue, "explanation": puzzle.explanation if solved else Text()}
    if options.word_bank:
        answers = " · ".join(word_bank(puzzle))
        above["bank"] = Text.of([(_say(puzzle, "print.bank"), "b"), (f" {answers}", "")])
    lists = _lists(puzzle) if options.clues else []
    heading = _say(puzzle, "print.solution", title=title) if solved else title
    passages = [heading, *map(str, (above | below).values()), "\n" * options.name_line]
    lines = [[str(_clue(word)) + _PICTURE_LINES * len(word.pictures) for word in words] for _, words in lists]
    sizes = fit(puzzle, passages, lines, options)
    look = options.look(sizes.cell_size)
    body = [*_sheet(heading, above, draw(puzzle, letters, look), "".join(_clues(lists, sizes)), below)]
    if options.answer_key:
        key = draw(puzzle, solution(puzzle), look)
        body += _sheet(
            _say(puzzle, "print.solution", title=title), {}, key, "", {"explanation": puzzle.explanation}
        )
    head = [
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(heading)}</title>",
        *_styles(options, sizes),
    ]
    document = [
        "<!DOCTYPE html>",
        f'<html lang="{escape(puzzle.lang)}"{_direction(puzzle)}>',
        "<head>",
        *head,
        "</head>",
    ]
    return "\n".join([*document, "<body><main>", *body, "</main></body>", "</html>", ""])


def _direction(puzzle: Puzzle) -> str:
    """The direction of the clues' script, which in a vocabulary exercise is not the grid's."""
    clues = "".join(str(word.clue) for word in puzzle.words)
    return ' dir="rtl"' if is_right_to_left(clues, puzzle.lang) else ""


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


def _sheet(
    title: str, above: dict[str, Text], grid: str, clues: str, below: dict[str, Text]
) -> Iterator[str]:
    yield '<article class="xw-crossword">'
    yield f'<h1 dir="auto">{escape(title)}</h1>'
    yield from _passages(above)
    yield f'<div class="xw-grid">{grid}</div>'
    yield clues
    yield from _passages(below)
    yield "</article>"


def _passages(texts: dict[str, Text]) -> Iterator[str]:
    return (f'<p class="xw-{name}" dir="auto">{to_html(text)}</p>' for name, text in texts.items() if text)


def _lists(puzzle: Puzzle) -> list[tuple[str, list[Word]]]:
    return [
        (heading or _say(puzzle, f"common.{direction}"), words)
        for direction, heading in zip(("across", "down"), puzzle.headings, strict=True)
        if (words := [word for word in puzzle.words if word.direction == direction])
    ]


def _clues(lists: list[tuple[str, list[Word]]], sizes: Fit) -> Iterator[str]:
    if not lists:
        return
    yield f'<div class="xw-clues {"xw-paired" if sizes.columns == SIDE_BY_SIDE else "xw-flowing"}">\n'
    for heading, words in lists:
        yield f"<section><h2>{escape(heading)}</h2><ol>\n"
        for word in words:
            number = f'<b class="xw-number">{escape(word.label or str(word.number or ""))}</b>'
            clue = to_html(_clue(word)) + "".join(
                f'<img alt="" src="{escape(src)}">' for src in word.pictures
            )
            yield f'<li class="xw-clue">{number} <span dir="auto">{clue}</span></li>\n'
        yield "</ol></section>\n"
    yield "</div>"


def _clue(word: Word) -> Text:
    return word.clue + Text.plain(f" ({word.enumeration})") if word.enumeration else word.clue


def _say(puzzle: Puzzle, key: str, **slots: str) -> str:
    return say(primary(puzzle.lang), key, **slots)
