"""A draft and its file: reading it, unlocking its solution, and reverting to it."""

from __future__ import annotations

import hashlib
import os
from dataclasses import replace

from xwidget import formats
from xwidget.draft.convert import from_puzzle
from xwidget.draft.draft import Draft
from xwidget.draft.merge import merged
from xwidget.errors import PuzzleError
from xwidget.formats import files, sniff, xword
from xwidget.formats.dropped import Unanswered
from xwidget.formats.files import File, PathLike
from xwidget.formats.xword.solution import SCHEME, kept_in
from xwidget.notes import Notes
from xwidget.paths import refuse_if_held, user_path
from xwidget.puzzle import Lock, Puzzle
from xwidget.puzzle.mirror import in_reading_order
from xwidget.setting.editing import Editing
from xwidget.setting.passphrases import locked_with
from xwidget.setting.shared_draft import FILE, LOCKED
from xwidget.store.drafts import DraftFile, Record


def read(file: File, notes: Notes) -> Record:
    """A draft as its file has it, with any solution still locked."""
    data = files.read_bytes(file)
    name, content = sniff.identify(data)
    if name == "xword":
        draft = xword.read_document(content).draft
    else:
        puzzle = formats.parse(data)
        notes += [note for note in puzzle.reading_notes if not isinstance(note, Unanswered)]
        draft = draft_of(puzzle, notes)
    path = resolved(file) if isinstance(file, str | os.PathLike) else ""
    return Record(draft, file=DraftFile(path, digest(data), bool(draft.seal), link_of(draft), content=draft))


def draft_of(puzzle: Puzzle, notes: Notes) -> Draft:
    if any(word.pictures for word in puzzle.words):
        notes.append("The editor leaves out the pictures in this puzzle's clues.")
    return from_puzzle(in_reading_order(puzzle))


def opened(record: Record, passphrase: str | None, key: PathLike | None = None) -> Record:
    """`record` with its solution, if that is in the file and a passphrase is given, or is in the `key`."""
    if key and link_of(record.draft):
        solved = xword.unlock_from(sealed_puzzle(record.draft), files.read_bytes(key), passphrase)
    elif passphrase and record.draft.seal and not link_of(record.draft):
        solved = formats.unlock(sealed_puzzle(record.draft), passphrase)
    else:
        return record
    draft = _unsealed(record.draft, solved)
    return replace(record, draft=draft, file=locked_with(record.file._replace(content=draft), passphrase))


def unlock(editing: Editing, passphrase: str, notes: Notes) -> None:
    if seal := editing.draft.seal:
        xword.refuse_if_elsewhere(seal.lock)
        take_solution(editing, formats.unlock(sealed_puzzle(editing.draft), passphrase), passphrase, notes)


def sealed_puzzle(draft: Draft) -> Puzzle:
    """The grid that the draft's locked solution fills, with its lock."""
    if draft.seal is None:
        raise PuzzleError("This puzzle has no separate solution document to load.")
    return Puzzle.from_grid(draft.seal.pattern.cells(), lock=draft.seal.lock, lang=draft.lang)


def take_solution(editing: Editing, solved: Puzzle, passphrase: str, notes: Notes) -> None:
    """Put the solution that has been unlocked or fetched in the draft.

    A file's draft then joins the work done on it unlocked, which is stored apart so that it never opens
    without the passphrase.
    """
    locked = editing.shared
    locked.refresh()
    record, seal = locked.record, editing.draft.seal

    def unsealed(draft: Draft) -> Draft:
        return _unsealed(draft, solved) if draft.seal == seal else draft

    content = record.file.content and unsealed(record.file.content)
    link = link_of(record.draft)
    if link and xword.has_code(from_puzzle(solved), "", kept_in(Lock(SCHEME, link))):
        passphrase = ""  # an open key takes any passphrase, which must not become its lock
    file = locked_with(record.file._replace(content=content, link=link), passphrase)
    if locked.key.startswith(FILE) and locked.key.endswith(LOCKED) and content and not content.seal:
        editing.move_to(editing.drafts.of_file(Record(content, file=file), notes))
        editing.edit(lambda earlier: merged(content, unsealed(earlier), unsealed(record.draft)))
        locked.hand_over(record)
    else:
        editing.edit(unsealed)
        locked.change(lambda: locked.put(file=file))


def revert(editing: Editing, notes: Notes) -> None:
    """Go back to what the file holds now or, with no file, to the puzzle that the draft was made from."""
    shared = editing.shared
    shared.refresh()
    file = shared.record.file
    if file.path and not (file.content and digest_of(file.path) == file.digest):
        now = opened(read(file.path, notes), file.passphrase).file
        # Undo can bring the draft back, so it stays protected although its file no longer is.
        file = (now if now.has_passphrase else file)._replace(
            digest=now.digest, content=now.content, solution=file.solution
        )
    if not (content := file.content):
        notes.append("This draft has no file to revert to, so it stays as it is.")
        return
    editing.edit(lambda _: content)
    shared.change(lambda: shared.put(file=file))


def link_of(draft: Draft) -> str:
    """What leads from a public document to its solution, if the draft is of such a document."""
    return draft.seal.lock.data if draft.seal and xword.location_of(draft.seal.lock) else ""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of(path: PathLike) -> str:
    """A digest of the file's content; empty if there is no such file."""
    try:
        return digest(user_path(path).read_bytes())
    except FileNotFoundError:
        return ""
    except OSError as error:
        refuse_if_held(user_path(path), error)
        raise


def resolved(path: PathLike) -> str:
    return str(user_path(path).resolve())


def _unsealed(draft: Draft, solved: Puzzle) -> Draft:
    """Put unlocked letters in the squares that they had when locked, whatever has changed since."""
    if draft.seal is None:
        return draft
    solution = tuple(
        tuple(
            letter or (solved.cells[row][col].answer if (row, col) in draft.seal.pattern else "")
            for col, letter in enumerate(line)
        )
        for row, line in enumerate(draft.solution)
    )
    return replace(draft, solution=solution, seal=None)
