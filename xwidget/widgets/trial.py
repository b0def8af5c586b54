"""The `Crossword` on which a draft is test-solved inside its editor."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any

from xwidget.handlers.page import Json
from xwidget.widgets.crossword import Crossword

# The editor's page has the code and the words already, and a test-solve has no record to show.
# Nothing is withheld from it, since all that is relayed goes in messages.
_NOT_RELAYED = ("_esm", "_css", "_words", "_record", "_withheld")


class RelayedCrossword(Crossword):
    """It is never displayed. Once connected, it hands `relay` what it would send to a page of its own."""

    def __init__(self, relay: Callable[[Json], None], **options: Any) -> None:
        self._relay = relay
        self._connected = False
        super().__init__(**options)

    def connect(self) -> Json:
        """Returns the traits to start from."""
        self._connected = True
        return self._relayed(self.keys)

    def close(self) -> None:
        self._connected = False
        super().close()

    def deliver(self, message: Json, data: bytes | None) -> None:
        self._page.receive(message, data)

    def send(self, content: Json, buffers: Sequence[bytes] | None = None) -> None:
        if self._connected:
            self._relay({"trial": {"message": content}})

    def _send_traits(self, names: set[str], emptied: Collection[str] = ()) -> None:
        if self._connected and (traits := self._relayed(names.intersection(self.keys))):
            self._relay({"trial": {"traits": traits}})

    def _relayed(self, names: Collection[str]) -> Json:
        withheld = {name: getattr(self, name) for name in names if name in self._withheld}
        return self.get_state([name for name in names if name not in _NOT_RELAYED]) | withheld

    def send_state(self, key: Any = None) -> None:
        """Its own state stays as it opened, with no puzzle in it."""
