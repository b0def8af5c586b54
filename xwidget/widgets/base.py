"""The one base class of our widgets: it joins a `Page` to anywidget's traits and messages."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from traitlets.utils.bunch import Bunch

from xwidget.handlers.page import Json, Page
from xwidget.puzzle import Puzzle
from xwidget.widgets.static_picture import static_picture

STATIC = Path(__file__).parent.parent / "static"


def synced(default: object = None) -> Any:
    """A private trait, which handlers set and the page reads."""
    return traitlets.Any(default).tag(sync=True)


class Widget(anywidget.AnyWidget):
    """A subclass calls `_open_page`, has the page serve its handlers, and then calls this `__init__`.

    The traits that handlers have set by then reach the page in the message that opens the widget.
    """

    _settings = synced()
    _words = synced()
    _store_id = synced("")
    _poll_after = synced(0)

    # IPython would prefer this method of ipywidgets 7 to `_repr_mimebundle_`, which has the picture.
    _ipython_display_ = None

    def __init_subclass__(cls, **kwargs: Any) -> None:
        # Given a path, anywidget watches the file with a listener that keeps every widget alive.
        for name in ("_esm", "_css"):
            if isinstance(path := vars(cls).get(name), Path):
                setattr(cls, name, path.read_text(encoding="utf-8"))
        super().__init_subclass__(**kwargs)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._receive)

    def close(self) -> None:
        """Remove the widget from the page: `widget.close()`. The work done in it stays stored."""
        if hasattr(self, "_page") and not self._page.closed:
            self._page.close()
            self.layout.close()
        super().close()

    def set_state(self, sync_data: Json) -> None:
        """Traits flow one way: the page speaks in messages, which hosts never merge."""

    def _open_page(self, traits: Collection[str] = ()) -> Page:
        """`traits` names the arguments for traitlets, which would drop an unknown one in silence."""
        for name in traits:
            if not self.has_trait(name):
                raise TypeError(f"{type(self).__name__}() has no argument {name!r}.")
        self._page = Page(lambda message: self.send(message), self._publish)
        return self._page

    def _receive(self, _widget: object, message: object, buffers: Sequence[bytes] | None) -> None:
        self._page.receive(message, bytes(buffers[0]) if buffers else None)

    def _publish(self, values: Json, again: Collection[str]) -> Callable[[], None]:
        """Set traits and send them in one message. Observers hear only once all have their new values.

        Such a change is marked `published`, to tell it from a user's assignment.
        """
        changes = [
            Bunch(type="change", owner=self, name=name, old=old, new=new, published=True)
            for name, new in values.items()
            if (old := getattr(self, name)) != new
        ]
        self._trait_values.update((change.name, change.new) for change in changes)
        names = {*again, *(change.name for change in changes)}
        if self.comm and (for_page := names.intersection(self.keys)):
            self.send_state(for_page)

        def tell_observers() -> None:
            for change in changes:
                traitlets.HasTraits.notify_change(self, change)

        return tell_observers

    def _pictured(self) -> Puzzle | None:
        """The puzzle whose empty grid stands in for the widget where there is no kernel."""
        return None

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        puzzle = self._pictured()
        return (bundle[0] | static_picture(puzzle), bundle[1]) if bundle and puzzle else bundle
