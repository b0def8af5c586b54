"""Everything that xwidget raises, apart from the `ValueError` of a caller's own mistake."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any


class CrosswordError(Exception):
    """The base of xwidget's errors."""


class PuzzleError(CrosswordError):
    """A file, page or word list cannot be used. `issues` lists each fault, where there are several."""

    def __init__(self, message: str, issues: Iterable[Any] = ()) -> None:
        super().__init__(message)
        self.issues = list(issues)


class FileInUse(PuzzleError, PermissionError):
    """Another program holds a file, as on Windows. It is both a `PuzzleError` and a `PermissionError`."""


class BadValue(PuzzleError, ValueError):
    """A wrong value, which may come from a caller's argument or from a file's markup."""


class NoPuzzle(CrosswordError):
    """There is no such puzzle at the source, or in the widget or the record that was asked."""


class Offline(CrosswordError):
    """The site gave no usable answer. `reason` is "network", "timeout", "busy" or "refused"."""

    def __init__(self, message: str, reason: str = "network") -> None:
        super().__init__(message)
        self.reason = reason


class SiteChanged(CrosswordError):
    """The site answered with a page of a shape that xwidget does not know."""


class StoreError(CrosswordError):
    """The record of solves cannot be opened or written."""


class MissingExtra(CrosswordError, ImportError):
    """An optional library is not installed. The message gives the command."""


class MissingTypesetter(MissingExtra):
    """The library that makes a PDF is not installed."""


class MissingFont(CrosswordError):
    """No font on this computer has some letters of a PDF. `reason` lists them."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


class PuzzleWarning(UserWarning):
    """Something was guessed, ignored or left out, such as a wrong checksum, or the bars of a .puz."""
