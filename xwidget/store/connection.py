"""Opening the file, on whatever kind of disk it is."""

from __future__ import annotations

import errno
import os
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from xwidget.errors import StoreError
from xwidget.store import schema
from xwidget.store.journal import journal_for, when_free

_OLDEST_SQLITE = (3, 30)
_LOCK_WAIT_SECONDS = 30.0
_CHANGE_OVER_SECONDS = 0.3
_SIGNS_OF_DAMAGE = (
    "Could not decode to UTF-8",
    # A move is appended, under the write lock, at the length that its summary gives: these two disagree.
    "UNIQUE constraint failed: moves.",
)


class Garbled(sqlite3.DatabaseError):
    """Damage that SQLite does not report as such."""


def refuse_old_sqlite(version: tuple[int, ...] = sqlite3.sqlite_version_info) -> None:
    if version < _OLDEST_SQLITE:
        found, needed = (".".join(map(str, parts)) for parts in (version, _OLDEST_SQLITE))
        raise StoreError(
            f"This Python uses SQLite {found}, and xwidget needs {needed} or later to save anything. "
            "A Python from conda-forge or python.org comes with a newer one."
        )


def connect(target: str, timeout: float = _LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    """Open the file. Handlers run on several threads, so the caller guards the connection with a lock."""
    return sqlite3.connect(target, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True)


def uri_of(path: PurePath) -> str:
    """A path as SQLite's URI. That refuses a host, so a Windows UNC server goes into its path."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


def open_for_writing(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite would open it for reading instead, and stay that way after it became writable.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    journal = journal_for(path)
    try:
        if journal == "delete":
            _leave_wal(path)
        with ExitStack() as on_failure:
            db = on_failure.enter_context(closing(connect(uri_of(path))))
            _refuse_unknown_version(db, path)
            if journal == "wal":
                _enter_wal(db)
            schema.migrate(db)
            with closing(open_in_memory()) as sound:
                if schema.columns(sound) - schema.columns(db):
                    raise Garbled("a table lacks a column")
            on_failure.pop_all()
    except UnicodeDecodeError as error:
        raise Garbled("the tables' description is garbled") from error
    return db


def open_in_memory(copy_of: Path | None = None) -> sqlite3.Connection:
    """An empty store, or as much as can be read of one that cannot be written."""
    db = connect(":memory:")
    if copy_of:
        # "immutable" leaves no read-only journal beside the file, but misses what one already there holds.
        journalled = any(identity(Path(f"{copy_of}{suffix}")) for suffix in ("-wal", "-journal"))
        for option in ("mode=ro", "immutable=1") if journalled else ("immutable=1",):
            with suppress(sqlite3.Error), closing(connect(f"{uri_of(copy_of)}?mode=ro&{option}")) as source:
                _refuse_unknown_version(source, copy_of)
                source.backup(db)
                break
    schema.migrate(db)
    return db


def is_damage(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    garbled = isinstance(error, Garbled) or str(error).startswith(_SIGNS_OF_DAMAGE)
    return garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def identity(path: Path) -> tuple[int, int] | None:
    """Which file is at `path` now, if any."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its journal, and never over another. If one part fails, none moves."""
    aside = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}")
    with ExitStack() as undo:
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                moved = (part := Path(f"{path}{suffix}")).rename(f"{aside}{suffix}")
                undo.callback(moved.rename, part)
        undo.pop_all()
    return aside


def _refuse_unknown_version(db: sqlite3.Connection, path: Path) -> None:
    found, latest = schema.version(db), max(schema.MIGRATIONS)
    if found > latest:
        raise StoreError(
            f"{path} was written by a newer xwidget (format {found}; this release reads up to "
            f"{latest}). Upgrade xwidget, or set XWIDGET_DIR to another folder."
        )
    if found and found not in schema.MIGRATIONS:
        raise StoreError(
            f"{path} has format {found}, which no release of xwidget wrote. Export its record with the "
            "xwidget that wrote it, or set XWIDGET_DIR to another folder."
        )


def _enter_wal(db: sqlite3.Connection) -> None:
    if not when_free(lambda: db.execute("PRAGMA journal_mode = wal"), _LOCK_WAIT_SECONDS):
        raise sqlite3.OperationalError("database is locked")
    db.execute("PRAGMA synchronous = normal")


def _leave_wal(path: Path) -> None:
    """Move a write-ahead log into the file, for good. That takes a moment when no one else has it open."""

    def change_over() -> None:
        with closing(connect(uri_of(path), timeout=0)) as db:
            db.execute("PRAGMA locking_mode = exclusive")  # which reads the log with no shared memory
            _refuse_unknown_version(db, path)
            db.execute("PRAGMA journal_mode = delete")

    if not when_free(change_over, _CHANGE_OVER_SECONDS):
        with closing(connect(uri_of(path))) as db:
            if db.execute("PRAGMA journal_mode").fetchone() == ("wal",):
                raise sqlite3.OperationalError(
                    "another kernel has it open with a journal that is not safe on this disk. "
                    "Restart that kernel"
                )
