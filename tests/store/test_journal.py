"""Write-ahead logging is used only on a disk that is known to be local."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest

import xwidget as xw
from xwidget.library import Library
from xwidget.store import Store, lists
from xwidget.store.journal import journal_for


class LinuxPath(PurePosixPath):
    def resolve(self):
        return self


class WindowsPath(PureWindowsPath):
    def resolve(self):
        return self


@pytest.fixture
def mount(monkeypatch):
    def set_disks(kinds):
        disks = [SimpleNamespace(mountpoint=point, fstype=kind) for point, kind in kinds.items()]
        monkeypatch.setattr(psutil, "disk_partitions", lambda all: disks)

    return set_disks


@pytest.fixture
def in_wal(tmp_path, monkeypatch):
    """An open store whose last write is in its log, on a disk where later kernels want the plain journal."""
    monkeypatch.setenv("XWIDGET_JOURNAL", "wal")
    store = Store(tmp_path / "old")
    lists.save(store, "a", 1, "kept")
    monkeypatch.setenv("XWIDGET_JOURNAL", "delete")
    return store


@pytest.mark.parametrize(
    "kind", ["nfs4", "cifs", "smbfs", "afpfs", "drvfs", "9p", "vboxsf", "virtiofs", "fuse.sshfs", "newfs", ""]
)
def test_a_disk_that_is_not_known_to_be_local_gets_the_plain_journal(mount, kind):
    mount({"/": "ext4", "/homes/a b": kind, "/homes/a b/ssd": "apfs"})
    folders = "/homes/a b/x", "/homes/a bc", "/homes/a b/ssd"
    assert [journal_for(LinuxPath(folder, "store")) for folder in folders] == ["delete", "wal", "wal"]


def test_on_windows_only_a_local_drive_gets_wal(mount):
    mount({"C:\\": "NTFS", "G:\\": "FAT32"})
    paths = r"c:\a\store", r"G:\store", r"H:\store", r"\\server\homes\a\store"
    assert [journal_for(WindowsPath(path)) for path in paths] == ["wal", "delete", "delete", "delete"]


def test_a_machine_that_hides_its_disks_gets_the_plain_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: (tmp_path / "mounts").read_text())
    assert Store(tmp_path).query("PRAGMA journal_mode") == [("delete",)]


def test_what_a_killed_kernel_left_in_the_log_survives_the_change_over(tmp_path, in_wal):
    folder = shutil.copytree(tmp_path / "old", tmp_path / "left", ignore=shutil.ignore_patterns("*-shm"))
    assert (folder / "xwidget.sqlite3-wal").stat().st_size
    with ThreadPoolExecutor(4) as kernels:
        stores = list(kernels.map(Store, [folder] * 4))
    for store in stores:
        lists.save(store, "b", 2, "new")
        assert (store.query("PRAGMA journal_mode"), lists.load(store, "a")) == ([("delete",)], (1, "kept"))
    assert [path.name for path in folder.iterdir()] == ["xwidget.sqlite3"]  # no shared memory was asked for


def test_the_change_over_waits_for_a_kernel_that_still_uses_wal(in_wal):
    store = Store(in_wal.path.parent)
    assert lists.load(store, "a") == (1, "kept")
    cw = xw.Crossword(xw.Puzzle.from_rows(["AAA"]), library=Library(store))
    with pytest.warns(UserWarning, match="Restart that kernel"):
        cw.write((0, 0), "x")
    in_wal.close()
    cw.close()
    with closing(sqlite3.connect(store.path)) as db:
        assert db.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
        assert db.execute("SELECT letters FROM moves").fetchall() == [("X",)]


def test_a_newer_store_keeps_its_journal(in_wal):
    in_wal.query("PRAGMA user_version = 99")
    in_wal.close()
    before = in_wal.path.read_bytes()
    with pytest.raises(xw.StoreError, match="newer xwidget"):
        Store(in_wal.path.parent)
    assert in_wal.path.read_bytes() == before
