"""Writing .puz, which holds only the words that blocks alone make."""

from __future__ import annotations

from collections.abc import Iterator

import puz

from xwidget.errors import PuzzleError
from xwidget.formats.grids import is_placeholder
from xwidget.formats.puz import container, lock
from xwidget.formats.respelling import loose_html
from xwidget.language.accents import unaccented
from xwidget.puzzle import Cell, Direction, Progress, Puzzle, Square, Text, Word, find_fields

_MAX_REBUS_KEYS = 255
_OTHER: dict[Direction, Direction] = {"across": "down", "down": "across"}


def write(puzzle: Puzzle, passphrase: str | None = None) -> bytes:
    """The puzzle as a .puz. `passphrase` is a key of four digits, which scrambles the solution."""
    cells = [cell for _, cell in puzzle.squares()]
    saved = puzzle.saved or Progress()
    letters = dict(saved.letters)
    entries = [cell.given or letters.get(square, "") for square, cell in puzzle.squares()]
    file = puz.Puzzle()
    file.width, file.height = puzzle.cols, puzzle.rows
    title = _spelling(puzzle.title, dict(puzzle.verbatim).get("title", ""))
    file.title, file.author, file.copyright = map(_string, (title, puzzle.author, puzzle.copyright))
    file.clues = list(map(_string, _clues(puzzle)))
    file.notes = _string(
        "\n\n".join(filter(None, map(str, (puzzle.prologue, puzzle.notes, puzzle.epilogue))))
    )
    rebus, sealed = _set_solution(file, puzzle, cells)
    if passphrase and puzzle.has_solution:
        lock.scramble(file, passphrase)
        rebus, sealed = {}, lock.seal_rebus(rebus, file.solution, passphrase) if rebus else ""
    file.solution = _with_closed(file.solution, cells)
    file.fill = _with_closed("".join(_initial(entry) if entry else "-" for entry in entries), cells)
    texts = [file.title, file.author, file.copyright, file.notes, *file.clues, *rebus.values(), *entries]
    # Some programs, such as Exolve, take every file for version 1.
    is_western = all(
        text.encode(container.WESTERN, "replace").decode(container.WESTERN) == text for text in texts
    )
    file.set_version("1.3" if is_western else "2.0")
    file.encoding = container.WESTERN if is_western else "utf-8"
    file.extensions = {code: data for code, data in _sections(file, puzzle, rebus, entries) if any(data)}
    if sealed:
        file.extensions[container.SEALED_REBUS] = sealed.encode("latin-1", "replace")
    if max(map(len, file.extensions.values()), default=0) > 0xFFFF:
        raise PuzzleError("The puzzle has more rebus text than a .puz can hold.")
    if is_western and _is_misread(file, texts):
        file.extensions[container.CODE_PAGE] = container.WESTERN.encode()
    data: bytes = file.tobytes()
    return data


def _is_misread(file: puz.Puzzle, texts: list[str]) -> bool:
    """Whether reading would guess another code page, as it may where £ could be a Polish Ł."""
    if not (doubtful := [text.strip() for text in texts if not text.isascii()]):
        return False
    decode = container.Decoder(container.load(file.tobytes(), []))
    return any(decode(text.encode(container.WESTERN)) != text for text in doubtful)


def _set_solution(file: puz.Puzzle, puzzle: Puzzle, cells: list[Cell]) -> tuple[dict[int, str], str]:
    """Set the grid of one letter a square. The answers that it cannot hold come back, by place or sealed."""
    if not puzzle.has_solution:
        if puzzle.lock and puzzle.lock.scheme == lock.SCHEME:
            file.solution, rebus, file.scrambled_cksum, sealed = lock.contents(puzzle)
            file.solution_state = puz.SolutionState.Locked
            file.solution = "".join(map(_initial, file.solution))
            return rebus, sealed
        file.solution, file.solution_state = "X" * len(cells), puz.SolutionState.NotProvided
        return {}, ""
    answers = {place: cell.answer or cell.given for place, cell in enumerate(cells) if cell.open}
    file.solution = _with_closed("".join(_initial(cell.answer or cell.given) for cell in cells), cells)
    if is_placeholder(set(answers.values())):
        return answers, ""
    return {place: answer for place, answer in answers.items() if answer != file.solution[place]}, ""


def _sections(
    file: puz.Puzzle, puzzle: Puzzle, rebus: dict[int, str], entries: list[str]
) -> Iterator[tuple[bytes, bytes]]:
    saved = puzzle.saved or Progress()
    keys = dict(zip(dict.fromkeys(rebus.values()), range(_MAX_REBUS_KEYS), strict=False))
    yield container.REBUS, bytes(keys.get(rebus.get(place, ""), -1) + 1 for place in range(len(entries)))
    yield container.REBUS_TABLE, file.encode("".join(f"{key:>2}:{answer};" for answer, key in keys.items()))
    yield container.TIMER, f"{int(saved.seconds)},1".encode() if saved.seconds else b""
    revealed, pencilled = set(saved.revealed), set(saved.pencilled)
    marks = (
        container.CIRCLED * cell.circled
        | container.REVEALED * (square in revealed)
        | container.PENCILLED * (square in pencilled)
        for square, cell in puzzle.squares()
    )
    yield container.MARKS, bytes(marks)
    longer = ("" if entry == _initial(entry) != "-" else _string(entry) for entry in entries)
    yield container.REBUS_ENTRIES, b"".join(map(file.encode_zstring, longer))


def _clues(puzzle: Puzzle) -> Iterator[str]:
    """A clue for each run between blocks: those of the words that start in it, or else where to look."""
    unbarred = tuple(tuple(Cell(kind=cell.kind) for cell in row) for row in puzzle.cells)
    fields = sorted(find_fields(unbarred))
    field_at = {(field.direction, square): field for field in fields for square in field.squares}
    starting: dict[str, list[Word]] = {}
    pointers: dict[tuple[Square, ...], str] = {}
    for word in puzzle.words:
        start = word.squares[0]
        if field := field_at.get((word.direction, start)) or field_at.get((_OTHER[word.direction], start)):
            starting.setdefault(field.id, []).append(word)
            for pair in zip(word.squares, word.squares[1:], strict=False):
                pointers[pair] = f"See {field.number}-{field.direction.title()}"
    verbatim = dict(puzzle.verbatim)
    # Plain lengths can be read off the grid, but where one word ends and the next starts cannot.
    telling = any(not word.enumeration.isdigit() for word in puzzle.words if word.enumeration)
    for field in fields:
        clues = [_clue(word, verbatim.get(word.id, ""), telling) for word in starting.get(field.id, [])]
        yield " / ".join(clues) if clues else pointers.get(field.squares[:2], "")


def _clue(word: Word, verbatim: str, with_enumeration: bool) -> str:
    text = _spelling(str(word.clue), verbatim)
    return f"{text} ({word.enumeration})" if with_enumeration and word.enumeration else text


def _spelling(text: str, verbatim: str) -> str:
    """How to spell a text. HTML from a .puz goes back as it came, so that the copy has the same key."""
    return verbatim if str(loose_html(Text.plain(verbatim))) == text else text


def _with_closed(letters: str, cells: list[Cell]) -> str:
    """Write each void as a block, since other programs take its own sign, ":", for a letter."""
    return "".join(letter if cell.open else "." for letter, cell in zip(letters, cells, strict=True))


def _initial(entry: str) -> str:
    """The one byte that stands for an entry in a grid."""
    letter = unaccented(entry)[:1]
    return letter if "!" <= letter <= "~" and letter not in ".:" else "X"


def _string(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()
