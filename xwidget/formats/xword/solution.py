"""A document's solution, which is always enciphered, and is either in the document or at an address."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from xwidget.errors import PuzzleError
from xwidget.formats.jsontree import parse_json
from xwidget.formats.limits import MAX_REBUS
from xwidget.formats.xword.cipher import Sealed, seal, unseal
from xwidget.puzzle import Grid, Lock, Square, find_fields

SCHEME = "xword"

_STAND_IN = "X"


class StoredSolution(NamedTuple):
    """A solution as a document holds it. `rest` is our addition: rebuses, and a partial solution."""

    answers: Sealed | None = None
    rest: Sealed | None = None
    location: str = ""
    protected: bool = True

    def lock(self) -> Lock:
        return Lock(SCHEME, json.dumps([1, self.answers, self.rest, self.location]))


def kept_in(lock: Lock | None) -> StoredSolution:
    match parse_json(lock.data) if lock and lock.scheme == SCHEME else None:
        case [1, answers, rest, str(location)]:
            return StoredSolution(sealed_from(answers), sealed_from(rest), location)
    raise PuzzleError("The puzzle has no locked .xword solution.")


def sealed_from(value: Any) -> Sealed | None:
    match value:
        case None:
            return None
        case [str(nonce), str(code), str(data)]:
            return Sealed(nonce, code, data)
    raise PuzzleError("The solution is damaged.")


def initial(entry: str) -> str:
    """The one UTF-16 unit that the format gives a square."""
    return entry[0] if ord(entry[0]) < 0x10000 else _STAND_IN


def keep(cells: Grid, passphrase: str) -> StoredSolution:
    """Seal the answers of `cells`."""
    squares = [square for field in find_fields(cells) for square in field.squares]
    entries = [cells[row][col].answer or cells[row][col].given for row, col in squares]
    whole = bool(entries) and all(entries)
    plain = dict(zip(squares, map(initial, entries), strict=True)) if whole else {}
    rest = [
        (row, col, cell.answer)
        for row, line in enumerate(cells)
        for col, cell in enumerate(line)
        if cell.answer and cell.answer != plain.get((row, col))
    ]
    return StoredSolution(
        seal("".join(plain[square] for square in squares), passphrase) if whole else None,
        seal(json.dumps(rest), passphrase) if rest else None,
        protected=bool(passphrase),
    )


def filled(cells: Grid, kept: StoredSolution, passphrase: str) -> Grid:
    """`cells` with the answers that `kept` holds."""
    answers = _shared_out(cells, _opened(kept.answers, kept, passphrase)) if kept.answers else {}
    if kept.rest:
        answers |= _rest(_opened(kept.rest, kept, passphrase))
    return tuple(
        tuple(
            cell._replace(answer=answers[row, col], kind="letter") if (row, col) in answers else cell
            for col, cell in enumerate(line)
        )
        for row, line in enumerate(cells)
    )


def _opened(sealed: Sealed, kept: StoredSolution, passphrase: str) -> str:
    text = unseal(sealed, passphrase if kept.protected else "")
    if text is None and not kept.protected:
        raise PuzzleError("The solution is damaged: it does not match its code.")
    if text is None:
        raise PuzzleError("The passphrase is wrong." if passphrase else "The solution needs a passphrase.")
    return text


def _shared_out(cells: Grid, text: str) -> dict[Square, str]:
    squares = [square for field in find_fields(cells) for square in field.squares]
    if len(text) != len(squares):
        raise PuzzleError(f"The solution has {len(text)} letters, and the grid's words need {len(squares)}.")
    answers: dict[Square, str] = {}
    for square, letter in zip(squares, text, strict=True):
        if answers.setdefault(square, letter) != letter:
            raise PuzzleError(f"The solution's words disagree where they cross, at {square}.")
    return answers


def _rest(text: str) -> dict[Square, str]:
    answers = {}
    for item in listed if isinstance(listed := parse_json(text), list) else [None]:
        match item:
            case [int(row), int(col), str(answer)] if 0 < len(answer) <= MAX_REBUS:
                answers[row, col] = answer
            case _:
                raise PuzzleError("The solution is damaged.")
    return answers
