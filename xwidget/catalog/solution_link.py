"""Following the address of a separate solution document. Nothing calls this unless the user asks."""

from __future__ import annotations

from pathlib import Path
from urllib.parse import urlsplit

from xwidget.catalog.catalog import Catalog
from xwidget.errors import NoPuzzle, PuzzleError
from xwidget.formats import xword
from xwidget.formats.files import File, read_bytes
from xwidget.puzzle import Puzzle
from xwidget.sources.replies import UnexpectedReply


def with_solution(
    catalog: Catalog,
    puzzle: Puzzle,
    source: File | None,
    passphrase: str | int | None,
    folder: Path | None = None,
) -> Puzzle:
    """`puzzle` with the solution at `source`, or else at its own address, which is relative to `folder`."""
    location = xword.location_of(puzzle.lock)
    if not location:
        raise PuzzleError("This puzzle has no separate solution document.")
    if source is None or (isinstance(source, str) and urlsplit(source).scheme in ("http", "https", "file")):
        source = _fetched(catalog, source or location, folder or Path())
    return xword.unlock_from(puzzle, read_bytes(source), None if passphrase is None else str(passphrase))


def _fetched(catalog: Catalog, location: str, folder: Path) -> bytes:
    try:
        address, path = urlsplit(location), xword.local_path(location, folder)
    except ValueError:
        raise PuzzleError(f"The solution's address, {location[:200]!r}, is malformed.") from None
    if path:
        if not path.is_file():
            raise PuzzleError(f"There is no solution document at {str(path)[:200]!r}.")
        return read_bytes(path)
    if address.scheme not in ("http", "https"):
        raise PuzzleError(f"{location[:200]!r} is neither on the web nor a file of this computer.")
    try:
        return catalog.traffic.client.web(address.hostname or "The site").get(location).content
    except NoPuzzle:
        raise NoPuzzle(f"There is no solution document at {location[:200]!r}, or not yet.") from None
    except UnexpectedReply as difference:
        raise PuzzleError(f"{location[:200]!r} gave no solution document: {difference}.") from None
