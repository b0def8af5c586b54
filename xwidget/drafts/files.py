"""A desk's dealings with files: opening, unlocking, saving and reverting."""

from __future__ import annotations

import hashlib
import os
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from xwidget import formats
from xwidget.authoring.editing.history import STEPS
from xwidget.catalog.solution_link import local_path, refuse_if_elsewhere, with_solution
from xwidget.draft.convert import from_puzzle, to_puzzle
from xwidget.draft.draft import Draft
from xwidget.drafts.desk import FILE, Desk
from xwidget.errors import PuzzleError, PuzzleWarning, StoreError
from xwidget.formats import files, sniff, xword
from xwidget.formats.files import File, PathLike
from xwidget.library import Library
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle
from xwidget.store import drafts
from xwidget.store.drafts import Filed, Record

_LOCKED = " (locked)"


def read(file: File, passphrase: str | None) -> Record:
    """A draft as its file has it."""
    data = files.read_bytes(file)
    name, content = sniff.identify(data)
    draft = xword.read_document(content).draft if name == "xword" else from_puzzle(formats.read(data))
    protected = draft.seal is not None
    if draft.seal and passphrase and not xword.location_of(draft.seal.lock):
        draft = _unsealed(draft, lambda puzzle: formats.unlock(puzzle, passphrase))
    filed = Filed(str(_resolved(file)), protected) if isinstance(file, str | os.PathLike) else None
    return Record(draft, digest=hashlib.sha256(data).hexdigest(), filed=filed)


def open_desk(library: Library, record: Record, passphrase: str | None, steps: int = STEPS) -> Desk:
    """A file's desk, with the edits that were not saved to it.

    Work done with the solution unlocked is stored apart, so that it never opens without the passphrase.
    """
    id = FILE + (record.filed.path if record.filed else record.digest)
    desk = Desk(library, id + (_LOCKED if record.draft.seal else ""), record, steps)
    desk.id, desk.passphrase = id, passphrase
    _resume(desk)
    return desk


def unlock(desk: Desk, passphrase: str) -> None:
    refuse_if_elsewhere(desk.draft.seal.lock if desk.draft.seal else None)
    _open_seal(desk, passphrase, lambda puzzle: formats.unlock(puzzle, passphrase))


def load_solution(desk: Desk, source: File | None, passphrase: str | None) -> None:
    seal, filed = desk.draft.seal, desk.record.filed
    if seal is None:
        raise PuzzleError("This puzzle has no separate solution document to load.")
    sealed = Puzzle.from_grid(seal.pattern.cells(), lock=seal.lock)
    solved = with_solution(
        desk.library.catalog, sealed, source, passphrase, filed and Path(filed.path).parent
    )
    _open_seal(desk, passphrase or "", lambda _: solved)


def revert(desk: Desk) -> None:
    with desk.changing():
        if filed := desk.record.filed:
            desk.original = read(filed.path, desk.passphrase).draft
        desk.history.record(desk.original)
        if filed:
            _in_step(desk, Path(filed.path))


def save(desk: Desk, path: PathLike | None, passphrase: str | None, **options: Any) -> Path:
    """Saved again, a file keeps its passphrase and its separate solution, unless told otherwise."""
    with desk.changing():
        filed, draft = desk.record.filed, desk.draft
        if path is None and filed is None:
            raise ValueError('This draft has no file yet. Give a path, such as "puzzle.xword".')
        target = user_path(path if path is not None else filed.path if filed else "")
        suffix = target.suffix.lower()
        again = filed if filed and filed.path == str(_resolved(target)) else None
        if again and again.protected and passphrase is None and not draft.seal:
            if desk.passphrase is None:
                raise ValueError(f'{target.name} is locked. Give its passphrase=, or "" to save it unlocked.')
            passphrase = desk.passphrase
        if again and suffix == ".xword" and "solution" not in options and not draft.seal:
            options |= _link_of(again, draft, passphrase)
        write(draft, target, passphrase, **options)
        if suffix == ".xword" or again or not (filed or suffix in formats.PRINTED):
            solution = str(_resolved(options["solution"])) if "solution" in options else ""
            protected = bool(passphrase or draft.seal)
            desk.record.filed = Filed(
                str(_resolved(target)), protected, solution or (again or Filed("")).solution
            )
            desk.original, desk.passphrase = draft, passphrase or (desk.passphrase if draft.seal else None)
        _in_step(desk, target)
    return target


def write(draft: Draft, path: Path, passphrase: str | None = None, **options: Any) -> None:
    """An .xword is written from the draft itself, which knows its symmetry and settings."""
    suffix = path.suffix.lower()
    if suffix != ".xword":
        if suffix not in formats.PRINTED:
            xword.check_seal(draft)
        formats.write(to_puzzle(draft), path, passphrase=passphrase, **options)
    elif unknown := set(options) - {"solution", "location", "kept"}:
        raise ValueError(f"An .xword has no option {min(unknown)!r}. It takes solution and location.")
    elif "solution" in options:
        xword.save_pair(draft, path, passphrase=passphrase, **options)
    elif "location" in options:
        raise ValueError("location= says where a solution document will be. Give its file as solution= too.")
    else:
        files.save(path, xword.write_document(draft, passphrase=passphrase, **options))


def _link_of(filed: Filed, draft: Draft, passphrase: str | None) -> dict[str, Any]:
    """The options that keep a public document public."""
    try:
        kept = xword.read_document(files.read_bytes(filed.path)).kept
    except PuzzleError:
        return {}
    if not (kept and kept.location and any(map(any, draft.solution))):
        return {}
    if xword.has_code(draft, passphrase, kept):
        return {"kept": kept}
    solution = filed.solution or local_path(kept.location, Path(filed.path).parent)
    if not solution or not (filed.solution or xword.is_solution_for(Path(solution), kept)):
        raise ValueError(
            f"The solution at {kept.location} has changed. Give solution= a file for the new one."
        )
    return {"solution": solution, "location": kept.location}


def _in_step(desk: Desk, path: Path) -> None:
    """The draft and `path` now agree. If the draft is that file's, it has no unsaved edits."""
    if desk.id == f"{FILE}{_resolved(path)}":
        desk.record.digest = hashlib.sha256(files.read_bytes(path)).hexdigest()
        desk.record.draft, desk.record.edited = desk.draft, False
        _leave_locked_key(desk)


def _leave_locked_key(desk: Desk) -> bool:
    """A draft with its solution in the open must not be found by someone who has no passphrase."""
    if desk.key == desk.id or desk.draft.seal:
        return False
    with suppress(StoreError):
        drafts.delete(desk.library.store, desk.key)
    desk.move_to(desk.id)
    return True


def _resume(desk: Desk) -> None:
    """Take up the stored draft of a file, unless something else has changed the file since."""
    store = desk.library.store
    stored = drafts.load(store, desk.key)
    if stored is None:
        return
    desk.record.heard = stored.heard | desk.record.heard
    if stored.digest == desk.record.digest and not desk.record.edited:
        desk.history.record(stored.draft)
        desk.record.draft, desk.record.edited = desk.draft, stored.edited
    elif stored.edited and stored.draft != desk.draft:
        Desk.unnamed(desk.library, Record(stored.draft, edited=True))
        with suppress(StoreError):
            drafts.delete(store, desk.key)
        message = "The file has changed since its last draft, which Editor.recover() gives back."
        warnings.warn(message, PuzzleWarning, stacklevel=4)


def _open_seal(desk: Desk, passphrase: str, opener: Callable[[Puzzle], Puzzle]) -> None:
    with desk.changing():
        if not desk.draft.seal:
            return
        untouched = desk.draft == desk.original
        desk.history.record(_unsealed(desk.draft, opener))
        desk.passphrase = passphrase
        desk.original = desk.draft if untouched else desk.original
        if _leave_locked_key(desk):
            desk.record.draft, desk.record.edited = desk.draft, not untouched
            _resume(desk)


def _unsealed(draft: Draft, opener: Callable[[Puzzle], Puzzle]) -> Draft:
    """The letters go to the squares that they had when locked, whatever has changed since."""
    if draft.seal is None:
        return draft
    cells = opener(Puzzle.from_grid(draft.seal.pattern.cells(), lock=draft.seal.lock, lang=draft.lang)).cells
    solution = tuple(
        tuple(
            letter or (cells[row][col].answer if (row, col) in draft.seal.pattern else "")
            for col, letter in enumerate(line)
        )
        for row, line in enumerate(draft.solution)
    )
    return replace(draft, solution=solution, seal=None)


def _resolved(path: PathLike) -> Path:
    return user_path(path).resolve()
