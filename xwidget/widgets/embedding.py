"""A `Crossword` on another widget's page: the explorer's player, and the editor's test-solve."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

import anywidget

from xwidget.handlers.page import Json, Publish
from xwidget.widgets.crossword import Crossword

# What a crossword's page reads. The host decides for itself which of these a notebook may keep.
_TRAITS = {*Crossword.class_trait_names(sync=True)} - {*anywidget.AnyWidget.class_trait_names(), "_withheld"}


class Embedding:
    """Hands a host all that `crossword` tells its own page: messages to `send`, and traits to `publish`."""

    def __init__(self, crossword: Crossword, send: Callable[[Json], None], publish: Publish) -> None:
        self._crossword = crossword
        self._send, self._publish = send, publish
        self._known: Json = {}

    def connect(self) -> Json:
        """Begin to hand on, and return the traits to start from."""
        self._known = {name: getattr(self._crossword, name) for name in _TRAITS}
        self._crossword._page.add_outlet(self._send, self._publish_changes)
        self._crossword.observe(self._publish_assigned, ["show_numbers", "show_clues"])
        return dict(self._known)

    def deliver(self, message: object, data: bytes | None) -> None:
        """Pass a request of the host's page to the crossword."""
        self._crossword._page.receive(message, data)

    def close(self) -> None:
        self._crossword.close()

    def _publish_changes(self, values: Json, again: Collection[str]) -> Callable[[], None]:
        changed = {name for name in _TRAITS & values.keys() if values[name] != self._known[name]}
        self._known |= {name: values[name] for name in changed}
        return self._publish({name: self._known[name] for name in changed | (_TRAITS & {*again})}, again)

    def _publish_assigned(self, change: Any) -> None:
        self._publish_changes({change.name: change.new}, ())()
