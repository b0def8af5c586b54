"""Changing the stored settings."""

from __future__ import annotations

from typing import Any

from xwidget.library import Library
from xwidget.locales import LANGUAGES
from xwidget.store import settings
from xwidget.store.settings import Settings


class _Unchanged:
    def __repr__(self) -> str:
        return "unchanged"


_UNCHANGED: Any = _Unchanged()


def configure(
    *,
    source: str = _UNCHANGED,
    autocheck: bool = _UNCHANGED,
    suggest: bool = _UNCHANGED,
    clock: bool = _UNCHANGED,
    locale: str | None = _UNCHANGED,
    skip_filled: bool = _UNCHANGED,
    next_word: bool = _UNCHANGED,
    larger_squares: bool = _UNCHANGED,
    **unknown: Any,
) -> Settings:
    """Store the settings that are given, and return all of them, to read by attribute or as a dict.

    `source` is the site whose puzzle `Crossword()` and `now()` offer, and `suggest` lets `now()` offer it.
    `autocheck` slashes wrong letters, and `clock` shows the clock. `locale` is the interface's language:
    "en", "tr", "pl", or None for the browser's. With `skip_filled`, typing passes over squares that hold a
    letter; with `next_word`, it goes on to the next clue from the end of a word. `larger_squares` enlarges
    the grid, which then scrolls. Any other name, or a wrong value, is a `ValueError` and changes nothing.

    >>> xw.configure(source="haberturk", skip_filled=False).autocheck
    False
    """
    given = {name: value for name, value in locals().items() if name != "unknown" and value is not _UNCHANGED}
    return change_settings(Library.default(), given | unknown)


def change_settings(library: Library, changes: dict[str, Any]) -> Settings:
    if changes:
        settings.save(library.store, {name: _checked(name, value) for name, value in changes.items()})
        for watcher in list(library.settings_watchers):
            watcher()
    return settings.load(library.store)


def _checked(name: str, value: Any) -> object:
    if name not in settings.NAMES:
        raise ValueError(f"There is no setting {name!r}. The settings are {', '.join(settings.NAMES)}.")
    if name == "source":
        from xwidget.sources import source_named

        return source_named(value).name
    if name == "locale":
        if value not in (None, *LANGUAGES):
            raise ValueError(
                f"locale is one of {', '.join(LANGUAGES)}, or None for the browser's; not {value!r}."
            )
    elif not isinstance(value, bool):
        raise ValueError(f"{name} is True or False, not {value!r}.")
    return value
