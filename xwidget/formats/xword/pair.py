"""A public document and its solution document, tied by the solution's code."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

from xwidget.draft.convert import to_puzzle
from xwidget.draft.draft import Draft
from xwidget.errors import FileInUse, PuzzleError
from xwidget.formats import replacing, sniff
from xwidget.formats.files import PathLike, read_bytes, save
from xwidget.formats.xword import solution as solutions
from xwidget.formats.xword.cipher import Sealed
from xwidget.formats.xword.document import Document, Pending, draft_of, read_document, write_document
from xwidget.formats.xword.solution import StoredSolution
from xwidget.paths import user_path
from xwidget.puzzle import Lock, Puzzle


def save_pair(
    source: Draft | Puzzle,
    path: PathLike,
    solution: PathLike,
    location: str | None = None,
    passphrase: str | None = None,
    overwrite: bool = False,
    is_own: bool = False,
) -> Path:
    """Write the puzzle to `path` and its solution to `solution`, which solvers will find at `location`.

    Without `overwrite`, a key that some other file leads to is never replaced. `is_own` vouches for `path`.
    """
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
    key, document = write_document(bare, kept=kept), write_document(draft, puzzle, kept=link)
    old_key = _document_at(private)
    earlier = _solution_for(old_key, link_in(public))
    if not (overwrite or is_own):
        replacing.check(public, document, passphrase, puzzle)
    if not (overwrite or (is_own and earlier)):
        was_cut_short = old_key and old_key.pending and old_key.pending.puzzle == public.name
        if old_key and not (earlier or was_cut_short or _solution_for(old_key, link)):
            raise replacing.FileExists(private, f"a solution that is not {public.name}'s")
        replacing.check(private, key, passphrase)
    # Two files cannot be replaced at once, so the key fits both the old and the new puzzle in between.
    before = private.read_bytes() if private.is_file() else None
    save(private, write_document(bare, kept=kept, pending=Pending(public.name, earlier)))
    try:
        save(public, document)
    except OSError:
        if before is None:
            private.unlink()
        else:
            save(private, before)
        raise
    save(private, key)
    return public


def location_of(lock: Lock | None) -> str:
    """The address of a separate solution, if that is what `lock` stands for."""
    return solutions.kept_in(lock).location if lock and lock.scheme == solutions.SCHEME else ""


def refuse_if_elsewhere(lock: Lock | None) -> None:
    """Refuse to unlock a separate solution, whose address the user may not have seen."""
    if location := location_of(lock):
        raise PuzzleError(f"The solution is in a separate document, {location[:200]!r}. Use load_solution().")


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
    return bool(_solution_for(_document_at(path), link))


def link_in(path: Path) -> StoredSolution | None:
    """What leads from the file to a separate solution, if it is a public document."""
    document = _document_at(path)
    return document.kept if document and document.kept and document.kept.location else None


def unlock_from(puzzle: Puzzle, data: bytes, passphrase: str | None = None) -> Puzzle:
    """`puzzle` with the solution in the document `data`, if that has the code which the puzzle expects."""
    name, data = sniff.identify(data)
    key = read_document(data) if name == solutions.SCHEME else None
    if not (key and key.kept and key.kept.answers) or key.kept.location:
        raise PuzzleError("That is not a solution document: it holds no .xword solution.")
    if not (found := _solution_for(key, solutions.kept_in(puzzle.lock))):
        raise PuzzleError("That solution belongs to another puzzle: the two documents' codes differ.")
    return replace(puzzle, cells=solutions.filled(puzzle.cells, found, passphrase or ""))


def _document_at(path: Path) -> Document | None:
    try:
        return read_document(read_bytes(path)) if path.is_file() else None
    except FileInUse:
        raise
    except PuzzleError:
        return None


def _solution_for(key: Document | None, link: StoredSolution | None) -> StoredSolution | None:
    held = (key.kept, key.pending and key.pending.earlier) if key else ()
    return next((kept for kept in held if link and _same_code(kept, link)), None)


def _same_code(one: StoredSolution | None, other: StoredSolution) -> bool:
    return bool(one and one.answers and other.answers and one.answers.code == other.answers.code)
