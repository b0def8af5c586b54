"""A capture's parameters, stored by name: one set for each newspaper."""

from __future__ import annotations

from typing import Any

from xwidget.authoring.capture.parameters import Parameters, checked
from xwidget.errors import StoreError
from xwidget.library import Library
from xwidget.store import documents

_KIND = "capture"
_VERSION = 1
_LONGEST_NAME = 100


def names(library: Library) -> list[str]:
    return sorted(documents.names(library.store, _KIND), key=str.casefold)


def save(library: Library, name: str, parameters: Parameters) -> None:
    if not (isinstance(name, str) and name.isprintable() and 0 < len(name.strip()) <= _LONGEST_NAME):
        raise ValueError(
            f"A parameter set needs a name of up to {_LONGEST_NAME} characters, not {name!r:.60}."
        )
    body = {"version": _VERSION, "parameters": checked(parameters)}
    documents.save(library.store, _KIND, name.strip(), body, library.now())


def load(library: Library, name: str) -> dict[str, Any]:
    body = documents.load(library.store, _KIND, _known(library, name))
    if body["version"] > _VERSION:
        raise StoreError(f"The parameter set {name!r} was saved by a newer xwidget. Upgrade to use it.")
    return checked(body["parameters"])


def delete(library: Library, name: str) -> None:
    documents.delete(library.store, _KIND, _known(library, name))


def _known(library: Library, name: object) -> str:
    if str(name).strip() not in (known := names(library)):
        raise ValueError(f"There is no parameter set {name!r}. The sets are: {', '.join(known) or 'none'}.")
    return str(name).strip()
