"""Reading .puz."""

from __future__ import annotations

import re

import puz

from xwidget.errors import PuzzleError
from xwidget.formats.assemble import progress
from xwidget.formats.dropped import note_of_dropped
from xwidget.formats.grids import is_placeholder
from xwidget.formats.limits import MAX_REBUS, check_count
from xwidget.formats.puz import container
from xwidget.formats.puz.container import Decoder
from xwidget.formats.puz.lock import lock_of
from xwidget.formats.respelling import loose_html, respelled
from xwidget.language.guess import guess_language
from xwidget.notes import Notes
from xwidget.puzzle import BLOCK, VOID, Cell, Field, Grid, Progress, Puzzle, Text, Word, alphabet, number_grid

_LOCKED, _WITHHELD = 0x4, 0x2
_MARKUP = re.compile(r"<\S|&#?\w{1,32};")


def read(data: bytes) -> Puzzle:
    notes: Notes = []
    file = container.load(data, notes)
    decode = Decoder(file)
    clues = [decode(clue) for clue in file.clues]
    grid, rebus = _letters(file.solution, decode), _rebus(file, decode)
    lang = guess_language(grid + "".join(rebus.values()), clues)
    letters = alphabet(lang)
    withheld = file.solution_state & _WITHHELD or (is_placeholder(set(grid) - {".", ":"}) and not rebus)
    lock = None
    if file.solution_state & _LOCKED and not withheld:
        sealed = file.extensions.get(container.SEALED_REBUS, b"").decode("latin-1")
        lock = lock_of(grid.replace(":", "."), rebus, file.scrambled_cksum, sealed)
    capitals = {letter: letters.upper(letter).strip(" \0") for letter in set(grid)}
    answers = ["" if lock or withheld else capitals[letter] for letter in grid]
    for place, answer in {} if lock or withheld else rebus.items():
        answers[place] = letters.upper(answer)
    cells, fields = number_grid(_cells(file, answers))
    notes += note_of_dropped(
        f"a section named {code.decode()}"
        for code in file.extensions
        if code.isalpha() and code not in container.SECTIONS
    )
    puzzle = Puzzle(
        cells,
        _words(cells, fields, clues, notes),
        title=decode(file.title),
        author=str(loose_html(Text.plain(decode(file.author)))),
        copyright=str(loose_html(Text.plain(decode(file.copyright)))),
        notes=loose_html(Text.plain(decode(file.notes))),
        lang=lang,
        saved=progress(cells, _saved(file, decode), letters),
        lock=lock,
        reading_notes=notes,
    )
    return respelled(puzzle, loose_html) if _MARKUP.search(file.title + "".join(clues)) else puzzle


def _letters(grid: str, decode: Decoder) -> str:
    return (
        grid
        if grid.isascii()
        else "".join(c.encode("latin-1").decode(decode.code_page, "replace") for c in grid)
    )


def _rebus(file: puz.Puzzle, decode: Decoder) -> dict[int, str]:
    """The whole answers of the squares that have one in the table, by place."""
    keys = file.extensions.get(container.REBUS, b"")[: len(file.solution)]
    if not any(keys):
        return {}
    if container.REBUS_TABLE not in file.extensions:
        raise PuzzleError("The .puz file is cut off: it has rebus squares, and no table of their answers.")
    pairs = (entry.partition(":") for entry in decode(file.extensions[container.REBUS_TABLE]).split(";"))
    table = {key.strip().lstrip("0") or "0": answer.strip() for key, _, answer in pairs if answer.strip()}
    check_count(max(map(len, table.values()), default=0), MAX_REBUS, "characters in one square")
    return {place: table[str(key - 1)] for place, key in enumerate(keys) if str(key - 1) in table}


def _cells(file: puz.Puzzle, answers: list[str]) -> Grid:
    closed = {".": BLOCK, ":": BLOCK if file.puzzletype == puz.PuzzleType.Diagramless else VOID}
    plain = {answer: Cell(answer) for answer in set(answers)}
    cells = [
        closed.get(letter) or plain[answer] for letter, answer in zip(file.solution, answers, strict=True)
    ]
    for place, marks in enumerate(file.extensions.get(container.MARKS, b"")[: len(cells)]):
        if marks & container.CIRCLED and cells[place].open:
            cells[place] = Cell(answers[place], circled=True)
    return tuple(tuple(cells[start : start + file.width]) for start in range(0, len(cells), file.width))


def _words(cells: Grid, fields: list[Field], clues: list[str], notes: Notes) -> tuple[Word, ...]:
    """The words with their clues, which are one list in the order of the numbers, across first."""
    mismatch = f"The .puz file has {len(clues)} clues, and its grid has {len(fields)} words"
    if len(clues) < len(fields):
        raise PuzzleError(f"{mismatch}.")
    if any(clues[len(fields) :]):
        notes.append(f"{mismatch}, so some clues may be misplaced.")
    # With its answer filled in here, a word need not be made a second time by the puzzle.
    return tuple(
        Word(
            *field, Text.plain(clue), "".join([cells[row][col].answer for row, col in field.squares]) or None
        )
        for field, clue in zip(sorted(fields), clues, strict=False)
    )


def _saved(file: puz.Puzzle, decode: Decoder) -> Progress | None:
    entries = {
        place: entry for place, entry in enumerate(_letters(file.fill, decode)) if entry not in "-.: \0"
    }
    longer = file.extensions.get(container.REBUS_ENTRIES, b"").split(b"\0")[: len(file.fill)]
    entries |= {place: decode(entry) for place, entry in enumerate(longer) if entry}
    timer = re.match(rb"[0-9]{1,9}", file.extensions.get(container.TIMER, b""))
    if not entries and not timer:
        return None
    marks = list(enumerate(file.extensions.get(container.MARKS, b"")))
    return Progress(
        tuple((divmod(place, file.width), entry) for place, entry in entries.items()),
        revealed=tuple(divmod(place, file.width) for place, mark in marks if mark & container.REVEALED),
        pencilled=tuple(divmod(place, file.width) for place, mark in marks if mark & container.PENCILLED),
        seconds=float(timer[0]) if timer else 0.0,
    )
