"""Changing what the store remembers for every kernel: the settings, and the folders that are sources."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any, Unpack

from xwidget.arguments import spelled_out
from xwidget.catalog.folders import Added
from xwidget.language.people import name_key, player_name
from xwidget.library import Library
from xwidget.locales import LANGUAGES
from xwidget.paths import user_path
from xwidget.store import players, settings
from xwidget.store.settings import Settings, SettingsOptions


@spelled_out
def configure(**changes: Unpack[SettingsOptions]) -> Settings:
    """Store the settings that are given, and return all of them, to read by attribute or as a dict.

    Those that are left out stay as they are, so `xw.configure()` only shows them. `Settings` says what each
    does. Another name, or a wrong value, is a `ValueError` and changes nothing.

    >>> xw.configure(source="haberturk", skip_filled=False).autocheck
    False
    """
    return change_settings(Library.default(), changes)


def add_folder(path: str | os.PathLike[str], name: str | None = None) -> Added:
    """Make a folder of puzzle files, or a zip, a source in every kernel. Nothing is ever written there.

    `name` is what you call it in `archive`, `stats` and `Crossword.today`; by default, the folder's own name.
    Giving a `name` again points it at the new path, and keeps your progress. The files are read now, in
    subfolders and zips too; if you interrupt that, the next use goes on from there. Returns how many
    `puzzles` were found, and how many files have `problems`, which `archive` explains.

    >>> xw.add_folder("~/puzzles", name="mine")
    >>> xw.archive("mine")
    """
    return Library.default().catalog.folders.add(user_path(path), name)


def remove_folder(name: str) -> None:
    """Stop using a folder as a source. Its files are untouched, and your solves stay in the record.

    >>> xw.remove_folder("mine")
    """
    Library.default().catalog.folders.remove(name)


def change_settings(library: Library, changes: Mapping[str, Any]) -> Settings:
    if changes:
        settings.save(
            library.store, {name: _checked(library, name, value) for name, value in changes.items()}
        )
        for watcher in list(library.settings_watchers):
            watcher()
    return settings.load(library.store)


def _checked(library: Library, name: str, value: Any) -> object:
    if name not in settings.NAMES:
        raise ValueError(f"There is no setting {name!r}. The settings are {', '.join(settings.NAMES)}.")
    if name == "source":
        return library.source(str(value)).name
    if name == "name":
        return None if value is None else _own_name(library, value)
    if name == "locale":
        if value not in (None, *LANGUAGES):
            raise ValueError(
                f"locale is one of {', '.join(LANGUAGES)}, or None for the browser's; not {value!r}."
            )
    elif not isinstance(value, bool):
        raise ValueError(f"{name} is True or False, not {value!r}.")
    return value


def _own_name(library: Library, given: object) -> str:
    name = player_name(given)
    if name_key(name) in map(name_key, players.names(library.store)):
        raise ValueError(f"Another player in your league is called {name!r}. Choose another name.")
    return name
