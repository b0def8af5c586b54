"""A word list at an https address: fetched once, and then read from the disk."""

from __future__ import annotations

import hashlib
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from xwidget.errors import BadValue, NoPuzzle, PuzzleError
from xwidget.formats.files import save
from xwidget.library import Library
from xwidget.notes import Notes
from xwidget.setting.words.dictionary import words_folder
from xwidget.sources.replies import UnexpectedReply
from xwidget.tables.files import MAX_BYTES

SECONDS = 120.0
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
_PAGE = re.compile(rb"\s*<(?:!doctype html|html)", re.I)


def is_address(source: object) -> bool:
    return isinstance(source, str) and source.lstrip().lower().startswith(("https://", "http://"))


@contextmanager
def opened(address: str, library: Library, refresh: bool, notes: Notes) -> Iterator[io.BytesIO]:
    """The list's file, with its `name`. One that was fetched is kept if the block reads it with no error."""
    address = address.strip()
    host = _host(address)
    path = words_folder() / f"fetched-{hashlib.sha256(address.encode()).hexdigest()[:20]}"
    on_disk = None if refresh else _read(path)
    data = on_disk or _fetch(address, host, library)
    file = io.BytesIO(data)
    file.name = PurePosixPath(unquote(urlsplit(address).path)).name or host
    yield file
    if not on_disk:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            save(path, data)
        except OSError as error:
            notes.append(f"The list could not be kept in {path.parent}, and will be fetched again: {error}")


def _host(address: str) -> str:
    """The address's host. Plain http, which anyone on the way may alter, is for this computer alone."""
    with suppress(ValueError):
        parts = urlsplit(address)
        if parts.hostname and (parts.scheme == "https" or parts.hostname in _THIS_COMPUTER):
            return parts.hostname
    raise BadValue(f"A word list is fetched from an https address, and {address[:200]!r} is not one.")


def _read(path: Path) -> bytes | None:
    with suppress(OSError):
        return path.read_bytes()
    return None


def _fetch(address: str, host: str, library: Library) -> bytes:
    client = replace(library.catalog.traffic.client, patience=SECONDS, max_bytes=MAX_BYTES)
    try:
        reply = client.web(host).get(address)
    except NoPuzzle:
        raise PuzzleError(f"{host} has no file at that address.") from None
    except UnexpectedReply as fault:
        raise PuzzleError(f"The word list at {host} was not fetched: {fault}.") from None
    _host(reply.url)  # where any redirects have led
    if _PAGE.match(reply.content):
        raise PuzzleError(f"{host} sent a web page, not a word list. Use the address of the raw file.")
    return reply.content
