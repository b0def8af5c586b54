"""What a format has no field for, as JSON that other programs pass over.

A writer reads its own file back and puts the difference here, so most files need no supplement.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.assemble import progress, web_address
from xwidget.formats.limits import MAX_MARK, MAX_WORD_SQUARES, check_count
from xwidget.puzzle import PUBLICATION, Lock, Mark, Photo, Progress, Puzzle, Square, Text, Word
from xwidget.puzzle.extras import is_embedded
from xwidget.puzzle.marks import CORNERS

VERSION = 1


def difference(puzzle: Puzzle, plain: Puzzle, pointers: Sequence[str] = ()) -> dict[str, Any]:
    """What `plain`, read from a file that lists the same words in order, lacks of `puzzle`.

    `pointers` are the ids of lines that were added for other programs, which `restore` takes out again.
    """
    wanted = replace(puzzle, lock=None) if puzzle.has_solution else puzzle
    found = _changes(wanted, plain, _DETAILS)
    if len(plain.words) == len(puzzle.words):
        pairs = zip(puzzle.words, plain.words, strict=True)
        if words := {old.id: changes for new, old in pairs if (changes := _changes(new, old, _WORD))}:
            found["words"] = words
    if pointers:
        found["pointers"] = pointers
    if _numbers(puzzle) != _numbers(plain):
        found["numbers"] = _numbers(puzzle)
    if len(answers := _answers(puzzle)) == 1 and answers != _answers(plain):
        found["every_answer"] = answers.pop()  # a true solution that looks like a placeholder
    return {"version": VERSION, **found} if found else {}


def restore(plain: Puzzle, supplement: Any) -> Puzzle:
    """`plain` with its supplement. One from a later version is passed over, as other programs do."""
    if not isinstance(supplement, dict) or supplement.get("version") != VERSION:
        return plain
    try:
        details = _values(supplement, _DETAILS)
        changes = supplement.get("words", {})
        words = tuple(replace(word, **_values(changes.get(word.id, {}), _WORD)) for word in plain.words)
        pointers = set(supplement.get("pointers", ()))
        words = tuple(word for word in words if word.id not in pointers)
        if "numbers" in supplement:
            numbers = {_square(square): _string(number) for square, number in supplement["numbers"]}
            details["cells"] = tuple(
                tuple(cell._replace(number=numbers.get((row, col), "")) for col, cell in enumerate(line))
                for row, line in enumerate(plain.cells)
            )
        if "every_answer" in supplement and _answers(plain) == {""}:
            answer = _string(supplement["every_answer"])[:1]
            details["cells"] = tuple(
                tuple(cell._replace(answer=answer) if cell.open else cell for cell in line)
                for line in details.get("cells", plain.cells)
            )
    except (TypeError, ValueError, AttributeError, OverflowError):
        raise PuzzleError("The file's xwidget supplement is damaged.") from None
    check_count(sum(len(word.squares) for word in words), MAX_WORD_SQUARES, "squares in its words")
    ids = {word.id for word in words}
    words = tuple(word if word.part_of in ids else replace(word, part_of="") for word in words)
    details["saved"] = progress(plain.cells, details.get("saved", plain.saved), plain.alphabet)
    return replace(plain, words=words, **details)


def _changes(new: Puzzle | Word, old: Puzzle | Word, names: _Readers) -> dict[str, Any]:
    return {name: _json(value) for name in names if (value := getattr(new, name)) != getattr(old, name)}


def _json(value: object) -> object:
    if isinstance(value, Text):
        return value.spans
    if isinstance(value, tuple):
        return list(map(_json, value))
    return astuple(value) if isinstance(value, Photo | Lock | Progress) else value


def _numbers(puzzle: Puzzle) -> list[tuple[Square, str]]:
    return [(square, cell.number) for square, cell in puzzle.squares() if cell.number]


def _answers(puzzle: Puzzle) -> set[str]:
    return {cell.answer for _, cell in puzzle.squares() if cell.open}


def _values(source: dict[str, Any], readers: _Readers) -> dict[str, Any]:
    return {name: reader(source[name]) for name, reader in readers.items() if name in source}


def _string(value: Any) -> str:
    return str.encode(value, errors="replace").decode()


def _count(value: Any) -> int:
    if type(value) is not int or not 0 <= value < 10**6:
        raise ValueError(value)
    return value


def _square(value: Any) -> Square:
    row, col = map(_count, value)
    return row, col


def _squares(value: Any) -> tuple[Square, ...]:
    return tuple(map(_square, value))


def _text(spans: Any) -> Text:
    return Text.of((_string(text), _string(styles)) for text, styles in spans)


def _headings(value: Any) -> tuple[str, str]:
    across, down = map(_string, value)
    return across, down


def _photo(value: Any) -> Photo:
    src, *box = value
    return Photo(_string(src), *map(_count, box))


def _mark(value: Any) -> Mark:
    square, corner, text = value
    return Mark(_square(square), CORNERS[CORNERS.index(corner)], _string(text)[:MAX_MARK])


def _lock(value: Any) -> Lock:
    scheme, data, checksum = value
    return Lock(_string(scheme), _string(data), None if checksum is None else _count(checksum))


def _progress(value: Any) -> Progress | None:
    if value is None:
        return None
    letters, revealed, pencilled, seconds = value
    if not 0 <= seconds < 10**9:
        raise ValueError(seconds)
    entries = tuple((_square(square), _string(entry)) for square, entry in letters)
    return Progress(entries, _squares(revealed), _squares(pencilled), float(seconds))


_Readers = dict[str, Callable[[Any], Any]]
_DETAILS: _Readers = {
    **dict.fromkeys(("title", "author", "copyright", "lang", *PUBLICATION), _string),
    **dict.fromkeys(("notes", "prologue", "epilogue", "explanation"), _text),
    "url": lambda url: web_address(_string(url)),
    "headings": _headings,
    "photo": _photo,
    "marks": lambda marks: tuple(map(_mark, marks)),
    "pictures": lambda pictures: tuple(map(_photo, pictures)),
    "right_to_left": bool,
    "verbatim": lambda pairs: tuple((_string(name), _string(text)) for name, text in pairs),
    "lock": _lock,
    "saved": _progress,
}
_WORD: _Readers = {
    **dict.fromkeys(("label", "enumeration", "part_of"), _string),
    **dict.fromkeys(("number", "index"), _count),
    "squares": _squares,
    "clue": _text,
    "links": bool,
    "asides": lambda pairs: tuple((_string(kind), _string(text)) for kind, text in pairs),
    "pictures": lambda sources: tuple(filter(is_embedded, map(_string, sources))),
}
