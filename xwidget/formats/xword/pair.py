"""A public document and its solution document, tied by the solution's code."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

from xwidget.draft.convert import to_puzzle
from xwidget.draft.draft import Draft
from xwidget.errors import PuzzleError
from xwidget.formats import sniff
from xwidget.formats.files import PathLike, read_bytes, save
from xwidget.formats.xword import solution as solutions
from xwidget.formats.xword.cipher import Sealed
from xwidget.formats.xword.document import draft_of, read_document, write_document
from xwidget.formats.xword.solution import StoredSolution
from xwidget.paths import user_path
from xwidget.puzzle import Lock, Puzzle


def save_pair(
    source: Draft | Puzzle,
    path: PathLike,
    solution: PathLike,
    location: str | None = None,
    passphrase: str | None = None,
) -> Path:
    """Write the puzzle to `path` and its solution to `solution`, which solvers will find at `location`."""
    draft, puzzle = (source, to_puzzle(source)) if isinstance(source, Draft) else (draft_of(source), source)
    public, private = user_path(path), user_path(solution)
    if public.resolve() == private.resolve():
        raise ValueError("The puzzle and its solution need a file each.")
    location = location or address_of(private, public.parent)
    if len(urlsplit(location).scheme) < 2:
        raise ValueError(f"The location {location!r} needs a scheme, such as https: or file:.")
    kept = solutions.keep(puzzle.cells, passphrase or "")
    if not kept.answers:
        raise PuzzleError("A solution document needs a whole solution, and one that is not locked.")
    bare = replace(
        Draft.on(draft.pattern, draft.symmetry), settings=draft.settings.changed(length_pattern=None)
    )
    link = StoredSolution(Sealed("", kept.answers.code, ""), location=location)
    documents = write_document(bare, kept=kept), write_document(draft, puzzle, kept=link)
    before = private.read_bytes() if private.is_file() else None
    save(private, documents[0])
    try:
        return save(public, documents[1])
    except OSError:
        if before is None:
            private.unlink()
        else:
            save(private, before)
        raise


def location_of(lock: Lock | None) -> str:
    """The address of a separate solution, if that is what `lock` stands for."""
    return solutions.kept_in(lock).location if lock and lock.scheme == solutions.SCHEME else ""


def refuse_if_elsewhere(lock: Lock | None) -> None:
    """Unlocking never follows an address, which the user may not have seen."""
    if location := location_of(lock):
        raise PuzzleError(f"The solution is in a separate document, {location[:200]!r}: use load_solution().")


def local_path(location: str, folder: Path) -> Path | None:
    """The file that a `file:` address names on this computer."""
    address = urlsplit(location)
    if address.scheme != "file" or address.netloc not in ("", "localhost") or address.path.startswith("//"):
        return None
    return folder / url2pathname(address.path)


def address_of(solution: Path, folder: Path) -> str:
    """The `file:` address of a solution, from the puzzle's folder if there is a way from there."""
    try:
        return f"file:{quote(Path(os.path.relpath(solution, folder)).as_posix())}"
    except ValueError:  # on Windows, they are on different drives
        return solution.absolute().as_uri()


def has_code(draft: Draft, passphrase: str | None, link: StoredSolution) -> bool:
    """Whether the draft's solution is still the one that `link` leads to."""
    return _same_code(solutions.keep(to_puzzle(draft).cells, passphrase or ""), link)


def is_solution_for(path: Path, link: StoredSolution) -> bool:
    try:
        return path.is_file() and _same_code(read_document(read_bytes(path)).kept, link)
    except PuzzleError:
        return False


def unlock_from(puzzle: Puzzle, data: bytes, passphrase: str | None = None) -> Puzzle:
    """`puzzle` with the solution in the document `data`, if that has the code which the puzzle expects."""
    name, data = sniff.identify(data)
    found = read_document(data).kept if name == solutions.SCHEME else None
    if not (found and found.answers) or found.location:
        raise PuzzleError("That is not a solution document: it holds no .xword solution.")
    if not _same_code(found, solutions.kept_in(puzzle.lock)):
        raise PuzzleError("That solution belongs to another puzzle: the two documents' codes differ.")
    return replace(puzzle, cells=solutions.filled(puzzle.cells, found, passphrase or ""))


def _same_code(one: StoredSolution | None, other: StoredSolution) -> bool:
    return bool(one and one.answers and other.answers and one.answers.code == other.answers.code)
