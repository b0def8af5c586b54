"""The record as one file: gzipped JSON Lines, a heading and then a line per puzzle.

The heading has `format`, `version`, `puzzles` (how many lines follow) and `skips`. A puzzle's line has
`puzzle` (as in `puzzles.py`), `date` and `solves`, each with its `moves`. Version 2 adds the move "hint",
and gives a solve its `summary` (as in `solves.py`) and, once finished, its `outcome` (as in `outcomes.py`).
Where these are missing, they are worked out from the moves. Version 3 adds guests' moves, and says whose the
record is: the heading has the `name` setting and the `device` of `players.py`. An export of the record of
`demo()` has `made_up` in its heading.
"""

from __future__ import annotations

import gzip
import json
import math
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from xwidget.errors import PuzzleError
from xwidget.game import Move
from xwidget.language.people import player_name
from xwidget.paths import atomic_write, refuse_if_held
from xwidget.puzzle import Puzzle
from xwidget.store import logs, outcomes, players, puzzles, settings, solves
from xwidget.store.outcomes import Outcome
from xwidget.store.store import Store

FORMAT, VERSION = "xwidget-record", 3
LONGEST_LINE = 64_000_000
_LATEST_TIME = 7e9
_LARGEST_COUNT = 2**31 - 1
_ORIGINS = {"page", "python", "file", "guest"}
_DAMAGE = (
    *(zlib.error, gzip.BadGzipFile, msgspec.DecodeError),
    *(ValueError, LookupError, TypeError, AttributeError, RecursionError),
)

_Time = Annotated[float, msgspec.Meta(ge=0, lt=_LATEST_TIME)]


class Heading(msgspec.Struct):
    puzzles: Annotated[int, msgspec.Meta(ge=0, le=_LARGEST_COUNT)]
    skips: dict[str, _Time]
    made_up: bool = False
    name: str | None = None
    device: Annotated[str, msgspec.Meta(pattern="^([0-9a-f]{6})?$")] = ""

    def __post_init__(self) -> None:
        self.name = None if self.name is None else player_name(self.name)


class Played(msgspec.Struct):
    """A solve as the file has it."""

    id: str
    attempt: Annotated[int, msgspec.Meta(ge=1, le=_LARGEST_COUNT)]
    helped_before: bool
    opened: _Time
    moves: list[Move]
    summary: solves.SolveSummary | None = None
    outcome: Outcome | None = None


class PlayedPuzzle(NamedTuple):
    puzzle: Puzzle
    body: str  # the puzzle as the store keeps it
    solves: list[Played]


class _Line(msgspec.Struct):
    puzzle: msgspec.Raw
    date: str | None
    solves: list[Played]


_DECODER = msgspec.json.Decoder(_Line)


def played_keys(store: Store) -> list[str]:
    """The puzzles that an export has a line for."""
    rows = store.query("SELECT key FROM puzzles WHERE key IN (SELECT puzzle FROM solves) ORDER BY rowid")
    return [key for (key,) in rows]


def write(store: Store, path: Path, keys: Sequence[str], step: Callable[[], object], made_up: bool) -> None:
    """Write these puzzles' solves, and call `step` after each puzzle."""
    skips = dict(store.query("SELECT puzzle, at FROM skips"))
    fields = {"format": FORMAT, "version": VERSION, "puzzles": len(keys), "skips": skips}
    fields |= {"name": settings.load(store).name, "device": players.device(store)}
    with atomic_write(path) as stream, gzip.open(stream, "wt", compresslevel=6, encoding="ascii") as file:
        file.write(_line(fields | {"made_up": True} if made_up else fields))
        for key in keys:
            file.write(_line(_entry(store, key)))
            step()


def heading(path: Path) -> Heading:
    with _reading(path) as lines:
        return _read_heading(path, lines)


def entries(path: Path) -> Iterator[PlayedPuzzle]:
    """Read an export a puzzle at a time, since it may be larger than memory. A fault is a `PuzzleError`."""
    with _reading(path) as lines:
        left = _read_heading(path, lines).puzzles
        for line in lines:
            yield _read_entry(line)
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
    known = outcomes.load(store, [id for id, *_ in rows])
    played = [
        {
            "id": id,
            "attempt": n,
            "helped_before": bool(helped),
            "opened": at,
            # The summary is read first: if another kernel plays on, it lags the log until the next move.
            "summary": solves.stored_summary(store, id),
            "moves": solves.moves(store, id),
            "outcome": known.get(id),
        }
        for id, n, helped, at in rows
    ]
    return {"puzzle": json.loads(body), "date": date, "solves": played}


@contextmanager
def _reading(path: Path) -> Iterator[Iterator[bytes]]:
    """The lines that hold something. Some browsers unpack a download, so plain text is read too."""
    try:
        raw = path.open("rb")
    except OSError as error:
        refuse_if_held(path, error)
        raise PuzzleError(f"{path.name} cannot be read: {error.strerror}.") from None
    with raw:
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


def _read_heading(path: Path, lines: Iterator[bytes]) -> Heading:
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
    _require_text(*heading["skips"])
    return msgspec.convert(heading, Heading)


def _read_entry(line: bytes) -> PlayedPuzzle:
    fields = _decode(line)
    body = bytes(fields.puzzle).decode()
    puzzle = puzzles.loads(body, fields.date)
    texts = [puzzle.title, puzzle.author, puzzle.lang, puzzle.url, puzzle.source, puzzle.ref]
    _require_text(*texts, *[cell.answer + cell.given for row in puzzle.cells for cell in row])
    _require(all(type(word.number) is int and word.direction in ("across", "down") for word in puzzle.words))
    _require(all(type(span.text) is str for word in puzzle.words for span in word.clue.spans))
    for solve in fields.solves:
        _require_text(solve.id)
        if solve.moves:
            _check_moves(logs.columns_of(solve.moves), puzzle.rows * puzzle.cols)
        if solve.summary:
            _check_summary(solve.summary)
            _check_order(solve.moves)
        if solve.outcome:
            _check_outcome(solve.outcome)
    return PlayedPuzzle(puzzle, body, fields.solves)


def _decode(line: bytes) -> _Line:
    try:
        return _DECODER.decode(line)
    except msgspec.DecodeError:
        # A clue may hold half of a surrogate pair, which only the standard library reads.
        fields: Any = json.loads(line)
        return msgspec.convert(fields | {"puzzle": msgspec.Raw(json.dumps(fields["puzzle"]).encode())}, _Line)


def _check_moves(log: logs.MoveColumns, size: int) -> None:
    """Check the values of the moves, a field at a time. Their types are checked by now."""
    letters = "".join(log.letters)
    _require_text(letters, *log.word, *log.origin)
    _require("\t" not in letters)
    _require({origin.partition(":")[0] for origin in set(log.origin)} <= _ORIGINS)
    shapes = set(zip(log.kind, log.square_count, log.letter_count, strict=True))
    _require(all(entries == (places if kind == "write" else 0) for kind, places, entries in shapes))
    _require_within(0, log.squares, size - 1)
    _require_within(-1, log.cursor, size - 1)
    _require_within(1, log.seq, _LARGEST_COUNT)
    _require_within(0, log.at + log.dt, _LATEST_TIME)


def _check_summary(summary: solves.SolveSummary) -> None:
    _require((summary.finished is not None) == (summary.status in ("solved", "helped")))
    _require_within(0, [count for count in summary if isinstance(count, int)], _LARGEST_COUNT)
    _require_within(0, (summary.seconds, summary.played or 0, summary.finished or 0), _LATEST_TIME)


def _check_order(moves: Sequence[Move]) -> None:
    """Check that a log holds no move that a fold would drop, since it is stored as it is."""
    heard: dict[str, int] = {}
    for move in moves:
        if move.seq <= heard.get(move.origin, 0):
            raise ValueError("A move is repeated.")
        heard[move.origin] = move.seq


def _check_outcome(outcome: Outcome) -> None:
    counts = [n for clue in outcome.clues for n in (clue.length, clue.order or 0, clue.wrong_tries)]
    _require_within(0, counts, _LARGEST_COUNT)


def _require_within(low: float, values: Sequence[float], high: float) -> None:
    _require(not values or (low <= min(values) and max(values) <= high and not math.isnan(sum(values))))


def _require_text(*texts: str) -> None:
    """Refuse values that are not text, or that SQLite could not hold."""
    "".join(texts).encode()


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("A value is out of range.")
