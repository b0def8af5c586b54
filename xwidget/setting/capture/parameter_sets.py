"""A capture's parameters, stored by name: one set for each newspaper."""

from __future__ import annotations

from typing import Any

from xwidget.errors import StoreError
from xwidget.setting.capture.parameters import Parameters, checked
from xwidget.store import Store, documents

_KIND = "capture"
_VERSION = 1
_LONGEST_NAME = 100


def names(store: Store) -> list[str]:
    return sorted(documents.names(store, _KIND), key=str.casefold)


def save(store: Store, name: str, parameters: Parameters, now: float) -> None:
    if not (isinstance(name, str) and name.isprintable() and 0 < len(name.strip()) <= _LONGEST_NAME):
        raise ValueError(
            f"A parameter set needs a name of up to {_LONGEST_NAME} characters, not {name!r:.60}."
        )
    body = {"version": _VERSION, "parameters": checked(parameters)}
    documents.save(store, _KIND, name.strip(), body, now)


def load(store: Store, name: str) -> dict[str, Any]:
    body = documents.load(store, _KIND, _known(store, name))
    if body["version"] > _VERSION:
        raise StoreError(f"The parameter set {name!r} was saved by a newer xwidget. Upgrade to use it.")
    return checked(body["parameters"])


def resolve(store: Store, parameters: str | Parameters | None) -> dict[str, Any]:
    """The stored set of that name, or those given."""
    return load(store, parameters) if isinstance(parameters, str) else dict(parameters or {})


def delete(store: Store, name: str) -> None:
    documents.delete(store, _KIND, _known(store, name))


def _known(store: Store, name: object) -> str:
    if str(name).strip() not in (known := names(store)):
        raise ValueError(f"There is no parameter set {name!r}. The sets are: {', '.join(known) or 'none'}.")
    return str(name).strip()
