"""The `Crossword` on which a draft is test-solved inside its editor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from xwidget.handlers.page import Json
from xwidget.widgets.crossword import Crossword

# The editor's page has the code and the words already, and a test-solve has no record to show.
_NOT_RELAYED = ("_esm", "_css", "_words", "_record")


class RelayedCrossword(Crossword):
    """It is never displayed. Once connected, it hands `relay` what it would send to a page of its own."""

    def __init__(self, relay: Callable[[Json], None], **options: Any) -> None:
        self._relay = relay
        self._connected = False
        super().__init__(**options)

    def connect(self) -> Json:
        """Returns the traits to start from."""
        self._connected = True
        return {name: value for name, value in self.get_state().items() if name not in _NOT_RELAYED}

    def deliver(self, message: Json, data: bytes | None) -> None:
        self._page.receive(message, data)

    def send(self, content: Json, buffers: Sequence[bytes] | None = None) -> None:
        if self._connected:
            self._relay({"trial": {"message": content}})

    def send_state(self, key: Any = None) -> None:
        if self._connected:
            self._relay({"trial": {"traits": self.get_state(key)}})
