"""Reading Crossword Compiler's XML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from xwidget.errors import PuzzleError
from xwidget.formats import supplement
from xwidget.formats.assemble import assemble, directions, headings, web_address
from xwidget.formats.clues import ListedClue, Squares
from xwidget.formats.colours import shade_of
from xwidget.formats.dropped import note_of_dropped
from xwidget.formats.grids import GridBuilder, without_placeholder
from xwidget.formats.jpz import extras
from xwidget.formats.jpz.markup import count_tags, text_of
from xwidget.formats.jsontree import parse_json
from xwidget.formats.limits import MAX_CLUES, MAX_WORD_SQUARES, check_count, check_tags
from xwidget.formats.respelling import loose_escapes, respelled
from xwidget.formats.xmltree import parse_xml
from xwidget.puzzle import MAX_SIDE, Cell, Direction, Photo, Progress, Puzzle, Square, Text

BLOCK_SIGNS = (".", "#")

_RANGE = re.compile(r"\s*([0-9]{1,9})(?:\s*-\s*([0-9]{1,9}))?\s*")
_BARS = {"top-bar": "T", "right-bar": "R", "bottom-bar": "B", "left-bar": "L"}
_LEAST_XS = 26  # more than a mini has: small demonstration files do mean X for every answer
_STOCK_MESSAGE = "Congratulations"


def read(data: bytes) -> Puzzle:
    root = parse_xml(data)
    check_tags(count_tags(root))
    sheet, crossword, grid = _parts(root)
    builder = GridBuilder(_whole(grid, "height"), _whole(grid, "width"))
    squares = {_square(cell, builder): cell for cell in grid.iterfind("cell")}
    if not squares:
        raise PuzzleError("The grid has no cells.")
    words = _words(crossword)
    in_words = set().union(*words.values())
    for square, element in squares.items():
        bars = "".join(side for name, side in _BARS.items() if extras.is_true(element, name))
        builder.put(square, _cell(element, square in in_words), bars)
    lists = [clues for clues in crossword.iterfind("clues") if clues.find("clue") is not None]
    titles = [str(text_of(clues.find("title"))) for clues in lists]
    ways = directions(titles)
    # In an arrow-word the clues sit in squares of the grid.
    groups = [*zip(lists, ways, strict=True), (grid, None)]
    puzzle = assemble(
        without_placeholder(builder.freeze(), _LEAST_XS),
        list(_clues(words, groups)),
        saved=_saved(root, squares),
        headings=headings(dict(zip(ways, titles, strict=True))),
        prologue=text_of(sheet.find("instructions"), keep_lines=True),
        notes=text_of(sheet.find("metadata/description"), keep_lines=True),
        explanation=_explanation(root),
        marks=tuple(extras.marks(squares)),
        pictures=tuple(_pictures(squares)),
        title=_detail(sheet, "title"),
        author=_detail(sheet, "creator"),
        copyright=_detail(sheet, "copyright") or _detail(sheet, "rights"),
        editor=_detail(sheet, "editor"),
        publisher=_detail(sheet, "publisher"),
        url=web_address(_detail(sheet, "identifier")),
        lang=sheet.get("lang", "")[:35],
        reading_notes=note_of_dropped(extras.dropped(sheet)),
    )
    return supplement.restore(
        respelled(puzzle, loose_escapes), parse_json(root.findtext("supplement") or "{}")
    )


def _parts(root: Element) -> tuple[Element, Element, Element]:
    """The puzzle, the element that names its kind, and the grid."""
    sheet = next(root.iter("rectangular-puzzle"), root)
    for kind in sheet:
        if (grid := kind.find("grid")) is not None:
            if kind.tag != "crossword":
                raise PuzzleError(f"This is not a crossword: the file's kind of puzzle is {kind.tag[:40]}.")
            return sheet, kind, grid
    raise PuzzleError("The Crossword Compiler file has no grid.")


def _detail(sheet: Element, name: str) -> str:
    return str(text_of(sheet.find(f"metadata/{name}")))


def _explanation(root: Element) -> Text:
    message = text_of(root.find("applet-settings/completion"), keep_lines=True)
    stock = str(message).startswith(_STOCK_MESSAGE) and len(str(message)) < 56
    return Text() if stock else message


def _whole(element: Element, name: str) -> int:
    if not (match := _RANGE.fullmatch(element.get(name, ""))):
        raise PuzzleError(f"A <{element.tag}> in the file has no number for its {name}.")
    return int(match[1])


def _square(cell: Element, builder: GridBuilder) -> Square:
    row, col = _whole(cell, "y") - 1, _whole(cell, "x") - 1
    if not (0 <= row < builder.rows and 0 <= col < builder.cols):
        raise PuzzleError(
            f"The cell at x={col + 1}, y={row + 1} is outside the {builder.cols}×{builder.rows} grid."
        )
    return row, col


def _cell(element: Element, in_word: bool) -> Cell:
    """Read a cell. Some programs mark a block only by its solution; in a word, that sign is an answer."""
    kind, answer = element.get("type", "").lower(), element.get("solution", "").strip()
    shown = kind == "clue" or extras.is_true(element, "hint")
    given = (element.get("solve-state", "").strip() or answer) if shown else ""
    if kind == "void":
        cell = Cell(kind="void")
    elif (
        kind == "block" or (kind == "clue" and not given) or (answer in BLOCK_SIGNS and not (kind or in_word))
    ):
        cell = Cell(kind="block")
    else:
        cell = Cell(answer, element.get("number", "").strip(), given=given)
    shade = shade_of(element.get("background-color", ""), cell.kind)
    return cell._replace(circled=element.get("background-shape", "") not in ("", "none"), shade=shade)


def _pictures(squares: dict[Square, Element]) -> Iterator[Photo]:
    """The grid's pictures. The cell of one may span several squares, as `x="1-3" y="1-2"`."""
    for square, cell in squares.items():
        if src := extras.square_picture(cell):
            yield Photo(src, *square, len(_range(cell, "y")), len(_range(cell, "x")))


def _saved(root: Element, squares: dict[Square, Element]) -> Progress:
    timer = root.find("applet-settings/timer")
    seconds = _RANGE.match("" if timer is None else timer.get("initial-value", ""))
    return Progress(
        tuple((square, cell.get("solve-state", "").strip()) for square, cell in squares.items()),
        revealed=tuple(square for square, cell in squares.items() if cell.get("solve-status") == "revealed"),
        pencilled=tuple(square for square, cell in squares.items() if cell.get("solve-status") == "pencil"),
        seconds=float(seconds[1]) if seconds else 0.0,
    )


def _clues(words: dict[str, Squares], groups: list[tuple[Element, Direction | None]]) -> Iterator[ListedClue]:
    clues = [(clue, way) for group, way in groups for clue in group.iter("clue")]
    check_count(len(clues), MAX_CLUES, "clues")
    for clue, way in clues:
        yield ListedClue(
            way,
            clue.get("number", "").strip(),
            text_of(clue),
            words.get(clue.get("word", ""), ()),
            enumeration=clue.get("format", ""),
            pointer=bool(clue.get("is-link")),
            pictures=extras.clue_pictures(clue),
            asides=tuple((kind, clue.get(name, "")) for kind, name in extras.ASIDE_ATTRIBUTES.items()),
        )


def _words(crossword: Element) -> dict[str, Squares]:
    words, total = {}, 0
    for word in crossword.iterfind("word"):
        squares: list[Square] = []
        for span in map(_span, (word, *word.iterfind("cells"))):
            check_count(total := total + len(span), MAX_WORD_SQUARES, "squares in its words")
            squares += span
        words[word.get("id", "")] = tuple(squares)
    return words


def _span(part: Element) -> Squares:
    """The squares of `x="1-4" y="2"`, which may run backwards."""
    if part.get("x") is None:
        return ()
    return tuple((row, col) for row in _range(part, "y") for col in _range(part, "x"))


def _range(part: Element, name: str) -> range:
    match = _RANGE.fullmatch(part.get(name, ""))
    first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not (0 < first <= MAX_SIDE and 0 < last <= MAX_SIDE):
        raise PuzzleError(f'A word has a square outside the grid: {name}="{part.get(name, "")[:20]}".')
    return range(first - 1, last) if first <= last else range(first - 1, last - 2, -1)
