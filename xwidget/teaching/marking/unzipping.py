"""Reading the zips that a class hands in, a member at a time, at a cost that the zip's own size bounds."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from xwidget.errors import PuzzleError
from xwidget.formats.limits import check_bytes, check_count
from xwidget.formats.zips import Member, Zip

MAX_FILES = 100_000
MAX_FILE = 32 * 2**20
MAX_ZIP = 512 * 2**20  # of a zip, and of the files that are read from it
MAX_GROWTH = 100  # how many times its packed size a file may be, through all the zips that hold it

_HEADERS = 100  # bytes, about, that a zip spends on each member


class Unpacked(NamedTuple):
    data: bytes
    room: float  # how many bytes may come of it, if it is a zip itself

    @classmethod
    def whole(cls, data: bytes) -> Unpacked:
        return cls(data, MAX_GROWTH * len(data))


def unzip(
    file: Unpacked, is_wanted: Callable[[str], bool], limit: int = MAX_ZIP
) -> list[tuple[str, Callable[[], Unpacked]]]:
    """Each wanted member's name, and a call that reads it or raises a `PuzzleError` of its own."""
    archive = Zip(file.data)
    members = [each for each in archive.members if is_wanted(each.filename)]
    check_count(len(members), MAX_FILES, "files in it")
    packed = sum(each.compress_size + _HEADERS for each in members)
    rooms = {each: file.room * (each.compress_size + _HEADERS) / packed for each in members}
    rooms = {each: min(room, MAX_GROWTH * (each.compress_size + _HEADERS)) for each, room in rooms.items()}
    unpacked = sum(each.file_size for each, room in rooms.items() if each.file_size <= min(room, MAX_FILE))
    check_bytes(unpacked, limit, "Unzipped, the file")
    members.sort(key=lambda each: each.filename)
    return [(each.filename, partial(_read, archive, each, rooms[each])) for each in members]


def _read(archive: Zip, member: Member, room: float) -> Unpacked:
    check_bytes(member.file_size, MAX_FILE)
    if member.file_size > room:
        raise PuzzleError(
            f"The file is too large for its zip: the limit is {MAX_GROWTH} times its packed size."
        )
    return Unpacked(archive.read(member, MAX_FILE), room)
