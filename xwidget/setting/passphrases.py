"""A draft's passphrase. It is never stored, so after a restart the one that is typed must be proved."""

from __future__ import annotations

import os
from pathlib import Path

from xwidget import formats
from xwidget.errors import PuzzleError
from xwidget.formats import xword
from xwidget.formats.xword.cipher import Sealed, seal, unseal
from xwidget.formats.xword.solution import SCHEME, kept_in
from xwidget.puzzle import Lock
from xwidget.store.drafts import DraftFile, Record


class PassphraseNeeded(ValueError):
    """The draft's file is locked, and a passphrase is never stored."""


def locked_with(file: DraftFile, passphrase: str | None) -> DraftFile:
    """`file` with this passphrase, or with none if it is empty."""
    proof = " ".join(seal(os.urandom(16).hex(), passphrase)) if passphrase else ""
    return file._replace(has_passphrase=bool(passphrase), passphrase=passphrase, proof=proof)


def is_lost(file: DraftFile) -> bool:
    return file.has_passphrase and file.passphrase is None


def known(file: DraftFile) -> str:
    """The passphrase of the draft's file; empty if the file has none."""
    if is_lost(file):
        name = Path(file.path).name or "This puzzle"
        raise PassphraseNeeded(f'{name} is locked. Give its passphrase=, or "" to save it unlocked.')
    return file.passphrase or ""


def is_right(record: Record, passphrase: str) -> bool:
    """Whether it is the one that the draft was locked with. With no stored proof, its files are tried."""
    file = record.file
    if not passphrase:
        return False
    if file.proof:
        return unseal(Sealed(*file.proof.split()), passphrase) is not None
    if file.link and xword.has_code(record.draft, passphrase, kept_in(Lock(SCHEME, file.link))):
        return True
    return opens(file.solution or file.path, passphrase)


def opens(path: str | os.PathLike[str], passphrase: str) -> bool:
    """Whether the file is locked with this passphrase."""
    try:
        locked = formats.parse(path)
        return formats.unlock(locked, passphrase) is not locked
    except PuzzleError:
        return False
