"""Changing the stored settings."""

from __future__ import annotations

from typing import Any

from xwidget.library import Library
from xwidget.locales import LANGUAGES
from xwidget.store import settings
from xwidget.store.settings import Settings


def configure(**changes: Any) -> Settings:
    """Store any of `source`, `autocheck`, `suggest`, `clock` and `locale`, and return all the settings."""
    return change_settings(Library.default(), changes)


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
