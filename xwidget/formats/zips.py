"""Reading a zip a member at a time, so that no member takes more memory than its limit."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from xwidget.errors import PuzzleError
from xwidget.formats.limits import MAX_BYTES, check_bytes
from xwidget.paths import refuse_if_held

Member = ZipInfo


class Zip:
    """An open zip. `members` are its files, without its folders. Any fault of it is a `PuzzleError`."""

    def __init__(self, file: bytes | Path) -> None:
        self._file = file
        with self._naming_faults():
            self._archive = ZipFile(io.BytesIO(file) if isinstance(file, bytes) else file)
            self.members = [member for member in self._archive.infolist() if not member.is_dir()]

    def read(self, member: Member | str, limit: int = MAX_BYTES) -> bytes:
        with self._naming_faults():
            member = self._archive.getinfo(member) if isinstance(member, str) else member
            check_members([member], limit)
            with self._archive.open(member) as stream:
                return stream.read(member.file_size + 1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._archive.close()

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except PuzzleError:
            raise
        except RuntimeError:
            raise PuzzleError("The zip needs a password, or a newer program. Unzip it first.") from None
        except Exception as error:  # zipfile passes on the errors of what it calls
            if isinstance(self._file, Path):
                refuse_if_held(self._file, error)
            raise PuzzleError("The zip is cut off or damaged.") from None


def check_members(members: Iterable[Member], limit: int = MAX_BYTES) -> None:
    """Raise a `PuzzleError` if unzipping all of these might take more than `limit` bytes."""
    size = 0
    for member in members:
        # Only these two are unpacked a little at a time, whatever size the header claims.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise PuzzleError("The zip is packed by an unusual method. Unzip it first.")
        size += member.file_size
    check_bytes(size, limit, "Unzipped, the file")
