"""The record as one file: gzipped JSON Lines, a heading and then a line per puzzle.

The heading has `format`, `version`, `puzzles` (how many lines follow) and `skips`. A puzzle's line has
`puzzle` (as in `puzzles.py`), `date` and `solves`, each with its `moves`. No summary is kept: the reader
folds the moves again.
"""

from __future__ import annotations

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from xwidget.errors import PuzzleError
from xwidget.game import Move
from xwidget.game.move import KINDS
from xwidget.puzzle import Puzzle
from xwidget.store import puzzles, solves
from xwidget.store.solves import Attempt
from xwidget.store.store import Store

FORMAT, VERSION = "xwidget-record", 1
LONGEST_LINE = 64_000_000
_LATEST_TIME = 7e9
_DAMAGE = (zlib.error, gzip.BadGzipFile, ValueError, LookupError, TypeError, AttributeError, RecursionError)


class Played(NamedTuple):
    attempt: Attempt
    opened: float
    moves: list[Move]


class Entry(NamedTuple):
    puzzle: Puzzle
    solves: list[Played]


def write(store: Store, path: Path) -> None:
    """Written beside `path` and then renamed, so that a full disk never spoils an earlier export."""
    played = "SELECT key FROM puzzles WHERE key IN (SELECT puzzle FROM solves) ORDER BY rowid"
    keys = [key for (key,) in store.query(played)]
    skips = dict(store.query("SELECT puzzle, at FROM skips"))
    draft = path.with_name(f".{path.name}.part")
    try:
        with gzip.open(draft, "wt", compresslevel=6, encoding="ascii") as file:
            file.write(_line({"format": FORMAT, "version": VERSION, "puzzles": len(keys), "skips": skips}))
            file.writelines(_line(_entry(store, key)) for key in keys)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def skips(path: Path) -> dict[str, float]:
    with _reading(path) as lines:
        return {key: _time(at) for key, at in _heading(path, lines)["skips"].items()}


def entries(path: Path) -> Iterator[Entry]:
    """A puzzle at a time, since a record may be larger than memory. Any fault is a `PuzzleError`."""
    with _reading(path) as lines:
        left = _heading(path, lines)["puzzles"]
        for line in lines:
            yield _read_entry(json.loads(line))
            left -= 1
        if left > 0:
            raise EOFError


def _line(fields: object) -> str:
    return json.dumps(fields, separators=(",", ":")) + "\n"


def _entry(store: Store, key: str) -> dict[str, object]:
    ((body, date),) = store.query("SELECT body, date FROM puzzles WHERE key = ?", (key,))
    rows = store.query(
        "SELECT id, attempt, helped_before, opened FROM solves WHERE puzzle = ? ORDER BY attempt, row", (key,)
    )
    played = [
        {
            "id": id,
            "attempt": n,
            "helped_before": bool(helped),
            "opened": at,
            "moves": solves.moves(store, id),
        }
        for id, n, helped, at in rows
    ]
    return {"puzzle": json.loads(body), "date": date, "solves": played}


@contextmanager
def _reading(path: Path) -> Iterator[Iterator[bytes]]:
    """The lines that hold something. Some browsers unpack a download, so plain text is read too."""
    with path.open("rb") as raw:
        file = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
        number = 0

        def lines() -> Iterator[bytes]:
            nonlocal number
            for number in count(1):
                if not (line := file.readline(LONGEST_LINE + 1)):
                    return
                if len(line) > LONGEST_LINE:
                    raise PuzzleError(f"Line {number} of {path.name} is over {LONGEST_LINE // 10**6} MB.")
                if not line.isspace():
                    yield line

        try:
            yield lines()
        except EOFError:
            raise PuzzleError(f"{path.name} is cut off. Export or copy it again.") from None
        except _DAMAGE as error:
            raise PuzzleError(f"{path.name} is damaged at line {number}. Export or copy it again.") from error


def _heading(path: Path, lines: Iterator[bytes]) -> Any:
    try:
        heading = json.loads(next(lines, b""))
    except ValueError:
        heading = None
    if not isinstance(heading, dict) or heading.get("format") != FORMAT:
        raise PuzzleError(f"{path.name} is not a record as xwidget.export_record writes it.")
    if heading["version"] > VERSION:
        raise PuzzleError(
            f"{path.name} was exported by a newer xwidget (format {heading['version']}; this release reads "
            f"up to {VERSION}). Upgrade xwidget."
        )
    return heading


def _read_entry(fields: Any) -> Entry:
    puzzle = puzzles.loads(json.dumps(fields["puzzle"]), fields["date"])
    texts = [puzzle.title, puzzle.author, puzzle.lang, puzzle.url, puzzle.source, puzzle.ref]
    _require_text(*texts, *(cell.answer + cell.given for _, cell in puzzle.squares()))
    _require(all(type(word.number) is int and word.direction in ("across", "down") for word in puzzle.words))
    _require(all(type(span.text) is str for word in puzzle.words for span in word.clue.spans))
    return Entry(puzzle, [_read_solve(puzzle, solve) for solve in fields["solves"]])


def _read_solve(puzzle: Puzzle, fields: Any) -> Played:
    attempt = Attempt(fields["id"], puzzle.key, fields["attempt"], bool(fields["helped_before"]))
    _require_text(attempt.id)
    _require(_is_count(attempt.number))
    places = range(puzzle.rows * puzzle.cols)
    return Played(attempt, _time(fields["opened"]), [_read_move(places, move) for move in fields["moves"]])


def _read_move(places: range, fields: Any) -> Move:
    kind, squares, letters, origin, seq, at, dt, word, cursor, pencil, autocheck = fields
    _require(
        kind in KINDS
        and origin.partition(":")[0] in ("page", "python", "file")
        and all(type(place) is int and place in places for place in squares)
        and len(letters) == (len(squares) if kind == "write" else 0)
        and "\t" not in "".join(letters)
        and _is_count(seq)
        and type(cursor) is int
        and -1 <= cursor < len(places)
    )
    _require_text(origin, word, *letters)
    how = (word, cursor, bool(pencil), bool(autocheck))
    return Move(kind, tuple(squares), tuple(letters), origin, seq, _time(at), _time(dt), *how)


def _time(seconds: float) -> float:
    _require(0 <= seconds < _LATEST_TIME)
    return seconds


def _is_count(number: object) -> bool:
    return type(number) is int and 0 < number < 2**31


def _require_text(*texts: str) -> None:
    """Joining refuses what is not text, and encoding what SQLite could not hold."""
    "".join(texts).encode()


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("A value is out of range.")
