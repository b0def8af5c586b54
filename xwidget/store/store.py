"""The connection, its lock, and what happens when the disk fails."""

from __future__ import annotations

import hashlib
import os
import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from xwidget.errors import StoreError
from xwidget.notes import warn
from xwidget.paths import is_held, user_path
from xwidget.store import connection

FILE_NAME = "xwidget.sqlite3"
IN_BROWSER = sys.platform == "emscripten"  # Pyodide, whose files are in memory


def default_folder() -> Path:
    if folder := os.environ.get("XWIDGET_DIR"):
        return user_path(folder).absolute()
    import platformdirs

    return platformdirs.user_data_path("xwidget", appauthor=False)


class Store:
    """The store in `folder`; with no folder, a scratch one in memory.

    Where the file cannot be written, reading still works and `writing` raises `StoreError`, trying the
    file afresh each time. Opening fails only for a file from a newer release, or with too old an SQLite.
    """

    def __init__(self, folder: Path | None) -> None:
        connection.refuse_old_sqlite()
        self.path = folder.absolute() / FILE_NAME if folder else None
        self.lock = threading.RLock()
        self.ends_with_page = IN_BROWSER and folder is not None
        # A page finds its unsaved moves by the id, so with no file to hold one it must come out the same.
        id_of_path = hashlib.sha256(os.fsencode(str(self.path))).hexdigest()[:12]
        self.id = id_of_path if self.ends_with_page else os.urandom(6).hex()
        self._file: tuple[int, int] | None = None  # what `_db` is connected to; None for a stand-in
        self._damaged: tuple[int, int] | None = None  # a file that is still to be set aside
        try:
            self._db = self._open()
        except (OSError, sqlite3.Error):
            self.id = id_of_path
            self._db = self._identified(connection.open_in_memory(None if self._damaged else self.path))

    def query(
        self,
        sql: str,
        values: Sequence[object] | Mapping[str, object] = (),
        decode: Callable[..., object] | None = None,
    ) -> list[Any]:
        """The rows of one SELECT, as tuples or as `decode(*row)`. One that cannot be decoded is damage."""
        with self.lock:
            db = self._db
            try:
                with self._failures("read"):
                    rows = db.execute(sql, values).fetchall()
                    return _decoded(rows, decode) if decode else rows
            except StoreError:
                if self._db is db:
                    raise
                return self.query(sql, values, decode)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which no other thread or kernel can enter. Inner ones join the outer."""
        with self.lock:
            if self._db.in_transaction:
                yield self._db
                return
            with self._failures("written"):
                if self.path and not self._is_connected(self.path):
                    if self._file:
                        self._disconnect()
                    self._db = self._open()
                with self._db as db:
                    db.execute("BEGIN IMMEDIATE")
                    yield db

    def close(self) -> None:
        with self.lock:
            self._db.close()

    def _open(self) -> sqlite3.Connection:
        if self.path is None:
            return self._identified(connection.open_in_memory())
        if not self._damaged or self._damaged != connection.identity(self.path):
            try:
                return self._connect(self.path)
            except sqlite3.DatabaseError as error:
                if not connection.is_damage(error):
                    raise
        self._set_aside(self.path)
        return self._connect(self.path)

    def _connect(self, path: Path) -> sqlite3.Connection:
        db = connection.open_for_writing(path)
        try:
            self._identified(db)
        except BaseException:
            db.close()
            raise
        self._file, self._damaged = connection.identity(path), None
        return db

    def _is_connected(self, path: Path) -> bool:
        """Whether the open file is still the store: not deleted, nor set aside by another kernel."""
        return self._file is not None and self._file == connection.identity(path)

    def _identified(self, db: sqlite3.Connection) -> sqlite3.Connection:
        """Take the file's id, or give it ours if it has none."""
        find = "SELECT value FROM settings WHERE name = 'store'"
        if not db.execute(find).fetchone():
            db.execute("INSERT OR IGNORE INTO settings VALUES ('store', ?)", (self.id,))
        (self.id,) = db.execute(find).fetchone()
        return db

    def _set_aside(self, path: Path) -> None:
        """Set a damaged file aside. While Windows refuses to rename it, nothing more is written to it."""
        self._damaged = connection.identity(path)
        if is_held(path):
            raise PermissionError("it is damaged, and another kernel or program has it open. Close that one")
        aside = connection.set_aside(path)
        self._damaged = None
        warn(f"The store was damaged. It is kept as {aside}, and a new one is begun.", category=UserWarning)

    @contextmanager
    def _failures(self, verb: str) -> Iterator[None]:
        """Turn the disk's failures into a `StoreError`, and set aside a file that proves damaged."""
        try:
            yield
        except (OSError, sqlite3.DatabaseError) as error:
            damaged = connection.is_damage(error)
            if not damaged and not isinstance(
                error, OSError | sqlite3.OperationalError | sqlite3.IntegrityError
            ):
                raise
            if damaged and self.path and self._file and not self._db.in_transaction:
                is_ours = self._is_connected(self.path)
                self._disconnect()
                if is_ours:
                    with suppress(OSError):  # The next write tries again, and gives the reason.
                        self._set_aside(self.path)
            raise StoreError(f"{self.path} cannot be {verb}: {error}") from error

    def _disconnect(self) -> None:
        """Give up the file. The next write opens whatever is in its place, or begins a new one."""
        self._db.close()
        self._db, self._file = self._identified(connection.open_in_memory()), None


def _decoded(rows: list[Any], decode: Callable[..., object]) -> list[Any]:
    try:
        return [decode(*row) for row in rows]
    except (ValueError, LookupError, TypeError) as error:
        raise connection.Garbled("a row is garbled") from error
