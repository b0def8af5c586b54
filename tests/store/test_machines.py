"""Windows paths and old SQLite libraries, as far as another machine can show them."""

import os
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

import xwidget as xw
from tests.posix import needs_posix
from xwidget.store import Store, connection


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\homes\ayşe\x.db", "file:////server/homes/ay%C5%9Fe/x.db"),
        (r"C:\Users\a b\x#1.db", "file:///C:/Users/a%20b/x%231.db"),
    ],
)
def test_a_windows_path_gives_a_uri_with_no_host(path, uri):
    assert connection.uri_of(PureWindowsPath(path)) == uri


@needs_posix("a folder that can stand for a server")
def test_sqlite_opens_the_uri_of_a_unc_path(tmp_path):
    """Linux reads //tmp/x as /tmp/x, so the first folder can stand for the server."""
    unc = PureWindowsPath(f"/{tmp_path}/x.db")
    assert unc.drive.startswith("\\\\")
    with closing(connection.connect(connection.uri_of(unc))) as db:
        db.execute("CREATE TABLE t (a)")
    assert (tmp_path / "x.db").stat().st_size


def test_a_folder_may_have_any_name(tmp_path):
    folder = tmp_path / ("ş #%41" if os.name == "nt" else "ş ?#%41")
    assert Store(folder).query("SELECT count(*) FROM solves") == [(0,)]
    assert (folder / "xwidget.sqlite3").stat().st_size


def test_too_old_an_sqlite_is_named():
    connection.refuse_old_sqlite((3, 30, 0))
    with pytest.raises(xw.StoreError, match=r"SQLite 3\.26\.0, and xwidget needs 3\.30"):
        connection.refuse_old_sqlite((3, 26, 0))
