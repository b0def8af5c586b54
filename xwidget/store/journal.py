"""Which journal SQLite keeps.

Write-ahead logging (WAL) is far faster than the plain journal, but needs memory that all the file's users
share. A network disk, or a folder that a virtual machine borrows from its host, does not give that.
"""

from __future__ import annotations

import os
import random
import sqlite3
import sys
import time
from collections.abc import Callable
from pathlib import Path

_LOCAL_DISKS = {
    *("ext2", "ext3", "ext4", "xfs", "btrfs", "zfs", "f2fs", "bcachefs", "tmpfs", "overlay"),
    *("apfs", "hfs", "ufs", "ntfs", "refs"),
}


def journal_for(path: Path) -> str:
    """WAL only on a disk that is known to be local, unless `XWIDGET_JOURNAL` chooses."""
    chosen = os.environ.get("XWIDGET_JOURNAL", "").lower()
    if chosen not in ("", "wal", "delete"):
        raise ValueError(f'XWIDGET_JOURNAL is "wal" or "delete", not {chosen!r}.')
    return chosen or ("wal" if _kind_of_disk(path.resolve()) in _LOCAL_DISKS else "delete")


def when_free(change: Callable[[], object], seconds: float) -> bool:
    """Try a change of journal for up to `seconds`, since SQLite does not wait for a rival there."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            change()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(random.SystemRandom().uniform(0, 0.02))  # so that two rivals fall out of step
        else:
            return True
    return False


def _kind_of_disk(path: Path) -> str:
    """The name of the file system that holds `path`; empty if that is not known."""
    if sys.platform == "emscripten":
        return ""
    import psutil

    try:
        # Windows calls a mapped drive NTFS too, and lists it only with `all`.
        disks = psutil.disk_partitions(all=not psutil.WINDOWS)
    except OSError:
        return ""
    kinds = {type(path)(disk.mountpoint): disk.fstype.lower() for disk in disks}
    return next((kinds[place] for place in (path, *path.parents) if place in kinds), "")
