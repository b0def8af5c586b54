"""Paths as users type them, whether another program holds the file there, and writing it whole."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from xwidget.errors import FileInUse

_SHARING_VIOLATION = 32


def user_path(path: str | os.PathLike[str]) -> Path:
    """`path` with a leading `~` or `~user/` replaced by that home folder.

    Any other name that starts with `~`, such as `~draft.ipuz`, is an ordinary name and stays as it is.
    """
    path = Path(path)
    first = path.parts[0] if path.parts else ""
    if first == "~" or (first.startswith("~") and len(path.parts) > 1 and not Path(first).is_dir()):
        home = Path(os.path.expanduser(first))  # noqa: PTH111  Path.expanduser raises for an unknown user
        # Windows makes up a home folder for any name.
        if first == "~" or os.path.isdir(home):  # noqa: PTH112  Path.is_dir raises where it may not look
            return home.joinpath(*path.parts[1:])
    return path


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Write the whole file or leave the old one: it is made under another name, then renamed."""
    target = path.resolve()
    partial = target.with_name(f".xwidget-{os.urandom(6).hex()}.part")
    try:
        with partial.open("xb") as stream:
            with suppress(OSError):
                partial.chmod(stat.S_IMODE(target.stat().st_mode))
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(target)
    except OSError as error:
        refuse_if_held(path, error)
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def is_held(path: Path) -> bool:
    """Whether a program has the file open, and so keeps others from it. Only Windows does that.

    Opening or replacing such a file fails as if it were forbidden. Renaming it to itself tells the two apart.
    """
    try:
        if os.name == "nt" and (file := path.resolve()).is_file():
            file.rename(file)
    except OSError as error:
        return getattr(error, "winerror", 0) == _SHARING_VIOLATION
    return False


def refuse_if_held(path: Path, error: Exception) -> None:
    """Raise `FileInUse` if that is why reading or writing a user's file gave `error`."""
    if isinstance(error, PermissionError) and is_held(path):
        raise FileInUse(f"Another program has {path} open. Close it there, and try again.") from None
