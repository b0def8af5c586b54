"""Bytes from and to the disk."""

from __future__ import annotations

import os
from pathlib import Path
from typing import IO, Any

from xwidget.errors import PuzzleError
from xwidget.formats.limits import MAX_BYTES, check_bytes
from xwidget.paths import atomic_write, refuse_if_held, user_path

PathLike = str | os.PathLike[str]
File = PathLike | bytes | bytearray | memoryview | IO[Any]


class MissingFile(PuzzleError, FileNotFoundError):
    """A file that does not exist. It is both a `PuzzleError` and a `FileNotFoundError`."""


def read_bytes(file: File, limit: int = MAX_BYTES) -> bytes:
    """The content of a path, bytes or a file object, which is neither empty nor longer than `limit`."""
    if isinstance(file, bytes | bytearray | memoryview):
        data = bytes(file)
    elif isinstance(file, str | os.PathLike):
        data = _read_path(file, limit)
    elif hasattr(file, "read"):
        data = _read_stream(file, limit)
    else:
        raise TypeError(f"A file is a path, bytes or a file object, not {type(file).__name__}.")
    check_bytes(len(data), limit)
    if not data or data.isspace():
        raise PuzzleError("The file is empty.")
    return data


def save(path: PathLike, data: bytes) -> Path:
    """Write the whole file or leave the old one."""
    path = user_path(path)
    with atomic_write(path) as stream:
        stream.write(data)
    return path


def _read_path(path: PathLike, limit: int) -> bytes:
    name = os.fspath(path)[:200]
    try:
        with user_path(path).open("rb") as stream:
            return _read_stream(stream, limit)
    except FileNotFoundError:
        message = f"There is no file {name!r}."
        if name.lower().startswith(("http://", "https://")):
            message += " Download it first; only Crossword.load follows a link to one of the sites."
        raise MissingFile(message) from None
    except (OSError, ValueError) as error:
        refuse_if_held(user_path(path), error)
        raise PuzzleError(f"{name!r} cannot be read: {getattr(error, 'strerror', error)}.") from None


def _read_stream(stream: IO[Any], limit: int) -> bytes:
    data = bytearray()
    try:
        while len(data) <= limit and (chunk := stream.read(2**16)):
            data += chunk.encode(errors="replace") if isinstance(chunk, str) else chunk
    except UnicodeDecodeError:
        raise PuzzleError('The file was opened as text, and is not. Open it with mode "rb".') from None
    return bytes(data)
