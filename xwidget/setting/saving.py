"""Saving a draft. A solution that its setter has protected stays so, unless the caller says otherwise."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from xwidget import formats
from xwidget.draft.annotations import without_spoilers
from xwidget.draft.convert import to_puzzle
from xwidget.draft.draft import Draft
from xwidget.draft.problems import notes_on_leaving
from xwidget.errors import PuzzleError
from xwidget.formats import replacing, xword
from xwidget.formats.files import MissingFile, PathLike
from xwidget.formats.missing_clues import note_of_missing_clues
from xwidget.formats.suffixes import EXPORTED
from xwidget.formats.writing import write_file
from xwidget.formats.xword.solution import SCHEME, StoredSolution, kept_in
from xwidget.language.accents import unaccented
from xwidget.notes import Tell
from xwidget.paths import user_path
from xwidget.puzzle import Lock
from xwidget.setting import files, passphrases
from xwidget.setting.editing import Editing
from xwidget.setting.shared_draft import FILE, SharedDraft
from xwidget.setting.stored import file_key
from xwidget.store.drafts import DraftFile, Record

Options = dict[str, Any]
_PUZ_KEY_DIGITS = 4


class FileChanged(PuzzleError):
    """Something else has changed the draft's file since it was read or saved."""


class NoFolderToSaveIn(MissingFile):
    """The folder to save in is not there."""


class _Target(NamedTuple):
    path: Path
    is_own: bool = False  # it is the draft's file
    is_known: bool = False  # what it holds is stored: the draft last read or wrote it, or Recover has it
    overwrite: bool = False


def save(editing: Editing, path: PathLike | None, options: Options, overwrite: bool, tell: Tell) -> Path:
    """Write the draft to `path`, which becomes its file. `options` may hold a `passphrase`."""
    shared = editing.shared
    shared.refresh()
    record, old = shared.record, shared.record.file
    if not (path or old.path):
        raise ValueError('This draft has no file yet. Give a path, such as "puzzle.xword".')
    target = user_path(path or old.path)
    for each in filter(None, (target, options.get("solution"))):
        if not (folder := user_path(each).parent).is_dir():
            raise NoFolderToSaveIn(f"There is no folder {str(folder)!r} to save in.")
    is_own = files.resolved(target) == old.path
    is_changed = is_own and bool(old.digest) and files.digest_of(target) not in ("", old.digest)
    if is_changed and not (overwrite or old.is_saving):
        raise FileChanged(
            f"Something else has changed {target.name}. Save under another name, or revert to the file. "
            "To replace it, pass overwrite=True."
        )
    is_known = is_own and not is_changed
    if is_known and not overwrite:
        replacing.check_was_read_whole(target)
    passphrase, key = options.get("passphrase", old.passphrase), options.get("solution")
    replaced = None if is_known or overwrite else _edition_in(target, passphrase, key)
    with _marked_as_saving(shared, target) if is_own else nullcontext():
        source = _as_left(record, target) if is_changed else record
        to = _Target(target, is_own, is_known, overwrite)
        try:
            file = _write_protected(source, to, options, tell)
        except replacing.FileExists:
            if not (replaced and _is_earlier_version(replaced, record.draft, target)):
                raise
            editing.drafts.unnamed(replaced)
            file, replaced = _write_protected(source, to._replace(is_known=True), options, tell), None
            tell(f"{target.name} held another version of this puzzle, which is kept under Recover.")
    if replaced and replaced.draft != (_edition_in(target, passphrase, key) or record).draft:
        editing.drafts.unnamed(replaced)
    if file:
        saved = replace(record, file=file)
        if shared.key.startswith(FILE) and shared.key != file_key(saved):
            editing.move_to(editing.drafts.saved_as(saved))
            shared.hand_over(record)
        else:
            shared.change(lambda: shared.put(file=file))
    return target


def save_copy(editing: Editing, target: Path, options: Options, tell: Tell) -> None:
    """Write the files of a download. A draft with no file remembers how they were protected."""
    shared = editing.shared
    shared.refresh()
    record, link = shared.record, _link(shared.record.file)
    has_pair = target.suffix.lower() == ".xword" and not record.draft.seal and _has_letters(record.draft)
    if link and has_pair and not options.keys() & {"solution", "passphrase"}:
        name = PurePosixPath(unquote(urlsplit(link.location).path)).name
        solution = target.with_name(name if name and name != target.name else f"{target.stem}-solution.xword")
        location = None if link.location.startswith("file:") else link.location
        options = {
            "solution": solution,
            "location": location,
            "passphrase": passphrases.known(record.file),
        } | options
    if (file := _write_protected(record, _Target(target), options, tell)) and not record.file.path:
        kept = file._replace(path="", solution="", digest=record.file.digest, content=record.file.content)
        shared.change(lambda: shared.put(file=kept))


def remember_passphrase(editing: Editing, passphrase: str) -> None:
    """Take the passphrase that a restart has lost. A slip of the keys must not become the new one."""
    shared = editing.shared
    if not passphrases.is_right(shared.record, passphrase):
        raise PuzzleError("The passphrase is wrong.")
    shared.change(lambda: shared.put(file=passphrases.locked_with(shared.record.file, passphrase)))


def _check_passphrase(record: Record, target: Path, options: Options) -> None:
    """Refuse a new passphrase while the old one is lost, since it may be that one mistyped."""
    typed = options.get("passphrase")
    was_never_unlocked = record.draft.seal or (record.file.content and record.file.content.seal)
    if not typed or was_never_unlocked or not passphrases.is_lost(record.file):
        return
    if not (passphrases.is_right(record, typed) or passphrases.opens(options.get("solution", target), typed)):
        raise PuzzleError(
            "The passphrase is wrong: it is not the one that this draft was locked with. To change it, "
            "first unlock or save the draft with the old one. If that is forgotten, first save it with none."
        )


def _as_left(record: Record, target: Path) -> Record:
    """`record` with the link that its file has now. A save that was cut short may have changed it."""
    stored, found = _link(record.file), xword.link_in(target)
    if stored and found and stored.location == found.location:
        return replace(record, file=record.file._replace(link=found.lock().data))
    return record


@contextmanager
def _marked_as_saving(shared: SharedDraft, target: Path) -> Iterator[None]:
    """Mark the draft while it is saved, so that after a kill the file's change is known as its own."""

    def mark(is_saving: bool) -> None:
        shared.change(lambda: shared.put(file=shared.record.file._replace(is_saving=is_saving)))

    was_saving, before = shared.record.file.is_saving, files.digest_of(target)
    mark(True)
    try:
        yield
    except Exception:
        mark(was_saving or files.digest_of(target) != before)
        raise


def _edition_in(target: Path, passphrase: str | None, key: PathLike | None) -> Record | None:
    """The draft that a file holds, with its protection and without its path."""
    with suppress(PuzzleError):
        found = files.opened(files.read(target, notes=[]), passphrase, key)
        return Record(found.draft, edited=True, file=found.file._replace(path=""))
    return None


def _is_earlier_version(found: Record, draft: Draft, target: Path) -> bool:
    """Whether the file has the draft's title, and all that it holds can be recovered from `found`."""
    replacing.check_was_read_whole(target)
    is_whole = not found.draft.seal and (found.file.protected or replacing.holds_open_puzzle(target))
    return is_whole and found.draft.title == draft.title != ""


def _write_protected(record: Record, to: _Target, options: Options, tell: Tell) -> DraftFile | None:
    """Write the draft with its file's protection.

    Returns the file, unless it is a print or has no solution.
    """
    draft, old, options = record.draft, record.file._replace(is_saving=False), dict(options)
    target, is_own = to.path, to.is_own
    _check_passphrase(record, target, options)
    passphrase = options.pop("passphrase", None)
    # An .xword, like the draft's own file, is the setter's work in hand. A print names its own missing clues.
    is_for_solvers = target.suffix.lower() in EXPORTED and not is_own
    for note in notes_on_leaving(draft) + (note_of_missing_clues(to_puzzle(draft)) if is_for_solvers else []):
        tell(note)
    if target.suffix.lower() in formats.PRINTED:
        write_file(to_puzzle(draft), target, passphrase, to.overwrite, tell, **options)
        return None
    link = _link(old)
    inherits = is_own or (passphrase is None and "solution" not in options)
    if inherits and not draft.seal:
        if not (is_own or _can_protect(draft, old, target)):
            _write_without_solution(draft, to._replace(is_known=False), options, tell)
            return None
        passphrase = passphrases.known(old) if passphrase is None else passphrase
        if link and "solution" not in options and _has_letters(draft):
            options |= _link_options(draft, old, link, target, passphrase)
    elif passphrase is None and old.has_passphrase and not draft.seal:
        passphrase = passphrases.known(old)  # for a new solution document
    is_protected = passphrase or options.keys() & {"solution", "kept"} or (inherits and link)
    _write(
        _without_entries(draft) if is_protected and not draft.seal else draft, to, passphrase, options, tell
    )
    if is_protected and target.suffix.lower() == ".xword" and draft != without_spoilers(draft):
        tell(
            f"{target.name} loses the annotations and explanation, which it cannot lock. The draft has them."
        )

    file = old._replace(path=files.resolved(target), digest=files.digest_of(target), content=draft)
    if draft.seal:
        return file._replace(has_passphrase=True, link=files.link_of(draft))
    file = passphrases.locked_with(file, passphrase)
    if "solution" in options:
        file = file._replace(solution=files.resolved(options["solution"]))
    if options.keys() & {"solution", "kept"}:
        return file._replace(link=files.read(target, notes=[]).file.link)
    return file if inherits else file._replace(link="", solution="")


def _can_protect(draft: Draft, old: DraftFile, target: Path) -> bool:
    """Whether a new file can be protected as the old one is."""
    suffix, link = target.suffix.lower(), _link(old)
    if link and _has_letters(draft):
        return suffix == ".xword" and xword.has_code(draft, passphrases.known(old), link)
    if not old.has_passphrase or suffix == ".xword":
        return True
    if suffix != ".puz":
        return False
    key, letters = passphrases.known(old), {letter for row in draft.solution for letter in row if letter}
    return (
        key.isdecimal()
        and len(key) == _PUZ_KEY_DIGITS
        and all("A" <= unaccented(letter)[:1] <= "Z" for letter in letters)
    )


def _link_options(
    draft: Draft, old: DraftFile, link: StoredSolution, target: Path, passphrase: str
) -> Options:
    """The options that keep a public document public, and its solution document in step with it."""
    local = xword.local_path(link.location, Path(old.path).parent)
    location = xword.address_of(local, target.resolve().parent) if local and old.path else link.location
    solution = Path(old.solution) if old.solution else local
    if solution and xword.is_solution_for(solution, link):
        return {"solution": solution, "location": location}
    if xword.has_code(draft, passphrase, link):
        return {"kept": link._replace(location=location)}
    if solution and (old.solution or solution.exists()):
        return {"solution": solution, "location": location}
    raise ValueError(
        f"The solution at {link.location} has changed. Save the new one in a file of its own. "
        "Give that as solution=."
    )


def _link(file: DraftFile) -> StoredSolution | None:
    """What leads to the draft's separate solution. Where the store has no link, the file says."""
    link = file.link
    if not link and file.solution and files.digest_of(file.path):
        link = files.read(file.path, notes=[]).file.link
    return kept_in(Lock(SCHEME, link)) if link else None


def _write(draft: Draft, to: _Target, passphrase: str | None, options: Options, tell: Tell) -> None:
    """Write one format. An .xword comes from the draft itself, which knows its symmetry and settings."""
    path, may_replace = to.path, to.overwrite or to.is_known
    if path.suffix.lower() != ".xword":
        xword.check_seal(draft)
        write_file(to_puzzle(draft), path, passphrase, may_replace, tell, **options)
    elif unknown := set(options) - {"solution", "location", "kept"}:
        raise ValueError(f"An .xword has no option {min(unknown)!r}. It takes solution and location.")
    elif "solution" in options:
        xword.save_pair(
            draft, path, passphrase=passphrase, overwrite=to.overwrite, is_own=to.is_known, **options
        )
    elif "location" in options:
        raise ValueError(
            "An address for the solution needs a file for it too. With location=, give solution=."
        )
    else:
        data = xword.write_document(draft, passphrase=passphrase, **options)
        if draft.seal and _has_letters(draft):
            tell("The locked solution is saved, and not the letters written over it. Unlock it, or clear it.")
        replacing.save(path, data, may_replace, passphrase)


def _write_without_solution(draft: Draft, to: _Target, options: Options, tell: Tell) -> None:
    empty = Draft.on(draft.pattern, None).solution
    _write(replace(without_spoilers(draft), solution=empty, entries=empty), to, None, options, tell)
    tell(
        f"{to.path.name} was written with no solution, since it cannot protect it as the draft's file does. "
        'Give it a passphrase or a solution file of its own. For a solution in the open, pass passphrase="".'
    )


def _without_entries(draft: Draft) -> Draft:
    """The draft without its entries, which are often the solution, and which no format locks."""
    return replace(draft, entries=Draft.on(draft.pattern, None).entries)


def _has_letters(draft: Draft) -> bool:
    return any(map(any, draft.solution))
